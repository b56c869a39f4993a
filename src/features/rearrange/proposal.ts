import { counted, listed } from '../../base';
import {
  cellName,
  isPlainWire,
  partName,
  sameCell,
  tileTitle,
  type Intent,
  type Rearrange,
  type Tile,
  type TileChange,
} from '../../model';
import type { Connection, Netlist } from '../layout/netlist';
import { changesBetween } from './changes';
import type { Demand, Shoved } from './shove';

/** An edit that has been worked out, and what to tell of it. */
export interface Proposal<Edit extends Intent = Intent> {
  readonly intent: Edit;
  /** What it does besides what was asked for. */
  readonly remarks: readonly string[];
  /** How the board would behave differently, other than was asked for. */
  readonly warnings: readonly string[];
}

const MOST_WARNINGS = 3;

export const shortName = (tile: Tile): string =>
  `${tile.type === 'custom' && !tile.label ? partName(tile) : tileTitle(tile)} ${cellName(tile)}`;

export const connectionName = ({ operators }: Netlist, { from, to }: Connection): string =>
  `${shortName(operators[from]!.tile)} → ${shortName(operators[to]!.tile)}`;

export function proposalText(heading: string, { remarks, warnings }: Proposal): string {
  const more = warnings.length - MOST_WARNINGS;
  const shown = more > 1 ? [...warnings.slice(0, MOST_WARNINGS), `and ${more} more`] : warnings;
  return [[heading, ...remarks].join(' · '), ...shown].join('\n');
}

export function growthRemarks(changes: readonly TileChange[]): string[] {
  const growth = changes.reduce((sum, { from, to }) => sum + Number(!!to) - Number(!!from), 0);
  return growth === 0 ? [] : [`${counted(Math.abs(growth), 'tile')} ${growth > 0 ? 'more' : 'fewer'}`];
}

function retimingRemarks({ operators }: Netlist, lags: Shoved['lags']): string[] {
  const retimed = [...lags]
    .filter(([operator]) => !isPlainWire(operators[operator]!.tile))
    .map(([operator, lag]) => {
      const when = `${counted(Math.abs(lag), 'cycle')} ${lag > 0 ? 'later' : 'earlier'}`;
      return `${tileTitle(operators[operator]!.tile)} works ${when}`;
    });
  if (retimed.length > 2) return [`${retimed.length} tiles work earlier or later`];
  return retimed.length > 0 ? [listed(retimed)] : [];
}

/** Delays are told as the editor counts them, in which a link between neighbours takes a cycle. */
export function timingWarnings({ before }: Demand, { netlist }: Shoved): string[] {
  return netlist.connections.flatMap(({ delay, path }, index) => {
    const was = before.connections[index]!;
    if (!path) return [`Cuts ${connectionName(before, was)}`];
    return delay === was.delay
      ? []
      : [`${connectionName(before, was)} takes ${counted(delay + 1, 'cycle')}, not ${was.delay + 1}`];
  });
}

export function proposalOf(demand: Demand, shoved: Shoved): Proposal<Rearrange> {
  const { area, before, wanted } = demand;
  const changes = changesBetween(area, before, shoved.netlist);
  const pushed = before.operators.filter(
    (_, operator) => !sameCell(wanted.operators[operator]!.tile, shoved.netlist.operators[operator]!.tile),
  );
  const remarks = [
    ...(pushed.length > 0 ? [`shifts ${counted(pushed.length, 'other tile')}`] : []),
    ...retimingRemarks(wanted, shoved.lags),
    ...growthRemarks(changes),
  ];
  return { intent: { kind: 'rearrange', changes }, remarks, warnings: [] };
}
