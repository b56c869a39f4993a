import { drag, dropOnWire, fitsInAWire, linksOf, moveAlone, proposalText, wireOn, type Proposal } from '../../../../src/features';
import {
  cellId,
  cellName,
  linkedTile,
  minus,
  plus,
  portTowards,
  shiftBy,
  type EditableBoard,
  type Refusal,
  type Tile,
} from '../../../../src/model';
import type { EditorState } from '../state/editor-state';
import { workpieceOf } from '../state/workpiece';
import type { Moving, Plan } from './gesture';

export function planFrom(heading: string, proposal: Proposal | Refusal): Plan {
  if ('refusal' in proposal) return { proposal, label: '' };
  return { proposal: proposal.intent, label: proposalText(heading, proposal), warns: proposal.warnings.length > 0 };
}

export const goesAlone = ({ alone, isAltHeld }: Moving): boolean => alone || !!isAltHeld;

function loneTile({ grid }: EditableBoard, { cells }: Moving): Tile | undefined {
  const tile = cells.length === 1 ? grid.get(cellId(cells[0]!)) : undefined;
  return tile?.fixed ? undefined : tile;
}

/** A tile that is dragged onto another is wired to it. It pushes a piece of wire, or a tile that it is linked to, aside instead. */
export function wiresItsTarget(editable: EditableBoard, gesture: Moving): boolean {
  const { grid } = editable;
  const tile = loneTile(editable, gesture);
  const target = grid.get(cellId(gesture.to));
  if (!tile || !target || !gesture.trail || goesAlone(gesture)) return false;
  if (wireOn(editable, target)) return !fitsInAWire(tile) && linksOf(grid, tile).length === 0;
  const port = portTowards(tile, target);
  return port === undefined || !linkedTile(grid, tile, port);
}

export function planOfMove(state: EditorState, gesture: Moving): Plan | undefined {
  const workpiece = workpieceOf(state);
  if (!workpiece) return undefined;
  const { editable } = workpiece;
  const { cells, from, to } = gesture;
  const shift = minus(to, from);
  if (goesAlone(gesture)) return planFrom(`Move to ${cellName(to)} without wires`, moveAlone(editable, cells, shift));

  const tile = loneTile(editable, gesture);
  const wire = tile && fitsInAWire(tile) && linksOf(editable.grid, tile).length === 0 && wireOn(editable, plus(tile, shift));
  if (wire)
    return planFrom('Put into this wire', dropOnWire(editable, { tile, from: tile, streams: editable.partStreams(tile) }, wire));
  const plan = planFrom(`Move to ${cellName(to)}`, drag(workpiece, cells, shift));
  return { ...plan, asked: { kind: 'transform', cells, by: shiftBy(shift) } };
}
