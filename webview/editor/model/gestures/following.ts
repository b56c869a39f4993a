import {
  cellId,
  cellOf,
  extended,
  minus,
  sameCell,
  shiftBy,
  throughFixedPorts,
  type Cell,
  type Intent,
} from '../../../../src/model';
import { linesBetween } from '../../../../src/scene';
import type { Edits } from '../state/edits';
import type { Following, Moving, Transform, Wiring } from './gesture';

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

/** What the gesture would do if it ended now. Its preview and its edit both come from here. */
export function intentOf(edits: Edits, gesture: Wiring | Moving): Wire | Transform | undefined {
  if (gesture.kind === 'wiring') return gesture.path.length > 1 ? wireAlong(edits, gesture.path) : undefined;
  const { cells, from, to, trail } = gesture;
  if (sameCell(from, to)) return undefined;
  if (trail && edits.editable.value?.grid.has(cellId(to))) return wireAlong(edits, trail);
  return { kind: 'transform', cells, by: shiftBy(minus(to, from)) };
}
