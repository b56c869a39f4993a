import { CATALOG } from '../board/catalog';
import { cellId, cellName, cellOf, DIRECTIONS, PORT_NAMES } from '../board/hex';
import { gridOf, linkedTile, propertyOf, type Tile } from '../board/tile';
import { valueText } from '../board/value';
import { counted, listed } from '../board/words';
import { decide } from '../intent/decide';
import type { Offer, Rebuild } from '../intent/rebuild';
import type { Workbench } from '../intent/workbench';
import { kindKey } from './program';

const isSame = (a: Tile | undefined, b: Tile): boolean =>
  !!a &&
  kindKey(a) === kindKey(b) &&
  a.properties.resetPort === b.properties.resetPort &&
  DIRECTIONS.every((side) => a[side].join() === b[side].join());

/** The solution's tiles that the board lacks, from the In tiles onwards, and the player's tiles that the solution lacks. */
function differences({ grid }: Workbench, solution: readonly Tile[]): { missing: Tile[]; surplus: Tile[] } {
  const whole = gridOf([...[...grid.values()].filter(({ fixed }) => fixed), ...solution]);
  const flow = new Set([...whole.values()].filter(({ type }) => type === 'in'));
  for (const tile of flow) for (const port of [...tile.in, ...tile.out]) flow.add(linkedTile(whole, tile, port) ?? tile);
  return {
    missing: [...new Set([...flow, ...solution])].filter((tile) => !isSame(grid.get(cellId(tile)), tile)),
    surplus: [...grid.values()].filter((tile) => !whole.has(cellId(tile))),
  };
}

export function stepsLeft(bench: Workbench, solution: readonly Tile[]): number {
  const { missing, surplus } = differences(bench, solution);
  return missing.length + surplus.length;
}

/** One tile's worth of the way from the board to a solution. Nothing once it is there. */
export function nextHint(bench: Workbench, solution: readonly Tile[]): Offer | undefined {
  const { missing, surplus } = differences(bench, solution);
  const putting = (tile: Tile): Rebuild => ({ kind: 'rebuild', cells: [], tiles: [tile] });
  const left = missing.length + surplus.length - 1;
  const offer = (intent: Rebuild, tile: Tile, advice: string): Offer => ({
    intent,
    at: cellOf(tile),
    label: `${advice}. ${left > 0 ? `${counted(left, 'more step')} to a solution.` : 'That completes a solution.'}`,
  });

  const next = missing.find((tile) => 'changes' in decide(bench, putting(tile)));
  if (next) return offer(putting(next), next, adviceFor(next, bench.grid.get(cellId(next))));
  // A tile in the wrong place may be the only one of its type that the limits allow.
  const misplaced = missing.flatMap((tile) =>
    [bench.grid.get(cellId(tile)) ?? []].flat().filter(({ type }) => type !== tile.type),
  );
  const [wrong] = [...surplus, ...misplaced];
  return wrong && offer({ kind: 'rebuild', cells: [cellOf(wrong)], tiles: [] }, wrong, `Remove the tile on ${cellName(wrong)}`);
}

function adviceFor(tile: Tile, present: Tile | undefined): string {
  const { title } = CATALOG[tile.type];
  const name = tile.type === 'constant' ? `${title} ${valueText(propertyOf(tile, 'value'))}` : title;
  const sides = DIRECTIONS.flatMap((side) =>
    tile[side].length > 0 ? `${side} ${listed(tile[side].map((port) => PORT_NAMES[port]))}` : [],
  );
  const start = present ? `Make the tile on ${cellName(tile)} ${name}` : `Put ${name} on ${cellName(tile)}`;
  return `${start}: ${sides.join(', ')}`;
}
