import { listed, quoted } from '../../base';
import type { Board } from './board';
import type { GeneratedTests } from './generated-tests';
import type { Direction } from './hex';
import { PROPERTIES, type PropertyName } from './properties';
import type { Score } from './score';
import type { Shape } from './shape';
import type { ViewSetting } from './stream-views';
import type { Test } from './test-case';
import type { TileType } from './tile-types';

/** A limit that is left out is no limit, except that a type missing from `tiles` is unavailable. */
export interface Limits {
  readonly tiles?: Readonly<Partial<Record<TileType, number | 'unlimited'>>>;
  readonly total?: number;
  readonly ports: Readonly<Partial<Record<Direction, number>>>;
  readonly speed?: number;
  readonly cycles: number;
  /** The properties that the player's tiles must leave at their defaults. */
  readonly forbid?: readonly PropertyName[];
  /** Set if `forbid` is not written, but follows from the puzzle being in format 1. */
  readonly forbidsByFormat?: boolean;
  /** Whether a value beyond the end of a listed output stream is a mismatch. */
  readonly strict?: boolean;
}

export const NO_LIMITS: Limits = { ports: {}, cycles: 10_000 };

export function allowanceFor({ tiles }: Limits, type: TileType): number {
  const allowed = tiles ? (tiles[type] ?? 0) : 'unlimited';
  return allowed === 'unlimited' ? Infinity : allowed;
}

/** A puzzle in format 1 is played by the rules of that format, whatever the format of a solution or a part. */
export const inFormat1 = (limits: Limits): Limits => ({ ...limits, forbid: ['needsAll', 'onDemand'], forbidsByFormat: true });

/** Why the player's tiles may not set these properties, if one is forbidden. */
export function whyForbidden({ forbid, forbidsByFormat }: Limits, names: readonly string[]): string | undefined {
  const name = forbid?.find((forbidden) => names.includes(forbidden));
  if (!name) return undefined;
  const setting = `${name} (${PROPERTIES[name].label})`;
  return forbidsByFormat
    ? `A puzzle in format 1 forbids ${setting}, to keep its scores comparable.`
    : `This puzzle forbids ${setting}.`;
}

/** The same for a part, given the properties that are set inside it. */
export function whyPartForbidden(limits: Limits, inside: readonly string[]): string | undefined {
  const reason = whyForbidden(limits, inside);
  return reason && `${reason} A tile inside this part has it.`;
}

/** Listed tests, then generated ones, which are drawn when asked for. */
export interface TestSuite {
  readonly count: number;
  readonly listedCount: number;
  /** Every stream that some test gives or expects. */
  readonly streams: Readonly<Record<Direction, readonly string[]>>;
  readonly expectsOutput: boolean;
  /** True when the file has no tests, so that the only one is `sandbox`. */
  readonly isSandbox: boolean;
  /** Those of formulas. */
  readonly generated?: GeneratedTests;
  /** The same suite, with the tests that its script has given. */
  withScripted(packed: readonly string[]): TestSuite;
  nameAt(index: number): string;
  at(index: number): Test;
}

export interface Statement {
  readonly title: string;
  readonly author: string;
  readonly description: string;
  readonly hints: readonly string[];
}

/** Each stream is spelled one way throughout, whatever letter cases the file used. */
export interface Puzzle {
  readonly statement: Statement;
  readonly shape: Shape;
  readonly limits: Limits;
  readonly par: Partial<Score>;
  readonly tests: TestSuite;
  readonly views: readonly ViewSetting[];
  readonly board: Board;
}

const NAMES_SHOWN = 6;

export function missingTestText(tests: TestSuite, name: string): string {
  const names = Array.from({ length: Math.min(tests.count, NAMES_SHOWN) }, (_, other) => quoted(tests.nameAt(other)));
  if (tests.count > NAMES_SHOWN) names.push(`${tests.count - NAMES_SHOWN} more`);
  return `There is no test named ${quoted(name)}. The file has ${listed(names)}.`;
}

export function findTest(tests: TestSuite, name: string): number | undefined {
  for (let index = 0; index < tests.count; index++) if (tests.nameAt(index) === name) return index;
  return undefined;
}
