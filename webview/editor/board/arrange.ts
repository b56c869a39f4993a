import { batch } from '@preact/signals';
import {
  occupantOf,
  paste,
  tilesLeft,
  transformedCell,
  type Cell,
  type Intent,
  type Pasting,
  type Refusal,
  type TileType,
} from '../../../src/model';
import { reveal } from '../../shared/camera';
import { act, editPuzzle, workbench } from '../editing';
import { placement } from '../parts/parts';
import { cursor, moveCursor, select, selection, targets, targetTiles } from '../selection';
import { armed, tell } from '../state';

/** The type stays in hand for as long as there are more of it. */
export function useArmed(cell: Cell): void {
  const type = armed.value;
  if (type === 'hole') return editPuzzle({ kind: 'toggleHole', cell });
  if (!type || !act(placement(cell, type))) return;
  moveCursor(cell);
  if (workbench.value && tilesLeft(workbench.value, type) === 0) armed.value = undefined;
}

export function placeOrChange(type: TileType): void {
  const editable = workbench.value;
  const cells = targets.value;
  act(
    editable && cells.some((cell) => occupantOf(editable, cell))
      ? { kind: 'setType', cells, type }
      : { kind: 'place', cell: cursor.value, type },
  );
}

/** The cursor and the selection go with the tiles. */
export function transform(intent: Extract<Intent, { kind: 'transform' }>): void {
  const wasSelected = selection.value.length > 0;
  batch(() => {
    const moved = act(intent)
      ?.map(({ to }) => to)
      .filter((to) => !!to);
    if (moved) moveCursor(transformedCell(cursor.value, intent.by), wasSelected ? moved : []);
  });
}

/** Selects the copies, ready to be dragged on. */
export function putDown(pasting: Pasting | Refusal): void {
  if ('refusal' in pasting) return tell(pasting.refusal);
  if (!act(pasting.intent)) return;
  select(pasting.copies);
  reveal(cursor.value);
}

export function duplicate(): void {
  if (targetTiles.value.length === 0) tell('No tile is selected.');
  else if (workbench.value) putDown(paste(workbench.value, targetTiles.value));
}
