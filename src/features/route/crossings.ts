import { counted } from '../../base';
import {
  cellAfter,
  cellId,
  cellName,
  cellOf,
  decide,
  gridOf,
  growthBy,
  inARow,
  isPlainWire,
  newTile,
  sameCell,
  tilesUsed,
  whyNotAffordable,
  whyPartForbidden,
  withChanges,
  type Cell,
  type EditableBoard,
  type Refusal,
  type Tile,
  type TileChange,
  type TileType,
} from '../../model';
import type { Crossing } from '../layout/lanes';
import type { PartView } from '../parts/shelf';
import type { Workpiece } from '../rearrange/area';
import type { Course } from '../rearrange/detours';
import { wireOn } from '../rearrange/drop';
import { linkAt } from '../rearrange/link';
import type { Proposal } from '../rearrange/proposal';
import { stretch } from '../rearrange/stretch';
import type { Crossable, Way } from './ways';

/** For all the crossed wires together, since the route has had its share of the frame. */
const EFFORT = 10_000;

/** Nothing where the puzzle has no room for the part. */
export function crossableOn(editable: EditableBoard, { from, to }: Course, part: PartView | undefined): Crossable | undefined {
  const { limits, grid } = editable;
  if (!part?.crossing || part.fault || whyPartForbidden(limits, part.properties)) return undefined;
  const { in: mostIn = 6, out: mostOut = 6 } = limits.ports;
  if (mostIn < 2 || whyNotAffordable(editable, new Map([['custom', 1]]))) return undefined;
  const canBeCrossed = (tile: Tile): boolean =>
    tile.in.length === 1 && tile.out.length < mostOut && !sameCell(tile, from) && !sameCell(tile, to) && !!wireOn(editable, tile);
  return { wires: gridOf([...grid.values()].filter(canBeCrossed)), crossing: part.crossing };
}

/** The wire takes the first lane. */
function crossingFor(wire: Tile, { file, lanes: [lane] }: Crossing): Tile {
  const streams = [...wire.in.map((port) => [port, lane.in] as const), ...wire.out.map((port) => [port, lane.out] as const)];
  return { ...newTile(wire, 'custom', { file }), in: wire.in, out: wire.out, portStreams: Object.fromEntries(streams) };
}

/** Takes the cycles that a crossing has added out of the wire in its first lane: before it, or else after it. */
function makingUp(
  workpiece: Workpiece,
  cell: Cell,
  { lanes: [lane] }: Crossing,
  effort: number,
): readonly TileChange[] | undefined {
  const { grid } = workpiece.editable;
  const tile = grid.get(cellId(cell))!;
  if (lane.cycles === 1) return [];
  for (const direction of ['in', 'out'] as const) {
    const ports = tile[direction].filter((port) => tile.portStreams?.[port] === lane[direction]);
    const stretches = ports.flatMap((port) => linkAt(grid, tile, port) ?? []).map((link) => ({ link, cycles: 1 - lane.cycles }));
    const result = stretch(workpiece, stretches, effort / 2);
    if (!('refusal' in result)) return result.intent.changes;
  }
  return undefined;
}

/** Lays a way that crosses wires, each of which keeps its delay if it can. */
export function layAcross(
  workpiece: Workpiece,
  { path }: Way,
  { wires, crossing }: Crossable,
  part: PartView,
): Proposal | Refusal {
  const { editable, marked } = workpiece;
  const crossed = path.flatMap((cell) => wires.get(cellId(cell)) ?? []);
  const replacing = crossed.map((wire) => ({ from: cellOf(wire), to: crossingFor(wire, crossing) }));
  const streams = { in: crossing.lanes.map((lane) => lane.in), out: crossing.lanes.map((lane) => lane.out) };
  const partStreams: EditableBoard['partStreams'] = (tile) => (wires.has(cellId(tile)) ? streams : editable.partStreams(tile));
  const wired = decide({ ...withChanges(editable, replacing), partStreams }, { kind: 'wire', path });
  if ('refusal' in wired) return wired;

  let changes = inARow(replacing, wired.changes);
  const warnings = [];
  for (const wire of crossed) {
    const now = { editable: withChanges(editable, changes), marked: marked.map((cell) => cellAfter(changes, cell)) };
    const mended = makingUp(now, cellAfter(changes, wire), crossing, EFFORT / crossed.length);
    if (mended) changes = inARow(changes, mended);
    else
      warnings.push(`The wire that it crosses on ${cellName(wire)} takes ${counted(crossing.lanes[0].cycles - 1, 'cycle')} more`);
  }

  const growth = growthWith(editable, changes, part, crossed.length);
  const cost = `${counted(crossed.length, 'crossing')} of ${counted(crossing.tiles, 'tile')}`;
  const tooDear = whyNotAffordable(editable, growth);
  if (tooDear) return { refusal: `This way takes ${cost}. ${tooDear}` };
  const shifted = changes.filter(({ from, to }) => from && to && !sameCell(from, to) && !isPlainWire(to)).length;
  const remarks = [
    cost,
    `${counted(tilesUsed(growth), 'tile')} more in all`,
    ...(warnings.length === 0
      ? [`the crossed ${crossed.length === 1 ? 'wire keeps its delay' : 'wires keep their delays'}`]
      : []),
    ...(shifted > 0 ? [`shifts ${counted(shifted, 'tile')}`] : []),
  ];
  return {
    intent: { kind: 'rearrange', changes: changes.map(({ from, to }) => ({ from: from && cellOf(from), to })) },
    remarks,
    warnings,
  };
}

/** With what is inside the new crossings. */
function growthWith(
  editable: EditableBoard,
  changes: readonly TileChange[],
  part: PartView,
  count: number,
): Map<TileType, number> {
  const growth = growthBy(editable, changes);
  for (const [type, tiles] of [...part.cost, ['custom', -1] as const]) growth.set(type, (growth.get(type) ?? 0) + tiles * count);
  return growth;
}
