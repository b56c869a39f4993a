import { capitalised, listed } from '../../../../src/base';
import { drag, dropOnWire, fitsInAWire, linksOf, moveAlone, proposalText, wireOn, type Proposal } from '../../../../src/features';
import {
  cellId,
  cellName,
  linkedTile,
  minus,
  portTowards,
  transformedCell,
  type Cell,
  type EditableBoard,
  type Refusal,
  type Tile,
  type Transform,
} from '../../../../src/model';
import type { EditorState } from '../state/editor-state';
import { workpieceOf } from '../state/workpiece';
import type { Moving, Plan } from './gesture';

export function planFrom(heading: string, proposal: Proposal | Refusal): Plan {
  if ('refusal' in proposal) return { proposal, label: '' };
  return { proposal: proposal.intent, label: proposalText(heading, proposal), warns: proposal.warnings.length > 0 };
}

export const goesAlone = ({ alone, isAltHeld }: Moving): boolean => alone || !!isAltHeld;

export const transformOf = ({ from, to, turn }: Moving): Transform => ({
  mirror: false,
  turns: 0,
  ...turn,
  pivot: from,
  shift: minus(to, from),
});

function headingOf(to: Cell, { mirror, turns, shift }: Transform): string {
  const steps = [
    ...(mirror ? ['mirror'] : []),
    ...(turns > 0 ? [`rotate by ${60 * (turns > 3 ? turns - 6 : turns)}°`] : []),
    ...(shift.q !== 0 || shift.r !== 0 ? [`move to ${cellName(to)}`] : []),
  ];
  return capitalised(listed(steps));
}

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
  const { cells, to } = gesture;
  const by = transformOf(gesture);
  const heading = headingOf(to, by);
  if (goesAlone(gesture)) return planFrom(`${heading} without wires`, moveAlone(editable, cells, by));

  const tile = loneTile(editable, gesture);
  const wire =
    tile && fitsInAWire(tile) && linksOf(editable.grid, tile).length === 0 && wireOn(editable, transformedCell(tile, by));
  if (wire)
    return planFrom('Put into this wire', dropOnWire(editable, { tile, from: tile, streams: editable.partStreams(tile) }, wire));
  const plan = planFrom(heading, drag(workpiece, cells, by));
  return { ...plan, asked: { kind: 'transform', cells, by } };
}
