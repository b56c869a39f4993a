import type { Job } from '../../base';
import { without } from './copies';
import type { Netlist, Operator } from './netlist';
import type { Prober } from './prober';

/** Without the operators whose values reach none that is needed. */
function withoutUnused(netlist: Netlist, isNeeded: (operator: Operator) => boolean): Netlist {
  const { operators, connections } = netlist;
  const used = new Set([...operators.keys()].filter((index) => isNeeded(operators[index]!)));
  for (const operator of used) for (const { from, to } of connections) if (to === operator) used.add(from);
  return without(netlist, (index) => !used.has(index));
}

/** Without loose ports, operands that the tests can do without, and operators that serve nothing. */
export function* pruned(netlist: Netlist, prober: Prober, isKept: (operator: Operator) => boolean): Job<Netlist> {
  const isNeeded = (operator: Operator): boolean => operator.isRigid || operator.tile.type === 'out' || isKept(operator);
  const operators = netlist.operators.map((operator) =>
    operator.isRigid ? operator : { ...operator, tile: { ...operator.tile, in: [], out: [] } },
  );
  let { connections } = netlist;
  for (const connection of netlist.connections) {
    const { to, fromPort } = connection;
    const others = connections.filter((other) => other !== connection);
    const mayGo = !operators[to]!.isRigid && fromPort === undefined && others.some((other) => other.to === to);
    if (mayGo && !prober.isSpent && (yield* prober.cyclesOf({ operators, connections: others })) !== undefined)
      connections = others;
  }
  return withoutUnused({ operators, connections }, isNeeded);
}
