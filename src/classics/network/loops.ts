import { range } from '../grid';
import { joinedTo, reachedFrom, WALL, type NetworkLayout } from './network';

/** The cells on closed loops, and on the ways between them: what is left when dead ends are cut off until there is none. */
export function loopCells(layout: NetworkLayout, tiles: ArrayLike<number>): number[] {
  const cells = range(tiles.length);
  const joined = cells.map((cell) =>
    range(4)
      .map((way) => joinedTo(layout, tiles, cell, way))
      .filter((other) => other !== WALL),
  );
  const links = joined.map((others) => others.length);
  const deadEnds = cells.filter((cell) => links[cell] === 1);
  for (const cell of deadEnds) {
    for (const other of joined[cell]!) {
      links[other]!--;
      if (links[other] === 1) deadEnds.push(other);
    }
  }
  return cells.filter((cell) => links[cell]! > 1);
}

export const hasLoop = (layout: NetworkLayout, tiles: ArrayLike<number>): boolean => loopCells(layout, tiles).length > 0;

/** Whether flow from `source` reaches `count` cells, and no loop is closed. */
export const isTree = (layout: NetworkLayout, tiles: ArrayLike<number>, source: number, count: number): boolean =>
  reachedFrom(layout, tiles, source).length >= count && !hasLoop(layout, tiles);
