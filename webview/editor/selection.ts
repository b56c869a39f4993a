import { batch, computed, signal } from '@preact/signals';
import { cellOf, gridOf, isTile, occupantsOf, sameCell, type Cell, type Occupant } from '../../src/model';
import { boxAround, centreOf, distance } from '../../src/scene';
import { savedView, send } from '../shared/host';
import { workbench } from './editing';

export const cursor = signal<Cell>(savedView.cursor ?? { q: 0, r: 0 });
/** Each cell once. */
const chosen = signal<readonly Cell[]>([]);

const standingOn = (cells: readonly Cell[]): Occupant[] => (workbench.value ? occupantsOf(workbench.value, cells) : []);

/** What stands on the selected cells now. */
export const selection = computed(() => standingOn(chosen.value));

export const isSelected = (cell: Cell): boolean => selection.value.some((other) => sameCell(other, cell));

export const selectionWith = (cells: readonly Cell[]): Cell[] => [...gridOf([...selection.value, ...cells]).values()];

/** What keys, commands and the property pane act on: the selection, or else the cell under the cursor. */
export const targets = computed((): readonly Cell[] => (selection.value.length > 0 ? selection.value : [cursor.value]));

export const targetTiles = computed(() =>
  (selection.value.length > 0 ? selection.value : standingOn([cursor.value])).filter(isTile),
);

/** Sets the cursor and the selection, without a word to the text editor. */
export function showSelected(at: Cell, cells: readonly Cell[]): void {
  batch(() => {
    cursor.value = cellOf(at);
    chosen.value = cells;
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
  moveCursor(cell, isSelected(cell) ? selection.value.filter((other) => !sameCell(other, cell)) : selectionWith([cell]));
}
