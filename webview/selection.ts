import { batch, computed, signal } from '@preact/signals';
import { cellId, cellOf, type Cell } from '../src/board/hex';
import { gridOf } from '../src/board/tile';
import { occupantOf } from '../src/intent/workbench';
import { boxAround, centreOf, distance } from '../src/scene/geometry';
import { workbench } from './editing';
import { savedView, send } from './host';

export const cursor = signal<Cell>(savedView.cursor ?? { q: 0, r: 0 });
const chosen = signal<readonly Cell[]>([]);

/** The selected cells that still hold a tile, by `cellId`. */
export const selection = computed(() => {
  const bench = workbench.value;
  return gridOf(bench ? chosen.value.filter((cell) => occupantOf(bench, cell)) : []);
});

/** What keys, commands and the property pane act on: the selection, or else the cell under the cursor. */
export const targets = computed((): Cell[] => (selection.value.size > 0 ? [...selection.value.values()] : [cursor.value]));

export const targetTiles = computed(() => {
  const grid = workbench.value?.grid;
  return targets.value.map((cell) => grid?.get(cellId(cell))).filter((tile) => !!tile);
});

/** Sets the cursor and the selection, without a word to the text editor. */
export function showSelected(at: Cell, cells: readonly Cell[]): void {
  batch(() => {
    cursor.value = cellOf(at);
    chosen.value = cells.map(cellOf);
  });
}

export function moveCursor(to: Cell, cells: readonly Cell[] = []): void {
  showSelected(to, cells);
  send({ kind: 'revealLine', cell: cursor.value });
}

/** The cursor goes to the middlemost tile, about which the selection turns. */
export function select(cells: readonly Cell[]): void {
  const { left, top, right, bottom } = boxAround(cells);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const distances = cells.map((cell) => distance(centreOf(cell), middle));
  moveCursor(cells[distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity))] ?? cursor.value, cells);
}

export function toggleSelected(cell: Cell): void {
  const cells = new Map(selection.value);
  if (!cells.delete(cellId(cell))) cells.set(cellId(cell), cell);
  moveCursor(cell, [...cells.values()]);
}
