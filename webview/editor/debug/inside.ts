import { computed } from '@preact/signals';
import { cellOf, type Cell } from '../../../src/model';
import type { BoardView } from '../../../src/protocol';
import { samePath, type Path } from '../../../src/run';
import { chosenCamera, type Camera } from '../../shared/camera';
import { send } from '../../shared/host';
import { showSelected } from '../selection';
import { armed, board, frame } from '../state';

/** The custom tiles around the board in view. */
export const inside = computed((): Path => board.value?.inside.map(cellOf) ?? []);

export const isUnderWay = computed(() => !!frame.value && frame.value.cycle > 0);

export const pathTo = (cell: Cell): Path => [...inside.value, cellOf(cell)];

export const enter = (cell: Cell): void => send({ kind: 'enter', path: pathTo(cell) });

/** Goes out to the board that lies within so many custom tiles. */
export const leaveTo = (depth: number): void => send({ kind: 'enter', path: inside.value.slice(0, depth) });

/** By depth, so that each outer board is found as it was left. */
const cameras: (Camera | undefined)[] = [];

export function takeBoard(view: BoardView): void {
  const from = board.value?.inside;
  const to = view.inside;
  board.value = view;
  if (!from || samePath(from, to)) return;
  cameras[from.length] = chosenCamera.value;
  const left = from[to.length];
  chosenCamera.value = left && cameras[to.length];
  armed.value = undefined;
  showSelected(left ?? view.tiles[0] ?? { q: 0, r: 0 }, []);
}
