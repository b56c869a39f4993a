import { cellsOf } from '../board/shape';
import { gridOf } from '../board/tile';
import { decide } from '../intent/decide';
import type { Intent } from '../intent/intent';
import type { Workbench } from '../intent/workbench';
import { planEdits, type Plan } from './edit/plan';
import type { Loaded } from './library';

export function workbenchOf({ puzzle: { board, shape, limits, tests }, unreadable }: Loaded): Workbench {
  return {
    grid: board.grid,
    unreadable: gridOf(unreadable),
    isOnBoard: cellsOf(shape),
    limits,
    usage: board.usage(),
    testStreams: tests.streams,
    partStreams: (tile) => board.partOf(tile)?.streams,
  };
}

export function planIntent(loaded: Loaded, intent: Intent): Plan {
  const outcome = decide(workbenchOf(loaded), intent);
  return 'refusal' in outcome ? outcome : planEdits(loaded.file, outcome.changes);
}
