import { counted, grouped } from '../../../../src/base';
import {
  cellId,
  cellOf,
  extended,
  gridOf,
  linkedTile,
  operandOrderMatters,
  PORT_NAMES,
  portTowards,
  sameCell,
  throughFixedPorts,
  tilesLeft,
  type Cell,
  type EditableBoard,
  type Intent,
} from '../../../../src/model';
import { linesBetween } from '../../../../src/scene';
import type { EditorState } from '../state/editor-state';
import type { Edits } from '../state/edits';
import type { Following, Moving, Plan, Wiring } from './gesture';
import { goesAlone, planOfMove, transformOf, wiresItsTarget } from './moving';

type Wire = Extract<Intent, { kind: 'wire' }>;

function wireAlong(edits: Edits, path: readonly Cell[]): Wire {
  const editable = edits.editable.value;
  return { kind: 'wire', path: editable ? throughFixedPorts(editable, path) : path };
}

/** Extends a path to a cell. Cells that the pointer skipped are filled in by the line that can be wired and disturbs fewest tiles. */
function drawnTo(edits: Edits, path: readonly Cell[], cell: Cell): readonly Cell[] {
  const editable = edits.editable.value;
  const last = path.at(-1);
  if (!editable || !last || path.slice(1).some((other) => sameCell(other, cell))) return extended(path, cell);
  const cost = (way: readonly Cell[]): number => {
    const wire = wireAlong(edits, way);
    if ('refusal' in edits.outcomeOf(wire)) return Number.MAX_VALUE;
    return wire.path.length + way.filter((step) => editable.grid.has(cellId(step))).length;
  };
  const ways = linesBetween(last, cell).map((line) => line.reduce(extended, path));
  return ways.reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

/** Takes a gesture on to a cell. Gives the same object if that changes nothing. */
export function followedTo(edits: Edits, gesture: Following, cell: Cell): Following {
  switch (gesture.kind) {
    case 'wiring': {
      const path = drawnTo(edits, gesture.path, cell);
      return path === gesture.path ? gesture : { ...gesture, path };
    }
    case 'moving':
      if (sameCell(gesture.to, cell)) return gesture;
      return { ...gesture, to: cellOf(cell), trail: gesture.trail && drawnTo(edits, gesture.trail, cell) };
    case 'assisting':
      return gesture.aim && !sameCell(gesture.at, cell) ? gesture.aim(cell) : gesture;
  }
}

export const startOf = (gesture: Wiring | Moving): Cell => (gesture.kind === 'wiring' ? gesture.path[0]! : gesture.from);

export const endOf = (gesture: Wiring | Moving): Cell => (gesture.kind === 'wiring' ? gesture.path.at(-1)! : gesture.to);

/** Which operand a new wire becomes, where that matters. */
export function placeAmongOperands({ grid }: EditableBoard, path: readonly Cell[]): string[] {
  const tile = grid.get(cellId(path.at(-1)!));
  const port = tile && portTowards(tile, path.at(-2)!);
  if (!tile || port === undefined) return [];
  const others = tile.in.filter((other) => other !== port && linkedTile(grid, tile, other));
  if (!operandOrderMatters(tile) || others.length === 0) return [];
  return [`arrives on ${PORT_NAMES[port]} as operand ${others.filter((other) => other < port).length + 1}`];
}

function planOfWire(editable: EditableBoard, edits: Edits, path: readonly Cell[]): Plan {
  const proposal = wireAlong(edits, path);
  const laid = gridOf(proposal.path.filter((cell) => !editable.grid.has(cellId(cell)))).size;
  const left = tilesLeft(editable, 'equal') - laid;
  const cost = laid === 0 ? '' : ` · ${counted(laid, 'Equal tile')}${left < Infinity ? `, leaving ${grouped(left)}` : ''}`;
  return {
    proposal,
    label: [`Delay ${counted(proposal.path.length - 1, 'cycle')}${cost}`, ...placeAmongOperands(editable, proposal.path)].join(
      ' · ',
    ),
  };
}

export function planOf(state: EditorState, gesture: Following): Plan {
  if (gesture.kind === 'assisting') return gesture;
  const { edits } = state;
  const editable = edits.editable.value;
  const hint =
    gesture.kind === 'wiring'
      ? 'Wiring'
      : goesAlone(gesture)
        ? 'Moving without wires (M brings them)'
        : 'Moving (Alt or Shift+D leaves the wires)';
  const waiting = { proposal: undefined, label: `${hint}: Enter finishes, Esc cancels` };
  if (!editable) return waiting;
  if (gesture.kind === 'wiring') return gesture.path.length > 1 ? planOfWire(editable, edits, gesture.path) : waiting;
  const { mirror, turns } = transformOf(gesture);
  if (sameCell(gesture.from, gesture.to) && !mirror && turns === 0) return waiting;
  if (gesture.trail && wiresItsTarget(editable, gesture)) return planOfWire(editable, edits, gesture.trail);
  const plan = planOfMove(state, gesture) ?? waiting;
  // A turn may have begun this move, and then nothing has said yet how it ends.
  return sameCell(gesture.from, gesture.to) ? { ...plan, label: `${plan.label}\nEnter finishes, Esc cancels` } : plan;
}
