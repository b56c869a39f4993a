import { distance } from 'fastest-levenshtein';
import { listed, quoted } from '../../../base';
import {
  CATALOG,
  cellName,
  FORBIDDABLE,
  PORT_NAMES,
  PORTS,
  TILE_TYPES,
  VIEW_KINDS,
  type Cell,
  type Port,
  type PropertyName,
  type TileType,
  type ViewKind,
} from '../../../model';
import { foreignLetterNote, strayTwinAdvice } from '../stray-characters';
import type { Key, Keys } from './keys';

/** Drops what people vary in a word: letter case and width, and the separators between its parts. A lone `-` is a sign. */
export const folded = (word: string): string =>
  withPlainDashes(word.normalize('NFKC').toLowerCase()).replace(/[\s_-]+/g, '') || withPlainDashes(word.trim());

/** Pages and word processors turn a hyphen into a dash or a minus sign. Offsets stay as they are. */
export const withPlainDashes = (text: string): string => text.replace(/[\u2010-\u2014\u2212]/g, '-');

export const streamIdentity = (name: string): string => name.normalize().toLowerCase();

/** What is said of a word that is not known, and what to offer in its place. */
export interface Advice {
  readonly advice: string;
  readonly spellings: readonly string[];
}

const MOST_OFFERED = 6;
const MOST_COMPARED = 100;

/** The words that may stand at some place, and what each means. */
export class Words<Meaning> {
  private static readonly known = new WeakMap<object, Words<string>>();
  private readonly meanings = new Map<string, Meaning>();
  private readonly cleanForms: string[] = [];

  /** The first spelling of each meaning is its clean form. */
  constructor(
    words: readonly (readonly [Meaning, string, ...string[]])[],
    readonly table?: Keys,
  ) {
    for (const [meaning, clean, ...others] of words) {
      this.cleanForms.push(clean);
      for (const spelling of [clean, ...others]) this.meanings.set(spelling, meaning).set(folded(spelling), meaning);
    }
  }

  /** The keys of a table. */
  static naming<Word extends string>(table: Readonly<Record<Word, Key>>): Words<Word> {
    const words =
      Words.known.get(table) ??
      new Words(
        Object.keys(table).map((word) => [word, word]),
        table,
      );
    Words.known.set(table, words);
    return words as Words<Word>;
  }

  meaningOf(word: string): Meaning | undefined {
    return this.meanings.get(word) ?? this.meanings.get(folded(word));
  }

  adviceFor(word: string): Advice {
    return adviceFor(word, this.cleanForms);
  }
}

/** The nearest right spelling, or failing that the choices. */
export function adviceFor(word: string, choices: readonly string[]): Advice {
  const ofTwin = strayTwinAdvice(word, choices.slice(0, MOST_COMPARED));
  if (ofTwin) return { advice: ofTwin, spellings: [] };
  const { advice, spellings } = nearestTo(word, choices);
  const isLatinMeant = /^[ -~]+$/.test(spellings.join(''));
  return { advice: advice + (isLatinMeant ? foreignLetterNote(word) : ''), spellings };
}

function nearestTo(word: string, choices: readonly string[]): Advice {
  const typed = folded(word.slice(0, 40));
  const [nearest] = choices
    .slice(0, MOST_COMPARED)
    .map((choice) => ({ choice, edits: distance(typed, folded(choice)) }))
    .sort((a, b) => a.edits - b.edits);
  if (!nearest) return { advice: '', spellings: [] };
  if (nearest.edits <= Math.min(3, typed.length / 2))
    return { advice: `Did you mean ${quoted(nearest.choice)}?`, spellings: [nearest.choice] };
  return { advice: `Use ${listed(choices.slice(0, 20), 'or')}.`, spellings: choices.length <= MOST_OFFERED ? choices : [] };
}

export const TYPE_WORDS = new Words<TileType>(
  TILE_TYPES.map((type) => [type, type, CATALOG[type].sign, ...(CATALOG[type].spellings ?? [])]),
);

export const PROPERTY_WORDS = new Words<PropertyName>(FORBIDDABLE.map((name) => [name, name]));

export const VIEW_WORDS = new Words<ViewKind>(VIEW_KINDS.map((kind) => [kind, kind]));

const COMPASS = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'] as const;
export const PORT_WORDS = new Words<Port>(PORTS.map((port) => [port, PORT_NAMES[port], COMPASS[port], String(port + 1)]));

/** A pointy-top hexagon has no north side, so `N` may mean NE or NW. */
export function portsLike(word: string): readonly string[] {
  const typed = folded(word.slice(0, 40));
  const near = PORTS.filter((port) => [PORT_NAMES[port], COMPASS[port]].some((name) => distance(typed, folded(name)) <= 1));
  const begun = PORTS.filter((port) => COMPASS[port].startsWith(typed));
  return ([begun, near].find((ports) => ports.length > 0) ?? PORTS).map((port) => PORT_NAMES[port]);
}

/** The ways to read a number with commas in it: as a decimal comma, or between thousands. */
export const numbersLike = (written: string): string[] => [
  ...(/^[-+]?\d+,\d+$/.test(written) ? [written.replace(',', '.')] : []),
  ...(/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(written) ? [written.replaceAll(',', '')] : []),
];

export const UNLIMITED = new Words([[true, 'unlimited']]);

export const FLAG_WORDS = new Words([
  [true, 'true', 'yes', 'on'],
  [false, 'false', 'no', 'off'],
]);

const CELL = /^[([]?\s*([-+]?\d+)\s*(?:,\s*|\s)([-+]?\d+)\s*[)\]]?$/;
const coordinate = (digits = ''): number => Number(digits) + 0;

export function parseCell(text: string): Cell | undefined {
  const match = text.length < 100 ? CELL.exec(withPlainDashes(text)) : null;
  return match ? { q: coordinate(match[1]), r: coordinate(match[2]) } : undefined;
}

/** What makes two keys the same. A cell is compared by its coordinates, since `folded` would drop their minus signs. */
export function keyIdentity(word: string): string {
  const cell = parseCell(word.trim());
  return cell ? cellName(cell) : folded(word);
}

/** Settles on one spelling for each stream: the first that it meets. */
export class StreamNames {
  private readonly spellings = new Map<string, string>();

  constructor(...known: (readonly string[])[]) {
    for (const name of known.flat()) this.settle(name);
  }

  settle(name: string): string {
    const identity = streamIdentity(name);
    if (!this.spellings.has(identity)) this.spellings.set(identity, name);
    return this.spellings.get(identity) ?? name;
  }
}
