import { groupedBy, type Job } from '../../base';
import { allowanceFor, portTowards, type Limits, type TileType } from '../../model';
import type { Connection, Netlist } from './netlist';
import type { Prober } from './prober';

const MIRRORS: Partial<Record<TileType, TileType>> = { 'less-than': 'greater-than', 'greater-than': 'less-than' };

/** By operator: its connections in order, without the one that resets. */
function operandsIn({ connections }: Netlist): Map<number, Connection[]> {
  const operands = connections.filter(({ resets }) => !resets).sort((a, b) => a.rank - b.rank);
  return groupedBy(operands, ({ to }) => to);
}

/** Lets two values that are compared come in either order, since `withComparisonsMirrored` can make up for it. */
export function withComparisonsFreed(netlist: Netlist, limits: Limits): Netlist {
  const operands = operandsIn(netlist);
  const count = netlist.operators.filter(({ tile }) => MIRRORS[tile.type]).length;
  if (allowanceFor(limits, 'less-than') < count || allowanceFor(limits, 'greater-than') < count) return netlist;
  const operators = netlist.operators.map((operator, index) =>
    MIRRORS[operator.tile.type] && !operator.isRigid && operands.get(index)?.length === 2
      ? { ...operator, isOrdered: false }
      : operator,
  );
  return { ...netlist, operators };
}

/** Turns `a < b` into `b > a` where a layout brings `b` first. */
export function withComparisonsMirrored(netlist: Netlist): Netlist {
  const operands = operandsIn(netlist);
  const operators = netlist.operators.map((operator, index) => {
    const { tile, isOrdered } = operator;
    const type = MIRRORS[tile.type];
    if (!type || isOrdered) return operator;
    const [first, second] = operands
      .get(index)!
      .map(({ from, path }) => portTowards(tile, path?.at(-1) ?? netlist.operators[from]!.tile)!);
    return first! > second! ? { ...operator, tile: { ...tile, type } } : operator;
  });
  return { ...netlist, operators };
}

/** Gives the same rank to operands that the tests let change places, such as those that never come together. */
export function* withOrdersRelaxed(netlist: Netlist, prober: Prober): Job<Netlist> {
  if ((yield* prober.cyclesOf(netlist)) === undefined) return netlist;
  const ranks = new Map<Connection, number>();
  const ranked = (changed: ReadonlyMap<Connection, number>): Netlist => ({
    ...netlist,
    connections: netlist.connections.map((connection) => ({ ...connection, rank: changed.get(connection) ?? connection.rank })),
  });
  function* mayReorder(operands: readonly Connection[], order: readonly Connection[]): Job<boolean> {
    const changed = new Map(order.map((connection, place) => [connection, operands[place]!.rank]));
    return !prober.isSpent && (yield* prober.cyclesOf(ranked(changed))) !== undefined;
  }
  for (const [index, operands] of operandsIn(netlist)) {
    const { isOrdered, isRigid } = netlist.operators[index]!;
    if (!isOrdered || isRigid) continue;
    let alike: Connection[] = [];
    for (const operand of operands) {
      const all = [...alike, operand];
      const joins =
        alike.length > 0 &&
        (yield* mayReorder(all, all.toReversed())) &&
        (alike.length === 1 || (yield* mayReorder(all, [operand, ...alike])));
      alike = joins ? all : [operand];
      ranks.set(operand, alike[0]!.rank);
    }
  }
  return ranked(ranks);
}
