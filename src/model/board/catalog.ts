import type { Port } from './hex';

export interface Properties {
  keep: boolean;
  resetPort: Port | null;
  ignoreZeros: boolean;
  value: number;
  repeat: number | null;
  resetOnInput: boolean;
  seed: number;
  useSeed: boolean;
  max: number;
  whole: boolean;
  stream: string;
  file: string;
}
export type PropertyName = keyof Properties;
export type PropertyValue = Properties[PropertyName];

/** How a property is read from text and which control edits it. A `count` is an Integer from 0, or none. */
export type PropertyKind = 'flag' | 'number' | 'integer' | 'count' | 'port' | 'stream' | 'path';

/** For a check box that changes what a tile makes of its operands. */
export interface Modifier {
  /** For timing: whether the tile `remembers` earlier operands, or `drops` some. */
  readonly effect: 'remembers' | 'drops';
  /** Drawn on the tile. */
  readonly badge: string;
  /** Said of the tile in a hover. */
  readonly sentence: string;
}

interface PropertyInfo<Value> {
  readonly kind: PropertyKind;
  readonly default: Value;
  readonly label: string;
  readonly help: string;
  readonly modifier?: Modifier;
}

export const PROPERTIES: { readonly [Name in PropertyName]: PropertyInfo<Properties[Name]> } = {
  keep: {
    kind: 'flag',
    default: false,
    label: 'Keep last result',
    help: 'The last result comes first in the next one.',
    modifier: { effect: 'remembers', badge: 'keep', sentence: 'It keeps its last result, which comes first in the next.' },
  },
  resetPort: { kind: 'port', default: null, label: 'Reset port', help: 'Any value on this in port clears what was kept.' },
  ignoreZeros: {
    kind: 'flag',
    default: false,
    label: 'Ignore zeros',
    help: 'A zero counts as no value.',
    modifier: { effect: 'drops', badge: '≠0', sentence: 'It ignores zeros.' },
  },
  value: { kind: 'number', default: 0, label: 'Value', help: 'The number to give.' },
  repeat: { kind: 'count', default: null, label: 'Repeat', help: 'How many times to give it. Empty means without end.' },
  resetOnInput: { kind: 'flag', default: false, label: 'Reset on input', help: 'Any operand starts the repeats again.' },
  seed: { kind: 'integer', default: 1, label: 'Seed', help: 'The same seed gives the same numbers.' },
  useSeed: { kind: 'flag', default: true, label: 'Use seed', help: 'Without it, every run draws other numbers.' },
  max: { kind: 'number', default: 100, label: 'Maximum', help: 'Numbers run from 0 to this.' },
  whole: { kind: 'flag', default: true, label: 'Whole numbers', help: 'Draw Integers, not Floats.' },
  stream: { kind: 'stream', default: '', label: 'Stream', help: 'The name of the stream.' },
  file: { kind: 'path', default: '', label: 'File', help: 'The .hexpuzzle file that holds the board, relative to this one.' },
};

export type Category = 'stream' | 'wire' | 'math' | 'logic' | 'source' | 'custom';

/** How a type treats its operands while no property is set. A test holds this to `engine/behaviour.ts`. */
interface OperandRules {
  /** How many it needs to make a value. A source needs none. */
  readonly needed: 0 | 1 | 2;
  readonly orderMatters: boolean;
  /** Whether a lone operand comes out unchanged, so that the tile can serve as a wire. */
  readonly passesLone: boolean;
}

const SOURCE: OperandRules = { needed: 0, orderMatters: false, passesLone: false };
const IN_ORDER: OperandRules = { needed: 1, orderMatters: true, passesLone: true };
const ANY_ORDER: OperandRules = { needed: 1, orderMatters: false, passesLone: true };
const COMPARED: OperandRules = { needed: 2, orderMatters: true, passesLone: false };
const BY_ITS_BOARD: OperandRules = { needed: 1, orderMatters: false, passesLone: false };

interface TileInfo {
  readonly title: string;
  readonly sign: string;
  /** Other ways to write the type, besides its name and sign. */
  readonly spellings?: readonly string[];
  readonly category: Category;
  readonly operands: OperandRules;
  readonly help: string;
  readonly properties: readonly PropertyName[];
}

const TYPES = {
  in: {
    title: 'In',
    sign: 'IN',
    category: 'stream',
    operands: SOURCE,
    properties: ['stream'],
    help: 'Gives the next item of an input stream.',
  },
  out: {
    title: 'Out',
    sign: 'OUT',
    category: 'stream',
    operands: IN_ORDER,
    properties: ['stream'],
    help: 'Appends its first operand to an output stream.',
  },
  equal: {
    title: 'Equal',
    sign: '=',
    category: 'wire',
    operands: IN_ORDER,
    properties: ['ignoreZeros'],
    help: 'Passes on its first operand: a wire that takes one cycle.',
  },
  plus: {
    title: 'Plus',
    sign: '+',
    category: 'math',
    operands: ANY_ORDER,
    properties: ['keep', 'resetPort'],
    help: 'Adds its operands.',
  },
  minus: {
    title: 'Minus',
    sign: '−',
    spellings: ['-'],
    category: 'math',
    operands: IN_ORDER,
    properties: [],
    help: 'Takes the other operands from the first, clockwise from NE.',
  },
  multiply: {
    title: 'Multiply',
    sign: '×',
    spellings: ['x', '*'],
    category: 'math',
    operands: ANY_ORDER,
    properties: ['keep', 'resetPort'],
    help: 'Multiplies its operands.',
  },
  min: { title: 'Min', sign: 'min', category: 'math', operands: ANY_ORDER, properties: [], help: 'Gives its least operand.' },
  max: { title: 'Max', sign: 'max', category: 'math', operands: ANY_ORDER, properties: [], help: 'Gives its greatest operand.' },
  'less-than': {
    title: 'Less Than',
    sign: '<',
    category: 'logic',
    operands: COMPARED,
    properties: [],
    help: 'Gives 1 if the first operand is less than every other, else 0. Needs two.',
  },
  'greater-than': {
    title: 'Greater Than',
    sign: '>',
    category: 'logic',
    operands: COMPARED,
    properties: [],
    help: 'Gives 1 if the first operand is greater than every other, else 0. Needs two.',
  },
  'equal-to': {
    title: 'Equal To',
    sign: '==',
    category: 'logic',
    operands: COMPARED,
    properties: [],
    help: 'Gives 1 if the first operand equals every other, else 0. Needs two.',
  },
  constant: {
    title: 'Constant',
    sign: 'N',
    category: 'source',
    operands: SOURCE,
    properties: ['value', 'repeat', 'resetOnInput'],
    help: 'Gives a number of your choice.',
  },
  random: {
    title: 'Random',
    sign: 'R',
    category: 'source',
    operands: SOURCE,
    properties: ['seed', 'useSeed', 'max', 'whole'],
    help: 'Gives a random number.',
  },
  custom: {
    title: 'Custom',
    sign: '⬡',
    category: 'custom',
    operands: BY_ITS_BOARD,
    properties: ['file'],
    help: 'Holds the board of another file, and runs one cycle of it each time it fires.',
  },
} as const satisfies Record<string, TileInfo>;

export type TileType = keyof typeof TYPES;
export const CATALOG: Readonly<Record<TileType, TileInfo>> = TYPES;
export const TILE_TYPES = Object.keys(TYPES) as TileType[];
/** The types that make one value of their operands, and can so take each other's place. */
export const COMBINING_TYPES = TILE_TYPES.filter((type) => ['wire', 'math', 'logic'].includes(CATALOG[type].category));
export const PROPERTY_NAMES = Object.keys(PROPERTIES) as PropertyName[];
export const SLOWEST_SPEED = 9;
