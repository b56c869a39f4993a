import { listed, quoted } from '../../base';
import type { Board } from './board';
import type { GeneratedTests } from './generated-tests';
import type { Direction } from './hex';
import type { Score } from './score';
import type { Shape } from './shape';
import type { Test } from './test-case';
import type { TileType } from './tile-types';

/** A limit that is left out is no limit, except that a type missing from `tiles` is unavailable. */
export interface Limits {
  readonly tiles?: Readonly<Partial<Record<TileType, number | 'unlimited'>>>;
  readonly total?: number;
  readonly ports: Readonly<Partial<Record<Direction, number>>>;
  readonly speed?: number;
  readonly cycles: number;
}

export const NO_LIMITS: Limits = { ports: {}, cycles: 10_000 };

export function allowanceFor({ tiles }: Limits, type: TileType): number {
  const allowed = tiles ? (tiles[type] ?? 0) : 'unlimited';
  return allowed === 'unlimited' ? Infinity : allowed;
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
