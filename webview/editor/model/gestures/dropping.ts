import { dropOnLink, dropOnWire, fitsInAWire, linkAt, wireOn, type Link } from '../../../../src/features';
import { cellOf, neighbour, newTile, retyping, type Cell, type Tile } from '../../../../src/model';
import type { EditorState } from '../state/editor-state';
import { workpieceOf } from '../state/workpiece';
import type { Opening, Plan, Target } from './gesture';
import { planFrom } from './moving';

/** A new tile of the type in hand. */
export function tileInHand({ edits, hand }: EditorState, cell: Cell): Tile | undefined {
  const editable = edits.editable.value;
  const tool = hand.tool.value;
  if (!editable || !tool || tool === 'hole') return undefined;
  const file = hand.part.value?.file;
  return file ? { ...newTile(cell, tool, { file }), portStreams: {} } : retyping(editable, tool)(newTile(cell, 'equal'));
}

/** Where the tile in hand would go into a wire. A click on a port changes the port, so only a tile that is carried aims at one. */
export function openingAt({ edits, hand }: EditorState, { cell, port }: Target, isCarried: boolean): Opening | undefined {
  const editable = edits.editable.value;
  const tool = hand.tool.value;
  if (!editable || !tool || tool === 'hole' || !fitsInAWire({ type: tool })) return undefined;
  if (port !== undefined && !isCarried) return undefined;
  const link: Link | undefined = port === undefined ? undefined : linkAt(editable.grid, cell, port);
  const wire = wireOn(editable, cell) ?? (link && wireOn(editable, neighbour(cell, port!)));
  if (wire) return tool === 'equal' ? undefined : { cell: cellOf(wire) };
  return link;
}

export function planOfDrop(state: EditorState, { cell, port }: Opening): Plan | undefined {
  const workpiece = workpieceOf(state);
  const tile = tileInHand(state, cell);
  if (!workpiece || !tile) return undefined;
  const dropped = { tile, streams: state.hand.part.value?.streams };
  if (port !== undefined) return planFrom('Put between these two', dropOnLink(workpiece, dropped, { cell, port }));
  const wire = wireOn(workpiece.editable, cell);
  return wire && planFrom('Put into this wire', dropOnWire(workpiece.editable, dropped, wire));
}
