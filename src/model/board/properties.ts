import type { Port } from './hex';
import type { TileType } from './tile-types';

export interface Properties {
  keep: boolean;
  resetPort: Port | null;
  ignoreZeros: boolean;
  needsAll: boolean;
  value: number;
  repeat: number | null;
  resetOnInput: boolean;
  seed: number;
  useSeed: boolean;
  max: number;
  whole: boolean;
  stream: string;
  onDemand: boolean;
  file: string;
}
export type PropertyName = keyof Properties;
export type PropertyValue = Properties[PropertyName];

/** How a property is read from text and which control edits it. A `count` is an Integer from 0, or none. */
export type PropertyKind = 'flag' | 'number' | 'integer' | 'count' | 'port' | 'stream' | 'path';

/** For a check box that changes what a tile makes of its operands. */
export interface Modifier {
  /** For timing: whether the tile `remembers` earlier operands, `drops` some, or `waits` for one. */
  readonly effect: 'remembers' | 'drops' | 'waits';
  /** Drawn on the tile. */
  readonly badge: string;
  /** Said of the tile in a hover, and of one that `drops` to explain why it made no value. */
  readonly sentence: string;
}

interface PropertyInfo<Value> {
  /** The tile types that have it. */
  readonly types: readonly TileType[];
  readonly kind: PropertyKind;
  readonly default: Value;
  readonly label: string;
  readonly help: string;
  readonly modifier: Modifier | null;
  /** The file format that brought it, if that is not the first. */
  readonly format?: number;
}

type PropertyTable = { readonly [Name in PropertyName]: PropertyInfo<Properties[Name]> };

/** In the order in which a tile's properties are written and shown. */
const TABLE = {
  keep: {
    types: ['plus', 'multiply'],
    kind: 'flag',
    default: false,
    label: 'Keep last result',
    help: 'The last result comes first in the next one.',
    modifier: { effect: 'remembers', badge: 'keep', sentence: 'It keeps its last result, which comes first in the next.' },
  },
  resetPort: {
    types: ['plus', 'multiply'],
    kind: 'port',
    default: null,
    label: 'Reset port',
    help: 'Any value on this in port clears what was kept.',
    modifier: null,
  },
  ignoreZeros: {
    types: ['equal'],
    kind: 'flag',
    default: false,
    label: 'Ignore zeros',
    help: 'A zero counts as no value.',
    modifier: { effect: 'drops', badge: '≠0', sentence: 'It ignores zeros.' },
  },
  needsAll: {
    types: ['equal', 'plus', 'minus', 'multiply', 'min', 'max', 'less-than', 'greater-than', 'equal-to'],
    kind: 'flag',
    default: false,
    label: 'Needs all operands',
    help: 'Gives nothing unless every in port brings an operand at once.',
    modifier: { effect: 'drops', badge: 'all', sentence: 'It needs an operand on every in port at once.' },
    format: 2,
  },
  value: {
    types: ['constant'],
    kind: 'number',
    default: 0,
    label: 'Value',
    help: 'The number to give.',
    modifier: null,
  },
  repeat: {
    types: ['constant'],
    kind: 'count',
    default: null,
    label: 'Repeat',
    help: 'How many times to give it. Empty means without end.',
    modifier: null,
  },
  resetOnInput: {
    types: ['constant'],
    kind: 'flag',
    default: false,
    label: 'Reset on input',
    help: 'Any operand starts the repeats again.',
    modifier: null,
  },
  seed: {
    types: ['random'],
    kind: 'integer',
    default: 1,
    label: 'Seed',
    help: 'The same seed gives the same numbers.',
    modifier: null,
  },
  useSeed: {
    types: ['random'],
    kind: 'flag',
    default: true,
    label: 'Use seed',
    help: 'Without it, every run draws other numbers.',
    modifier: null,
  },
  max: {
    types: ['random'],
    kind: 'number',
    default: 100,
    label: 'Maximum',
    help: 'Numbers run from 0 to this.',
    modifier: null,
  },
  whole: {
    types: ['random'],
    kind: 'flag',
    default: true,
    label: 'Whole numbers',
    help: 'Draw Integers, not Floats.',
    modifier: null,
  },
  stream: {
    types: ['in', 'out'],
    kind: 'stream',
    default: '',
    label: 'Stream',
    help: 'The name of the stream.',
    modifier: null,
  },
  onDemand: {
    types: ['in'],
    kind: 'flag',
    default: false,
    label: 'On demand',
    help: 'Gives its next item only when an operand asks for it, and passes over gaps.',
    modifier: { effect: 'waits', badge: 'ask', sentence: 'It gives an item only when an operand asks for one.' },
    format: 2,
  },
  file: {
    types: ['custom'],
    kind: 'path',
    default: '',
    label: 'File',
    help: 'The .hexpuzzle file that holds the board, relative to this one.',
    modifier: null,
  },
} satisfies PropertyTable;

export const PROPERTIES: PropertyTable = TABLE;
export const PROPERTY_NAMES = Object.keys(TABLE) as PropertyName[];

/** Those that `limits.forbid` may list. A tile cannot do without its stream or its file. */
export const FORBIDDABLE = PROPERTY_NAMES.filter((name) => name !== 'stream' && name !== 'file');

/** The names of a type's properties, for tables that must cover them all. */
export type PropertyNameOf<Type extends TileType> = {
  [Name in PropertyName]: Type extends (typeof TABLE)[Name]['types'][number] ? Name : never;
}[PropertyName];
