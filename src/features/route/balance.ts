import { counted, listed } from '../../base';
import {
  cellId,
  cellName,
  cellOf,
  decide,
  isPlainWire,
  linkedTile,
  operandOrderMatters,
  PORT_NAMES,
  portTowards,
  rebuildBetween,
  whyNotAffordable,
  withChanges,
  withPort,
  type Board,
  type Cell,
  type EditableBoard,
  type Offer,
  type Port,
  type Refusal,
  type Tile,
} from '../../model';
import { wiringOf } from '../../run';
import { pathOfLength, type PathRequest } from './paths';
import { courseBetween, LONGEST_ROUTE, TOO_LONG } from './route';

/** The in ports whose operands come before the last one, each with the cycles that it is early by. */
function earlyOperands(board: Board, cell: Cell): [Port, number][] | undefined {
  const coming = wiringOf(board)
    .get(cellId(cell))
    ?.operands?.filter(({ due }) => due < Infinity);
  if (!coming || coming.length < 2) return undefined;
  const last = Math.max(...coming.map(({ due }) => due));
  return coming.filter(({ due }) => due < last).map(({ port, due }) => [port, last - due]);
}

/** Lengthens the wires of a tile's early operands, so that all arrive together and keep their order. */
export function balance(board: Board, editable: EditableBoard, cell: Cell): Offer | Refusal {
  const tile = editable.grid.get(cellId(cell));
  if (!tile) return { refusal: `There is no tile on ${cellName(cell)}.` };
  const early = earlyOperands(board, tile);
  if (!early) return { refusal: 'This tile does not get two operands, so there is nothing to balance.' };
  if (early.length === 0) return { refusal: 'The operands of this tile arrive together already.' };
  const added = early.reduce((sum, [, cycles]) => sum + cycles, 0);
  const tooDear = whyNotAffordable(editable, new Map([['equal', added]]));
  if (tooDear) return { refusal: `Balancing takes ${counted(added, 'more Equal tile')}. ${tooDear}` };

  let after = editable;
  for (const [port, cycles] of early) {
    const longer = lengthened(after, cell, port, cycles);
    const aim = `delay the ${PORT_NAMES[port]} operand by ${counted(cycles, 'cycle')}`;
    if (longer === 'too long') return { refusal: `No wire can ${aim}. ${TOO_LONG}` };
    if (!longer) return { refusal: `No room was found to ${aim}.` };
    after = longer;
  }
  if (earlyOperands(board.withTiles([...after.grid.values()]), tile)?.length !== 0)
    return { refusal: 'Longer wires cannot bring these operands together: one comes round a loop, or through a slow tile.' };
  const delays = listed(early.map(([port, cycles]) => `${PORT_NAMES[port]} by ${counted(cycles, 'cycle')}`));
  return { intent: rebuildBetween(editable, after), at: cellOf(cell), label: `Delay ${delays}` };
}

/** A labelled tile stays where it is, since the wire is laid anew. */
const isMovableWire = (tile: Tile): boolean =>
  isPlainWire(tile) && !tile.fixed && !tile.label && tile.in.length === 1 && tile.out.length === 1;

/** From the nearest tile that does more than pass a value on, to this one. */
function wireInto({ grid }: EditableBoard, tile: Tile, port: Port): Tile[] {
  const wire = [tile];
  for (let from = linkedTile(grid, tile, port); from; from = linkedTile(grid, from, from.in[0]!)) {
    wire.push(from);
    if (from === tile || !isMovableWire(from)) break;
  }
  return wire.reverse();
}

function lengthened(editable: EditableBoard, cell: Cell, entry: Port, cycles: number): EditableBoard | 'too long' | undefined {
  const tile = editable.grid.get(cellId(cell))!;
  const wire = wireInto(editable, tile, entry);
  const head = wire[0]!;
  const length = wire.length - 1 + cycles;
  if (head === tile) return undefined;
  if (length > LONGEST_ROUTE) return 'too long';
  const exit = portTowards(head, wire[1]!)!;
  const closed = (end: Tile, port: Port): Tile =>
    end.fixed || end.type === 'custom' ? end : withPort(editable, end, port, undefined);
  const from = closed(head, exit);
  const to = closed(tile, entry);
  const cleared = withChanges(editable, [
    ...wire.slice(1, -1).map((piece) => ({ from: piece })),
    ...[from, to].map((end) => ({ from: end, to: end })),
  ]);

  const open = courseBetween(cleared, from, to);
  const keepsOrder = (port: Port): boolean =>
    !operandOrderMatters(tile) || tile.in.every((other) => other === entry || other < entry === other < port);
  const request: PathRequest = {
    ...open,
    exits: [exit, ...(head.type === 'custom' ? [] : open.exits)],
    entries: [entry, ...open.entries.filter((port) => keepsOrder(port) && port !== tile.properties.resetPort)],
  };
  const path = pathOfLength(request, length, wire.map(cellOf));
  const outcome = typeof path === 'string' ? undefined : decide(cleared, { kind: 'wire', path });
  return outcome && 'changes' in outcome ? withChanges(cleared, outcome.changes) : undefined;
}
