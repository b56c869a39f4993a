import { counted, listed, type Job } from '../../base';
import {
  Board,
  cellAfter,
  cellId,
  cellName,
  cellOf,
  PORT_NAMES,
  whyNotAffordable,
  withChanges,
  type Cell,
  type EditableBoard,
  type Offer,
  type Port,
  type Refusal,
  type TileChange,
} from '../../model';
import { tracingWires } from '../../run';
import { stretch, TOO_LONG } from '../rearrange/stretch';

/** The in ports whose operands come before the last one, each with the cycles that it is early by. */
function* earlyOperands(board: Board, cell: Cell): Job<[Port, number][] | undefined> {
  const wiring = yield* tracingWires(board);
  const coming = wiring.get(cellId(cell))?.operands?.filter(({ due }) => due < Infinity);
  if (!coming || coming.length < 2) return undefined;
  const last = Math.max(...coming.map(({ due }) => due));
  return coming.filter(({ due }) => due < last).map(({ port, due }) => [port, last - due]);
}

/** Lengthens the wires of a tile's early operands, so that all arrive together and keep their order. */
export function* balance(board: Board, editable: EditableBoard, cell: Cell): Job<Offer | Refusal> {
  const tile = editable.grid.get(cellId(cell));
  if (!tile) return { refusal: `There is no tile on ${cellName(cell)}.` };
  const early = yield* earlyOperands(board, tile);
  if (!early) return { refusal: 'This tile does not get two operands, so there is nothing to balance.' };
  if (early.length === 0) return { refusal: 'The operands of this tile arrive together already.' };
  const added = early.reduce((sum, [, cycles]) => sum + cycles, 0);
  const tooDear = whyNotAffordable(editable, new Map([['equal', added]]));
  if (tooDear) return { refusal: `Balancing takes ${counted(added, 'more Equal tile')}. ${tooDear}` };

  const delays = listed(early.map(([port, cycles]) => `${PORT_NAMES[port]} by ${counted(cycles, 'cycle')}`));
  yield;
  const stretched = stretch(
    { editable, marked: [] },
    early.map(([port, cycles]) => ({ link: { cell: tile, port }, cycles })),
  );
  if ('refusal' in stretched)
    return { refusal: stretched.refusal === TOO_LONG ? TOO_LONG : `No room was found to delay ${delays}.` };
  const { intent, remarks } = stretched;
  const at = cellAfter(intent.changes, cell);
  yield;
  const stillEarly = yield* earlyOperands(boardAfter(board, editable, intent.changes), at);
  if (stillEarly?.length !== 0)
    return { refusal: 'Longer wires cannot bring these operands together: one comes round a loop, or through a slow tile.' };
  return { intent, at: cellOf(cell), label: [`Delay ${delays}`, ...remarks].join(' · ') };
}

/** A custom tile that has moved takes its part along. */
function boardAfter(board: Board, editable: EditableBoard, changes: readonly TileChange[]): Board {
  const parts = new Map<number, Board>();
  for (const tile of board.tiles) {
    const part = board.partOf(tile);
    if (part) parts.set(cellId(cellAfter(changes, tile)), part);
  }
  return new Board([...withChanges(editable, changes).grid.values()], parts);
}
