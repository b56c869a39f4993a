import { cellId, type Cell } from '../../../../src/model';
import { cellAt, centreOf, isOnValue, portAt, type Point } from '../../../../src/scene';
import type { EditorState } from '../state/editor-state';
import type { Boxing, Target } from './gesture';

export function targetAt(state: EditorState, at: Point): Target {
  const point = state.camera.toScene(at);
  const cell = cellAt(point);
  const tile = state.edits.editable.value?.grid.get(cellId(cell));
  if (!tile) return { cell };
  // Peeking, so that a run does not repaint what is drawn under the pointer.
  const scene = state.scenes.live.peek();
  if (scene && isOnValue(scene, tile, point, state.camera.viewpoint.value.zoom)) return { cell, tile, onValue: true };
  return { cell, tile, port: tile.fixed || state.board.isInsidePart.value ? undefined : portAt(cell, point) };
}

/** The cells of all tiles, readable or not. */
export function occupiedCells({ edits }: EditorState): Cell[] {
  const editable = edits.editable.value;
  return editable ? [...editable.grid.values(), ...editable.unreadable.values()] : [];
}

const isBetween = (value: number, a: number, b: number): boolean => value >= Math.min(a, b) && value <= Math.max(a, b);

/** What is selected if the box ends here. */
export function boxedCells(state: EditorState, { from, to, adding }: Boxing): Cell[] {
  const isBoxed = ({ x, y }: Point): boolean => isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y);
  const boxed = occupiedCells(state).filter((cell) => isBoxed(centreOf(cell)));
  return adding ? state.selection.including(boxed) : boxed;
}
