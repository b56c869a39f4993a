import type { Workbench } from '../board/intent';
import { cellsOf } from '../board/shape';
import type { Loaded } from './library';

export function workbenchOf({ puzzle: { board, shape, limits, tests }, unreadable }: Loaded): Workbench {
  return {
    grid: board.grid,
    unreadable,
    isOnBoard: cellsOf(shape),
    limits,
    usage: board.usage(),
    testStreams: tests.streams,
    partStreams: (tile) => board.partOf(tile)?.streams,
  };
}
