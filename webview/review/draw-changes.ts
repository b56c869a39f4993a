import type { Change } from '../../src/features';
import { cellId, cellsOf, gridOf, type Cell } from '../../src/model';
import type { Comparison, Side } from '../../src/protocol';
import {
  CELL_RADIUS,
  centreOf,
  drawBoard,
  drawGrid,
  noteCards,
  touches,
  ZOOM_FOR,
  type Box,
  type Ink,
  type Mark,
  type Painter,
  type Pen,
  type Scene,
} from '../../src/scene';

/** Each kind has a sign as well as a colour. */
export const LOOKS: Record<Change['kind'], { readonly ink: Ink; readonly sign: string }> = {
  added: { ink: 'stream', sign: '+' },
  removed: { ink: 'error', sign: '−' },
  moved: { ink: 'math', sign: '→' },
  changed: { ink: 'warning', sign: '~' },
};

export function sceneOf({ tiles, partFlows, notes, unreadable, shape }: Side): Scene {
  const grid = gridOf(tiles);
  const cards = noteCards(notes, (cell) => grid.has(cellId(cell)));
  return { grid, parts: new Map(partFlows), unreadable, notes: cards, isOnBoard: cellsOf(shape), faults: new Map() };
}

/** A change to a tile or a note, with its cell on each side that has it. */
export interface ListedChange {
  readonly kind: Change['kind'];
  readonly text: string;
  readonly from?: Cell;
  readonly to?: Cell;
}

interface Drawing {
  readonly scene: Scene;
  readonly changes: Comparison['changes'];
  readonly end: 'from' | 'to';
  readonly chosen: ListedChange | undefined;
}

/** One side of a comparison. The tiles that are the same on both recede. */
export function drawChanges(painter: Painter, { scene, changes, end, chosen }: Drawing, box: Box, zoom: number): void {
  drawGrid(painter, scene.isOnBoard, box, zoom);
  const marks: Mark[] = [];
  for (const [kind, { ink, sign }] of Object.entries(LOOKS)) {
    const cells = changes.flatMap((change) => (change.kind === kind && change[end]) || []).filter((cell) => touches(box, cell));
    const outlines = (pen: Pen): void => pen.hexagons(cells, CELL_RADIUS - 3);
    painter.shapes({ fill: ink, opacity: zoom < ZOOM_FOR.signs ? 1 : 0.14 }, outlines);
    painter.shapes({ stroke: ink, width: Math.max(3, 1.5 / zoom) }, outlines);
    const look = { fill: ink, text: 'background' } as const;
    if (zoom >= ZOOM_FOR.faces) for (const cell of cells) marks.push({ at: centreOf(cell), corner: 'top', look, sign });
  }
  const changed = gridOf(changes.flatMap((change) => change[end] ?? []));
  drawBoard(painter, { ...scene, marks, recedes: (tile) => changes.length > 0 && !changed.has(cellId(tile)) }, box, zoom);

  const cell = chosen && (chosen[end] ?? chosen.from ?? chosen.to);
  if (cell)
    painter.shapes({ stroke: 'text', width: Math.max(2, 2 / zoom), dashed: true }, (pen) =>
      pen.hexagons([cell], CELL_RADIUS + 4),
    );
}
