import type { Cell } from '../../src/board/hex';
import { tilesLeft } from '../../src/board/intent';
import { act, armed, cursor, workbench } from '../state';

/** The type stays in hand for as long as there are more of it. */
export function placeArmed(cell: Cell): void {
  const type = armed.value;
  if (!type || !act({ kind: 'place', cell, type })) return;
  cursor.value = cell;
  if (workbench.value && tilesLeft(workbench.value, type) === 0) armed.value = undefined;
}

export function moveTile(cell: Cell, to: Cell): void {
  if (act({ kind: 'move', cell, to })) cursor.value = to;
}
