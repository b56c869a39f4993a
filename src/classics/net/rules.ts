import { cellAt } from '../grid';
import { isTree } from '../network/loops';
import { countNonBlank, turned, type Network } from '../network/network';
import { readMove } from '../notation';
import { Random } from '../random';

export interface NetState extends Network {
  readonly locked: ReadonlySet<number>;
}

export const NET_MOVES = { anticlockwise: 2, half: 2, clockwise: 2, lock: 2, unlock: 2, jumble: 1 };

/** By the number of quarter turns anticlockwise, less one. */
export const TURNS = ['anticlockwise', 'half', 'clockwise'] as const;

export function play(state: NetState, move: string): NetState | undefined {
  const { layout, tiles, locked } = state;
  const [verb, x, y] = readMove(move, NET_MOVES);
  if (verb === 'jumble') {
    const random = new Random(String(x));
    return { ...state, tiles: tiles.map((tile, cell) => (locked.has(cell) ? tile : turned(tile, random.below(4)))) };
  }
  const cell = cellAt(layout, x, y);
  if (!verb || cell === undefined || locked.has(cell) !== (verb === 'unlock')) return undefined;
  if (verb === 'lock') return { ...state, locked: new Set(locked).add(cell) };
  if (verb === 'unlock') return { ...state, locked: new Set([...locked].filter((other) => other !== cell)) };
  return { ...state, tiles: tiles.with(cell, turned(tiles[cell]!, TURNS.indexOf(verb) + 1)) };
}

export function isSolved({ layout, tiles }: Network): boolean {
  return isTree(layout, tiles, Math.max(0, tiles.findIndex(Boolean)), countNonBlank(tiles));
}
