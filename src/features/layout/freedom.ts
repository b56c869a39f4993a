import { propertyOf, type Board, type Tile } from '../../model';
import type { Connection, Netlist } from './netlist';
import { sharedWritersOf } from './writers';

/** Connections whose delays may all change by the same number of cycles, each times its weight. */
export interface Slack {
  readonly terms: readonly { readonly connection: number; readonly weight: number }[];
  least: number;
  most: number;
  /** What each step adds to the board's cycles. */
  readonly cycles: number;
}

/**
 * How a netlist's delays may change. Retiming moves a clock: its operators work later by so many cycles as their operands
 * gain, and their results lose the same.
 */
export interface Freedom {
  /** By operator. */
  readonly clocks: readonly number[];
  /** By clock: it moves against `START` only by multiples of this, so that a slow tile fires on the same values. */
  readonly strides: readonly number[];
  readonly slacks: readonly Slack[];
}

/** The clock of the operators that begin by themselves in cycle 1. */
export const START = 0;

export type PartOf = (tile: Tile) => Board | undefined;

/** Whether it does nothing until an operand comes, and keeps no time of its own inside. */
export function waitsForOperands(tile: Tile, partOf: PartOf): boolean {
  if (tile.type === 'in') return propertyOf(tile, 'onDemand');
  if (tile.type !== 'custom') return tile.type !== 'constant' && tile.type !== 'random';
  const totals = partOf(tile)?.totals;
  return !!totals && totals.most.speed === 1 && !totals.byType.has('constant') && !totals.byType.has('random');
}

/** A link between two rigid tiles, which no layout can change. */
export const isLocked = ({ operators }: Netlist, { from, to, delay }: Connection): boolean =>
  delay === 0 && operators[from]!.isRigid && operators[to]!.isRigid;

/** Retiming alone, which changes no value. The operators that may not move in time go by `START`. */
export function retimingOf(netlist: Netlist, mayMove: (operator: number) => boolean): Freedom {
  const { operators, connections } = netlist;
  // A union-find forest, in which the root after the operators stands for `START`.
  const parents = [...operators.keys(), operators.length];
  const rootOf = (member: number): number => (parents[member] === member ? member : (parents[member] = rootOf(parents[member]!)));
  function join(a: number, b: number): void {
    parents[rootOf(a)] = rootOf(b);
  }
  for (const index of operators.keys()) if (!mayMove(index)) join(index, operators.length);
  for (const outs of sharedWritersOf(netlist)) for (const out of outs) join(out, outs[0]!);
  for (const connection of connections) if (isLocked(netlist, connection)) join(connection.from, connection.to);

  const roots = [...new Set([operators.length, ...operators.keys()].map(rootOf))];
  const clocks = operators.map((_, index) => roots.indexOf(rootOf(index)));
  const strides = roots.map(() => 1);
  for (const [index, clock] of clocks.entries()) {
    const stride = strides[clock]!;
    while (strides[clock]! % operators[index]!.tile.speed !== 0) strides[clock]! += stride;
  }
  return { clocks, strides, slacks: [] };
}
