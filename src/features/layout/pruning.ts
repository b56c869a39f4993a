import { groupedBy, type Job } from '../../base';
import { without } from './copies';
import type { Connection, Netlist, Operator } from './netlist';
import type { Prober } from './prober';

/** These operators, and all whose values reach them. */
function upstreamOf(ends: readonly number[], connections: readonly Connection[]): Set<number> {
  const found = new Set(ends);
  const operands = groupedBy(connections, ({ to }) => to);
  for (const operator of found) for (const { from } of operands.get(operator) ?? []) found.add(from);
  return found;
}

/** Without loose ports, operands that the tests can do without, and operators that serve nothing. */
export function* pruned(netlist: Netlist, prober: Prober, isKept: (operator: Operator) => boolean): Job<Netlist> {
  const operators = netlist.operators.map((operator) =>
    operator.isRigid ? operator : { ...operator, tile: { ...operator.tile, in: [], out: [] } },
  );
  let { connections } = netlist;
  const outs = [...operators.keys()].filter((index) => operators[index]!.tile.type === 'out');
  const fedFromOutside = connections.filter(({ fromPort }) => fromPort !== undefined).map(({ to }) => to);
  const kept = [...operators.keys()].filter((index) => operators[index]!.isRigid || isKept(operators[index]!));
  const staying = [...outs, ...kept, ...fedFromOutside];
  // What has to stay must not be cut off from the outputs.
  const countServing = (among: readonly Connection[]): number => {
    const serving = upstreamOf(outs, among);
    return staying.filter((index) => serving.has(index) && !operators[index]!.tile.fixed).length;
  };
  const serving = countServing(connections);
  for (const connection of netlist.connections) {
    const { to, fromPort } = connection;
    if (operators[to]!.isRigid || fromPort !== undefined || prober.isSpent) continue;
    const others = connections.filter((other) => other !== connection);
    if (!others.some((other) => other.to === to) || countServing(others) < serving) continue;
    if ((yield* prober.cyclesOf({ operators, connections: others })) !== undefined) connections = others;
  }
  const used = upstreamOf(staying, connections);
  return without({ operators, connections }, (index) => !used.has(index));
}
