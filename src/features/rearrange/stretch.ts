import { counted, grouped } from '../../base';
import { whyNotAffordable, type Rearrange, type Refusal } from '../../model';
import { Area, type Workpiece } from './area';
import { connectionsOver, NO_WIRE, type Link } from './link';
import { connectionName, proposalOf, shortName, type Proposal } from './proposal';
import { shove } from './shove';

export const LONGEST_WIRE = 999;
export const TOO_LONG = `A wire is laid at most ${grouped(LONGEST_WIRE)} cycles long.`;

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
  const connections = before.connections.map((connection, index) =>
    gains.get(index) ? { ...connection, delay: connection.delay + gains.get(index)! } : connection,
  );
  const [first, ...others] = gains.keys();
  if (first === undefined) return NO_WIRE;

  const demand = { area, before, wanted: { ...before, connections }, effort };
  const shoved = shove(demand);
  const { from, delay } = before.connections[first]!;
  const wanted = connections[first]!.delay + 1;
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
