import {
  allowanceFor,
  CATALOG,
  COMBINING_TYPES,
  linkedTile,
  operandOrderMatters,
  propertyOf,
  SLOWEST_SPEED,
  TILE_TYPES,
  type Kind,
  type Puzzle,
  type Test,
  type TileType,
} from '../../model';
import { Op } from '../../run';
import { likelyConstants } from './constants';
import type { Floor } from './floor';
import { withOwnTiles } from './judge';
import { isSource, kindKey, kindOf, nodesOf, plainKind, tidied, withOperands, type Node, type Program } from './program';
import { pairingOf, Rule, type Pairing } from './rule';

// Costs say how unusual a step is, and programs are tried in the order of their total. A plain tile costs 3.

/** Something to start from: a program whose Out node gives it. */
export interface Leaf {
  readonly program: Program;
  readonly cost: number;
}

export interface Operator {
  readonly kind: Kind;
  /** The place of its type in `TILE_TYPES`. */
  readonly typeIndex: number;
  readonly phase: number;
  readonly cost: number;
  readonly arity: 1 | 2;
  readonly commutes: boolean;
  /** Missing if the tile is more than one operation, as when it has a memory. */
  readonly pairing: Pairing | undefined;
  readonly rule: Rule;
  /** For a comparison that can take a third operand. */
  readonly ruleOfThree: Rule | undefined;
  /** The lag of a lone operand. */
  readonly lag?: number;
  /** The second operand is on the reset port. */
  readonly resets?: boolean;
}

export interface Vocabulary {
  readonly leaves: readonly Leaf[];
  readonly operators: readonly Operator[];
  /** How many tiles of a type there can be, the fixed ones included. */
  readonly supply: (type: TileType) => number;
  readonly mostOperands: number;
  /** The lags between two operands, by what they add to a term's cost. */
  readonly lags: readonly (readonly number[])[];
}

/** Seldom given two operands, so they cost more and are tried last. */
const RARELY_PAIRED: readonly TileType[] = ['equal-to', 'equal'];
const USUAL_CONSTANTS = [
  [0, 1],
  [2, -1],
  [3, 10],
  [4, 5, 0.5, 100],
  [6, 7, 8, 9, -2],
];
const LAGS = [[0], [], [1, -1], [2, -2], [3, -3], [4, -4], [5, -5, 6, -6, 7, -7, 8, -8]];
const MOST_REPEATS = 6;

export const DROP_ZEROS = operatorOf(plainKind('equal', { ignoreZeros: true }), 3);

type Usage = Partial<Pick<Operator, 'arity' | 'phase' | 'lag' | 'resets'>>;

function operatorOf(kind: Kind, cost: number, { arity = 1, phase = 0, lag, resets }: Usage = {}): Operator {
  const pairing = arity === 2 ? pairingOf(kind) : undefined;
  return {
    kind,
    typeIndex: TILE_TYPES.indexOf(kind.type),
    cost,
    phase,
    arity,
    commutes: arity === 2 && !resets && (!operandOrderMatters(kind) || pairing?.op === Op.Equals),
    pairing,
    rule: new Rule(kind, phase, arity, resets),
    ruleOfThree: pairing?.op === Op.Less ? new Rule(kind, phase, 3) : undefined,
    lag,
    resets,
  };
}

export const sourceLeaf = (kind: Kind, cost: number): Leaf => ({
  cost,
  program: [
    { ...kind, phase: 0, operands: [] },
    { ...plainKind('out'), phase: 0, operands: [{ node: 0, lag: 0 }] },
  ],
});

/** An In tile on demand, with a constant beside it that asks in every cycle. */
const alwaysAsked = (kind: Kind): Leaf => ({
  cost: 0,
  program: [
    { ...plainKind('constant'), phase: 0, operands: [] },
    { ...kind, phase: 0, operands: [{ node: 0, lag: 1 }] },
    { ...plainKind('out'), phase: 0, operands: [{ node: 1, lag: 0 }] },
  ],
});

export const constantKind = (value: number, others: Kind['properties'] = {}): Kind =>
  plainKind('constant', value === 0 ? others : { value, ...others });

/** The value of a leaf that is one endless constant. */
export function constantIn({ program }: Leaf): number | undefined {
  const [{ type, speed, properties }] = program as [Node];
  return program.length === 2 && type === 'constant' && speed === 1 && !properties.repeat ? (properties.value ?? 0) : undefined;
}

export const upTo = (least: number, most: number): number[] =>
  Array.from({ length: Math.max(0, most - least + 1) }, (_, at) => least + at);

/** What programs for a puzzle can be made of, from its limits, its fixed tiles and its tests. */
export function vocabularyFor(puzzle: Puzzle, floor: Floor, tests: readonly Test[]): Vocabulary {
  const { limits } = puzzle;
  const { streams } = puzzle.tests;
  const fixed = withOwnTiles(puzzle, []);
  const isAvailable = ({ kind, arity = 0 }: { kind: Kind; arity?: number }): boolean =>
    floor.allowsPlayer(kind, arity) || floor.socketCounts.has(kindKey(kind));
  const likely = likelyConstants(tests, streams.in, streams.out);
  // A puzzle that sets a highest speed above 1 most likely has a use for it.
  const slowCost = (speed: number): number => (limits.speed ? 3 : 4 + Math.min(speed, 4));
  const slowSpeeds = upTo(2, limits.speed ?? SLOWEST_SPEED);
  const bursts = [...new Set([...likely.slice(0, 2), 1, 0])].flatMap((value) =>
    upTo(1, MOST_REPEATS).map((repeat) => ({ value, repeat })),
  );

  const sources = [
    ...streams.in.map((stream) => ({ kind: plainKind('in', { stream }), cost: 0 })),
    ...likely.map((value, rank) => ({ kind: constantKind(value), cost: rank < 4 ? 1 : 2 })),
    ...USUAL_CONSTANTS.flatMap((values, rank) => values.map((value) => ({ kind: constantKind(value), cost: rank + 1 }))),
    ...bursts.map(({ value, repeat }) => ({ kind: constantKind(value, { repeat }), cost: repeat === 1 ? 5 : 7 })),
    ...fixed.tiles.filter(isSource).map((tile) => ({ kind: kindOf(tile), cost: 0 })),
    ...slowSpeeds
      .slice(0, 3)
      .flatMap((speed) => [
        ...streams.in.map((stream) => ({ kind: plainKind('in', { stream }, speed), cost: slowCost(speed) })),
        ...[0, 1].map((value) => ({ kind: { ...constantKind(value), speed }, cost: slowCost(speed) + 1 })),
      ]),
  ];
  const leaves = [
    ...fixedLeaves({ ...puzzle, board: fixed }),
    ...fixed.tiles.filter((tile) => propertyOf(tile, 'onDemand')).map((tile) => alwaysAsked(kindOf(tile))),
    ...sources
      .filter(({ kind }) => floor.allowsPlayer(kind) && kind.properties.useSeed !== false)
      .map(({ kind, cost }) => sourceLeaf(kind, cost)),
  ];

  const pairs = [
    ...COMBINING_TYPES.filter((type) => !RARELY_PAIRED.includes(type)).map((type) =>
      operatorOf(plainKind(type), 3, { arity: 2 }),
    ),
    ...RARELY_PAIRED.map((type) => operatorOf(plainKind(type), 4, { arity: 2 })),
  ];
  const operators = [
    // With both comparisons at hand, one is the other with its operands swapped.
    ...pairs.filter(({ kind }) => kind.type !== 'greater-than' || allowanceFor(limits, 'less-than') < Infinity),
    DROP_ZEROS,
    ...COMBINING_TYPES.filter((type) => CATALOG[type].properties.includes('keep')).flatMap(keeping),
    ...slowSpeeds.flatMap((speed) =>
      upTo(0, speed - 1).map((phase) => operatorOf(plainKind('equal', {}, speed), slowCost(speed) + 1, { phase })),
    ),
    ...bursts.flatMap(restarting),
  ];
  return {
    leaves,
    operators: operators.filter(isAvailable),
    supply: (type) => allowanceFor(limits, type) + (fixed.totals.byType.get(type) ?? 0),
    lags: LAGS,
    mostOperands: limits.ports.in ?? 6,
  };
}

/** Only arithmetic on this step's values and the last one's. With so much less to choose from, a search gets a tile or two deeper. */
export function plainPartOf(vocabulary: Vocabulary): Vocabulary {
  const leaves = vocabulary.leaves.filter(({ program }) =>
    program.every(({ speed, properties }) => speed === 1 && !properties.repeat),
  );
  const earlier = leaves
    .filter(({ program }) => program.some(({ type }) => type === 'in'))
    .map(({ program }) => ({
      cost: 2,
      program: program.with(
        -1,
        withOperands(program.at(-1)!, (result) => ({ ...result, lag: 1 })),
      ),
    }));
  return {
    ...vocabulary,
    leaves: [...leaves.map(({ program, cost }) => ({ program, cost: Math.min(cost, 2) })), ...earlier],
    operators: vocabulary.operators.filter(({ pairing }) => pairing && pairing.op !== Op.OrElse),
    lags: [[0]],
  };
}

/** What the fixed tiles give on their loose out ports. */
function fixedLeaves({ board }: Puzzle): Leaf[] {
  const nodes = nodesOf(board);
  return board.tiles.flatMap((tile, node) => {
    if (tile.out.every((port) => linkedTile(board.grid, tile, port))) return [];
    const program = tidied([...nodes, { ...plainKind('out'), phase: 0, operands: [{ node, lag: 0 }] }]);
    return program ? { program, cost: 0 } : [];
  });
}

function keeping(type: TileType): Operator[] {
  const kind = plainKind(type, { keep: true });
  const cost = type === 'plus' ? 3 : 5;
  return [operatorOf(kind, cost), operatorOf(kind, cost + 2, { arity: 2, resets: true })];
}

/** A constant whose operand starts its repeats again, at each lag. */
function restarting({ value, repeat }: { value: number; repeat: number }): Operator[] {
  const operator = operatorOf(constantKind(value, { repeat, resetOnInput: true }), 12);
  return upTo(1, 8).map((lag) => ({ ...operator, lag }));
}
