import {
  cellId,
  neighbour,
  newTile,
  opposite,
  PORTS,
  spiral,
  stepsBetween,
  stepsFromOrigin,
  type Cell,
  type Port,
  type Tile,
  type TileType,
} from '../../model';
import type { Dice } from './dice';
import { operandsOf, type Expression } from './expression';

// This does not use the solver, so that the solver can get better without changing any game.

interface Piece {
  readonly tile: Tile & { readonly in: Port[]; readonly out: Port[] };
  /** The input that it carries, and how many cycles after its In tile. */
  readonly carries?: string;
  readonly time: number;
}

export interface Grown {
  /** The In and Out tiles are fixed. */
  readonly tiles: readonly Tile[];
  /** The cycles from an In tile to the Out tile. */
  readonly delay: number;
}

const depthOf = (expression: Expression): number => Math.max(-1, ...operandsOf(expression).map(depthOf)) + 1;

/**
 * Grows a board that computes an expression, by a greedy random walk from an Out tile on the rim back to the sources. Each
 * tile is laid for a value at a time, and its operands for one cycle earlier, so they arrive in step by construction.
 * It never backs up: it gives nothing if it gets stuck, and the caller tries again.
 */
export function grow(dice: Dice, expression: Expression, radius: number): Grown | undefined {
  const pieces = new Map<number, Piece>();
  const sources = new Map<string, Cell>();
  const start = dice.pick(
    [...spiral({ q: 0, r: 0 }, radius)].filter((cell) => stepsFromOrigin(cell) === radius && 2 * cell.q + cell.r > 0),
  );

  function put(cell: Cell, time: number, type: TileType, properties: Tile['properties'], carries?: string): Piece {
    const piece = { tile: { ...newTile(cell, type, properties), in: [], out: [], fixed: 'stream' in properties }, time, carries };
    pieces.set(cellId(cell), piece);
    return piece;
  }

  /** Gives a tile its next operand, from a neighbour that has the value at this time. */
  function feed({ tile }: Piece, part: Expression, time: number, isLast: boolean): boolean {
    const stream = part.kind === 'input' ? part.stream : undefined;
    const source = stream === undefined ? undefined : sources.get(stream);
    // Operands count in port order.
    const ports = PORTS.filter((port) => port > (tile.in.at(-1) ?? -1) && (isLast || port < 5) && !tile.out.includes(port));
    function link(port: Port, { tile: other }: Piece): true {
      tile.in.push(port);
      other.out.push(opposite(port));
      return true;
    }
    for (const port of stream ? ports : []) {
      const other = pieces.get(cellId(neighbour(tile, port)));
      if (other?.carries === stream && other?.time === time) return link(port, other);
    }

    const isOpen = (cell: Cell): boolean =>
      stepsFromOrigin(cell) <= radius && !pieces.has(cellId(cell)) && (!source || stepsBetween(cell, source) <= time);
    const appeal = (port: Port): number => stepsBetween(neighbour(tile, port), start) + 2 * dice.draw() - (isLast ? 0 : port / 2);
    const open = ports.filter((port) => isOpen(neighbour(tile, port))).map((port) => ({ port, appeal: appeal(port) }));
    if (open.length === 0) return false;
    const { port } = open.reduce((best, other) => (other.appeal > best.appeal ? other : best));
    const cell = neighbour(tile, port);

    const operands = operandsOf(part);
    // Computing early spreads the In tiles out. Beside a constant it would only waste wire.
    const mayBeEarly = operands.length === 2 && operands.every(({ kind }) => kind !== 'constant');
    if (time > depthOf(part) && !(mayBeEarly && dice.draw() < 0.35)) {
      const wire = put(cell, time, 'equal', {}, stream);
      return link(port, wire) && feed(wire, part, time - 1, true);
    }
    if (part.kind === 'constant') return link(port, put(cell, time, 'constant', { value: part.value }));
    if (part.kind === 'input') {
      sources.set(part.stream, cell);
      return link(port, put(cell, time, 'in', { stream }, stream));
    }
    const piece = part.kind === 'total' ? put(cell, time, 'plus', { keep: true }) : put(cell, time, part.type, {});
    const lagOf = (operand: Expression): number => (operand.kind === 'input' ? operand.lag : 0);
    return (
      link(port, piece) &&
      operands.every((operand, index) => feed(piece, operand, time - 1 + lagOf(operand), index === operands.length - 1))
    );
  }

  const delay = Math.max(depthOf(expression) + 2, 2 * radius - 1) + dice.between(0, 1);
  if (!feed(put(start, delay, 'out', { stream: 'X' }), expression, delay - 1, true)) return undefined;
  return { delay, tiles: [...pieces.values()].map(({ tile }) => ({ ...tile, out: tile.out.toSorted() })) };
}
