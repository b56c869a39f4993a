import { readFileSync } from 'node:fs';
import { Board } from '../../src/model/board/board';
import { cellId } from '../../src/model/board/hex';
import { SuiteRun } from '../../src/run/engine/suite-run';
import { puzzleOf } from './load';

export const CROSSING = readFileSync('samples/parts/crossing.hexpuzzle', 'utf8');
export const PARTS = { 'crossing.hexpuzzle': CROSSING };

/** What the tiles give in the puzzle's first test, if all their custom tiles are crossings. */
export async function outputsOf(puzzle, tiles) {
  const { board: crossing } = await puzzleOf(CROSSING);
  const board = new Board(tiles, new Map(tiles.map((tile) => [cellId(tile), crossing])));
  const suite = new SuiteRun({ ...puzzle, board }, 0);
  const { cycles } = suite.advance(Infinity);
  return { cycles, outputs: Object.fromEntries(suite.outputs.map(({ name, values }) => [name, [...values]])) };
}
