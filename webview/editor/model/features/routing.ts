import { counted } from '../../../../src/base';
import { route } from '../../../../src/features';
import {
  cellId,
  cellOf,
  linkedTile,
  operandOrderMatters,
  parseInteger,
  PORT_NAMES,
  portTowards,
  sameCell,
  type Cell,
  type EditableBoard,
} from '../../../../src/model';
import type { Assisting } from '../gestures/gesture';

interface Ends {
  readonly from: Cell;
  readonly to: Cell;
  /** The cycles that are wanted, as typed. Without any, the shortest. */
  readonly delay?: string;
  readonly pinned?: boolean;
}

export function routing(editable: EditableBoard, ends: Ends): Assisting {
  const { from, to, delay = '', pinned } = ends;
  const base = {
    kind: 'assisting',
    at: to,
    verb: 'Lay Wire',
    pinned,
    aim: (cell: Cell, pins = false): Assisting => routing(editable, { ...ends, to: cellOf(cell), pinned: pins }),
    withDelay: (typed: string): Assisting => routing(editable, { ...ends, delay: typed }),
  } as const;
  if (sameCell(from, to) || !editable.grid.has(cellId(to)))
    return { ...base, proposal: undefined, label: 'Click the tile to route to, or move the cursor there.' };
  const cycles = delay.trim() === '' ? undefined : parseInteger(delay, 1);
  // A delay that cannot be had refuses the whole route, so that no other wire is laid in its place.
  const found = typeof cycles === 'string' ? { refusal: cycles } : route(editable, from, to, cycles);
  if ('refusal' in found) return { ...base, delay, proposal: found, label: '' };
  const { path } = found;
  const length = `${cycles === undefined ? 'Shortest:' : 'Exactly'} ${counted(path.length - 1, 'cycle')}`;
  const label = `${length} · ${counted(path.length - 2, 'Equal tile')}${placeAmongOperands(editable, path)}`;
  return { ...base, delay: String(path.length - 1), proposal: { kind: 'wire', path }, label };
}

function placeAmongOperands({ grid }: EditableBoard, path: readonly Cell[]): string {
  const tile = grid.get(cellId(path.at(-1)!))!;
  const port = portTowards(tile, path.at(-2)!)!;
  const others = tile.in.filter((other) => linkedTile(grid, tile, other));
  if (!operandOrderMatters(tile) || others.length === 0) return '';
  return ` · arrives on ${PORT_NAMES[port]} as operand ${others.filter((other) => other < port).length + 1}`;
}
