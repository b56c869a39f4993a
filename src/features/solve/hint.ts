import { dequal } from 'dequal';
import { counted } from '../../base';
import {
  CATALOG,
  cellId,
  cellName,
  cellOf,
  decide,
  DIRECTIONS,
  gridOf,
  linkedTile,
  propertyOf,
  withLabel,
  type EditableBoard,
  type Offer,
  type Rebuild,
  type Tile,
  type TileGrid,
} from '../../model';
import { adviceFor } from './advice';

export const isSameTile = (a: Tile | undefined, b: Tile): boolean =>
  a?.type === b.type &&
  a.speed === b.speed &&
  dequal(a.set, b.set) &&
  CATALOG[b.type].properties.every((name) => propertyOf(a, name) === propertyOf(b, name)) &&
  DIRECTIONS.every(
    (side) => a[side].join() === b[side].join() && a[side].every((port) => a.portStreams?.[port] === b.portStreams?.[port]),
  );

/** Whether each change from one board to the next was a step to this solution. After any other, a nearer one may exist. */
export function keepsTo(solution: readonly Tile[], earlier: TileGrid, now: TileGrid): boolean {
  const wanted = gridOf(solution);
  const placed = [...now].filter(([id, tile]) => !isSameTile(earlier.get(id), tile));
  const removed = [...earlier].filter(([id]) => !now.has(id));
  return (
    placed.every(([id, tile]) => isSameTile(wanted.get(id), tile)) &&
    !removed.some(([id, tile]) => isSameTile(wanted.get(id), tile))
  );
}

/** The solution's tiles that the board lacks, from the In tiles onwards, and the player's tiles that the solution lacks. */
function differences({ grid }: EditableBoard, solution: readonly Tile[]): { missing: Tile[]; surplus: Tile[] } {
  const whole = gridOf([...[...grid.values()].filter(({ fixed }) => fixed), ...solution]);
  const flow = new Set([...whole.values()].filter(({ type }) => type === 'in'));
  for (const tile of flow) for (const port of [...tile.in, ...tile.out]) flow.add(linkedTile(whole, tile, port) ?? tile);
  return {
    missing: [...new Set([...flow, ...solution])].filter((tile) => !isSameTile(grid.get(cellId(tile)), tile)),
    surplus: [...grid.values()].filter((tile) => !whole.has(cellId(tile))),
  };
}

export function stepsLeft(editable: EditableBoard, solution: readonly Tile[]): number {
  const { missing, surplus } = differences(editable, solution);
  return missing.length + surplus.length;
}

/** One tile's worth of the way from the board to a solution. Nothing once it is there. */
export function nextHint(editable: EditableBoard, solution: readonly Tile[]): Offer | undefined {
  const { missing, surplus } = differences(editable, solution);
  const putting = (tile: Tile): Rebuild => ({
    kind: 'rebuild',
    cells: [],
    tiles: [withLabel(tile, editable.grid.get(cellId(tile))?.label)],
  });
  const left = missing.length + surplus.length - 1;
  const offer = (intent: Rebuild, tile: Tile, advice: string): Offer => ({
    intent,
    at: cellOf(tile),
    label: `${advice}. ${left > 0 ? `${counted(left, 'more step')} to a solution.` : 'That completes a solution.'}`,
  });

  const next = missing.find((tile) => 'changes' in decide(editable, putting(tile)));
  if (next) return offer(putting(next), next, adviceFor(next, editable.grid.get(cellId(next))));
  // A tile in the wrong place may be the only one of its type that the limits allow.
  const misplaced = missing.flatMap((tile) => {
    const present = editable.grid.get(cellId(tile));
    return present && present.type !== tile.type ? present : [];
  });
  const wrong = surplus[0] ?? misplaced[0];
  return wrong && offer({ kind: 'rebuild', cells: [cellOf(wrong)], tiles: [] }, wrong, `Remove the tile on ${cellName(wrong)}`);
}
