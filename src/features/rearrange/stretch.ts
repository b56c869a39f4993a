import { counted, grouped } from '../../base';
import { cellId, gridOf, PORTS, whyNotAffordable, type Cell, type Rearrange, type Refusal } from '../../model';
import type { Netlist } from '../layout/netlist';
import { Area, type Workpiece } from './area';
import { withDetours } from './detours';
import { connectionsOver, NO_WIRE, type Link } from './link';
import { connectionName, proposalOf, shortName, type Proposal } from './proposal';
import { shove, type Demand, type Shoved } from './shove';

export const LONGEST_WIRE = 999;
export const TOO_LONG = `A wire is laid at most ${grouped(LONGEST_WIRE)} cycles long.`;

const MOST_ROUTED_GAIN = 12;

/** So many cycles more, or fewer if negative, for all that passes over a link. */
export interface Stretch {
  readonly link: Link;
  readonly cycles: number;
}

export interface Stretched extends Proposal<Rearrange> {
  /** The first wire's ends, and its delay before and after. */
  readonly heading: string;
}

/** The delay of the wire that a link is part of, as far as its first reader. */
export function delayOver(workpiece: Workpiece, link: Link): number {
  const netlist = Area.around(workpiece, [link.cell])!.read();
  const [first = -1] = connectionsOver(netlist, link);
  return (netlist.connections[first]?.delay ?? 0) + 1;
}

function withGains(netlist: Netlist, gains: ReadonlyMap<number, number>, most = Infinity): Netlist {
  const connections = netlist.connections.map((connection, index) => {
    const gain = Math.min(most, gains.get(index) ?? 0);
    return gain === 0 ? connection : { ...connection, delay: connection.delay + gain };
  });
  return { ...netlist, connections };
}

/** The router walls itself in on a very long way. So it lays only the start of one, which then grows by detours. */
function meandering(demand: Demand, gains: ReadonlyMap<number, number>): Shoved | undefined {
  if (![...gains.values()].some((gain) => gain > MOST_ROUTED_GAIN)) return undefined;
  const start = shove({ ...demand, wanted: withGains(demand.before, gains, MOST_ROUTED_GAIN) });
  if (!start) return undefined;
  const { operators } = start.netlist;
  const connections = [...start.netlist.connections];
  for (const [index, gain] of gains) {
    if (gain <= MOST_ROUTED_GAIN) continue;
    const { path = [], delay } = connections[index]!;
    const others = gridOf<Cell>([
      ...operators.map(({ tile }) => tile),
      ...connections.toSpliced(index, 1).flatMap((other) => other.path ?? []),
    ]);
    const shared = path.filter((step) => others.has(cellId(step)));
    const own = path.slice(shared.length);
    if (own.length < 2) return undefined;
    const isFree = (cell: Cell): boolean => demand.area.site.isOpen(cell) && !others.has(cellId(cell));
    const course = { from: own[0]!, to: own.at(-1)!, exits: PORTS, entries: PORTS, isFree };
    const longer = withDetours(course, own, own.length - 1 + gain - MOST_ROUTED_GAIN);
    if (!longer) return undefined;
    const steps = longer.map(({ q, r }) => ({ q, r, cycles: 1 }));
    connections[index] = { ...connections[index]!, delay: delay + gain - MOST_ROUTED_GAIN, path: [...shared, ...steps] };
  }
  return { ...start, netlist: { operators, connections } };
}

/** Changes the delays of wires, and keeps all others. */
export function stretch(workpiece: Workpiece, stretches: readonly Stretch[], effort?: number): Stretched | Refusal {
  const added = stretches.reduce((sum, { cycles }) => sum + Math.max(0, cycles), 0);
  if (stretches.some(({ cycles }) => cycles >= LONGEST_WIRE)) return { refusal: TOO_LONG };
  if (stretches.length === 0) return NO_WIRE;
  const cells = stretches.map(({ link }) => link.cell);
  const area = Area.around(workpiece, cells, added);
  if (!area) return { refusal: TOO_LONG };
  const before = area.read();
  const gains = new Map(stretches.flatMap(({ link, cycles }) => connectionsOver(before, link).map((index) => [index, cycles])));
  const [first, ...others] = gains.keys();
  if (first === undefined) return NO_WIRE;

  const demand = { area, before, wanted: withGains(before, gains), effort };
  const shoved = (gains.size === stretches.length ? meandering(demand, gains) : undefined) ?? shove(demand);
  const { from, delay } = before.connections[first]!;
  const wanted = demand.wanted.connections[first]!.delay + 1;
  if (!shoved) {
    if (wanted < 1) return { refusal: 'A link takes at least 1 cycle.' };
    const tooDear = whyNotAffordable(workpiece.editable, new Map([['equal', added]]));
    return { refusal: tooDear ?? `No room was found for this wire to take ${counted(wanted, 'cycle')}.` };
  }
  const name =
    others.length > 0
      ? `${shortName(before.operators[from]!.tile)} → ${counted(gains.size, 'reader')}`
      : connectionName(before, before.connections[first]!);
  const gain = gains.get(first)!;
  const change =
    others.length > 0
      ? `take ${counted(Math.abs(gain), 'cycle')} ${gain < 0 ? 'less' : 'more'}`
      : `takes ${counted(wanted, 'cycle')}${gain === 0 ? '' : `, not ${delay + 1}`}`;
  return { ...proposalOf(demand, shoved), heading: `${name} ${change}` };
}
