import type { MidEnd, MoveChange } from '../../src/classics';
import { inBackground } from './background';
import { sendGameToHost } from './persistence';
import { showPlayed } from './playing';
import { task, wantsStillness } from './state';
import { runTask } from './task';

/** In milliseconds: the time for one move of a short solution, for a whole long one, and for the moves of one frame. */
const SLOWEST_PACE = 200;
const LONGEST_SHOWING = 4000;
const SLICE = 8;

async function plan(midEnd: MidEnd, signal: AbortSignal): Promise<void> {
  midEnd.adopt(await inBackground(signal, 'solve', midEnd.puzzle.game.name, midEnd.state));
}

/** A key that is held down must not start the search over and over. */
function runOnce(...[title, work]: Parameters<typeof runTask>): void {
  if (task.peek()?.title !== title) runTask(title, work);
}

export function hint(midEnd: MidEnd): void {
  runOnce('Looking for a solution…', async (signal) => {
    if (midEnd.plannedMoves === 0) await plan(midEnd, signal);
    showPlayed(midEnd.playPlanned());
    sendGameToHost();
  });
}

/** Plays the solution move by move, as one step of Undo. */
export function solve(midEnd: MidEnd): void {
  runOnce('Solving…', async (signal) => {
    if (midEnd.plannedMoves === 0) await plan(midEnd, signal);
    const total = midEnd.plannedMoves;
    const pace = wantsStillness() ? 0 : Math.min(SLOWEST_PACE, LONGEST_SHOWING / total);
    signal.addEventListener('abort', sendGameToHost);
    for (let played = 0, due = performance.now(); !signal.aborted;) {
      let change: MoveChange | undefined;
      const now = performance.now();
      do {
        change = midEnd.playPlanned(played++ > 0);
        due += pace;
      } while (played < total && due <= now && performance.now() < now + SLICE);
      showPlayed(change, pace);
      if (played >= total) return sendGameToHost();
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    }
  });
}
