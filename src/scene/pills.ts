import { cellId, isValid, NA, type Cell, type Tile } from '../model';
import type { LastWrite } from '../run';
import { centreOf, shifted, type Point } from './geometry';
import { shortValue } from './labels';
import type { Ink, Painter } from './painter';
import type { Scene } from './scene';

export interface Pill {
  readonly at: Point;
  readonly text: string;
}

const WIDEST_REACH = 15;
export const VALUE_PILL = { ink: 'live', text: 'liveText', size: 11 } as const;
const PAST_PILL = { ink: 'background', text: 'faint', size: 11 } as const;

/** Short labels, each on a thick line with round ends. */
export function drawPills(
  painter: Painter,
  pills: readonly Pill[],
  { ink, text, size }: { ink: Ink; text: Ink; size: number },
): void {
  painter.shapes({ stroke: ink, width: size + 3 }, (pen) => {
    for (const pill of pills) {
      const reach = Math.min(WIDEST_REACH, pill.text.length * size * 0.29 - 1.5);
      pen.line(shifted(pill.at, -reach, 0), shifted(pill.at, reach, 0));
    }
  });
  for (const pill of pills)
    painter.text(pill.text, pill.at, { ink: text, size, bold: ink !== 'background', maxWidth: 2 * WIDEST_REACH + 9 });
}

const valuePoint = (cell: Cell): Point => shifted(centreOf(cell), 0, 17);

export function isOnValue(cell: Cell, { x, y }: Point): boolean {
  const centre = valuePoint(cell);
  return Math.abs(x - centre.x) <= WIDEST_REACH && Math.abs(y - centre.y) <= (VALUE_PILL.size + 3) / 2;
}

export function drawValues(painter: Painter, tiles: readonly Tile[], valueOn: (tile: Tile) => number): void {
  const pills = tiles
    .filter((tile) => isValid(valueOn(tile)))
    .map((tile) => ({ at: valuePoint(tile), text: shortValue(valueOn(tile)) }));
  drawPills(painter, pills, VALUE_PILL);
}

/** What an Out tile shows, dimmed, while it has no value. */
export function pastValueOn({ valueOn, lastWrites }: Pick<Scene, 'valueOn' | 'lastWrites'>, tile: Tile): LastWrite | undefined {
  return tile.type !== 'out' || isValid(valueOn?.(tile) ?? NA) ? undefined : lastWrites?.get(cellId(tile));
}

/** While the tiles observe, they show no values of their own, so every Out tile shows its last. */
export function drawPastValues(painter: Painter, tiles: readonly Tile[], scene: Scene): void {
  const shown = scene.phase?.name === 'observe' ? { lastWrites: scene.lastWrites } : scene;
  const pills = tiles.flatMap((tile) => {
    const past = pastValueOn(shown, tile);
    return past ? { at: valuePoint(tile), text: shortValue(past.value) } : [];
  });
  drawPills(painter, pills, PAST_PILL);
}
