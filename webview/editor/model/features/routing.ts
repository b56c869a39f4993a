import { counted } from '../../../../src/base';
import { route, type PartView, type Workpiece } from '../../../../src/features';
import { cellId, cellOf, parseInteger, sameCell, type Cell } from '../../../../src/model';
import { placeAmongOperands } from '../gestures/following';
import type { Assisting } from '../gestures/gesture';
import { planFrom } from '../gestures/moving';

interface Ends {
  readonly from: Cell;
  readonly to: Cell;
  /** The cycles that are wanted, as typed. Without any, the shortest. */
  readonly delay?: string;
  readonly pinned?: boolean;
}

export function routing(workpiece: Workpiece, crossing: PartView | undefined, ends: Ends): Assisting {
  const { editable } = workpiece;
  const { from, to, delay = '', pinned } = ends;
  const base = {
    kind: 'assisting',
    at: to,
    verb: 'Lay Wire',
    pinned,
    aim: (cell: Cell, pins = false): Assisting => routing(workpiece, crossing, { ...ends, to: cellOf(cell), pinned: pins }),
    withDelay: (typed: string): Assisting => routing(workpiece, crossing, { ...ends, delay: typed }),
  } as const;
  if (sameCell(from, to) || !editable.grid.has(cellId(to)))
    return { ...base, proposal: undefined, label: 'Click the tile to route to, or move the cursor there.' };
  const cycles = delay.trim() === '' ? undefined : parseInteger(delay, 1);
  // A delay that cannot be had refuses the whole route, so that no other wire is laid in its place.
  const found = typeof cycles === 'string' ? { refusal: cycles } : route(workpiece, from, to, cycles, crossing);
  if ('refusal' in found) return { ...base, delay, proposal: found, label: '' };
  const heading = `${cycles === undefined ? 'Shortest:' : 'Exactly'} ${counted(found.cycles, 'cycle')}`;
  const remarks = [...found.remarks, ...placeAmongOperands(editable, found.path)];
  return { ...base, ...planFrom(heading, { ...found, remarks }), delay: String(found.cycles) };
}
