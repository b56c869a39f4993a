import { batch } from '@preact/signals';
import { readId } from '../../src/classics/game-id';
import { gameNamed } from '../../src/classics/games';
import { MidEnd, type Change } from '../../src/classics/mid-end';
import { titleOf } from '../../src/classics/names';
import type { Launch } from '../../src/classics/protocol';
import { optionsFor } from '../../src/classics/puzzle15/options';
import { readSavedGame, writeSavedGame, type SavedGame } from '../../src/classics/saved-game';
import { inBackground } from './background';
import { seconds, setClock } from './clock';
import { send } from './host';
import { inFile, motion, notice, session, solved, wantsStillness, type Session } from './state';
import { runTask, stopTask } from './task';
import { viewOf } from './views/views';

export const tell = (text: string): void => void (notice.value = { text });

export const savedText = ({ midEnd, puzzle15 }: Session): string => writeSavedGame({ midEnd, puzzle15, seconds: seconds.peek() });

/** Gives the host the game as it now stands. */
export function report(): void {
  const current = session.peek();
  if (!current) return;
  const title = current.puzzle15 === undefined ? titleOf(current.midEnd.puzzle.game.name) : 'puzzle15';
  send({ kind: 'changed', text: savedText(current), title });
}

/** Shows that the mid-end has changed, in at most so many milliseconds. */
export function show(change: Change | undefined, longest = Infinity): void {
  const current = session.peek();
  const duration = wantsStillness() ? 0 : Math.min(longest, current?.view.milliseconds ?? 0);
  batch(() => {
    motion.value = change && duration ? { change, since: performance.now(), duration } : undefined;
    session.value = current && { ...current };
    notice.value = undefined;
  });
}

function playMove(midEnd: MidEnd, move: string): void {
  const change = solved.peek() ? undefined : midEnd.play(move);
  if (!change) return;
  stopTask();
  show(change);
  report();
}

export function begin({ midEnd, puzzle15, seconds }: SavedGame): void {
  const { game, params } = midEnd.puzzle;
  const view = viewOf(game.name, {
    get state() {
      return midEnd.state;
    },
    puzzle15: puzzle15 === undefined ? undefined : optionsFor(game, params, puzzle15),
    play: (move) => playMove(midEnd, move),
    tell,
  });
  batch(() => {
    session.value = { midEnd, view, puzzle15 };
    motion.value = notice.value = undefined;
    setClock(seconds);
  });
}

export function start(launch: Launch): void {
  // A file keeps its puzzle.
  if (inFile.peek()) return send({ kind: 'open', launch });
  runTask('Making a puzzle…', async (signal) => {
    const { puzzle15 } = launch;
    const game = gameNamed(launch.game);
    const id = readId(game, launch.id);
    if (puzzle15 !== undefined) optionsFor(game, id.params, puzzle15);
    const made = id.start ? id : await inBackground(signal, 'generate', game.name, id);
    begin({ midEnd: new MidEnd({ ...made, game, start: made.start }), puzzle15, seconds: 0 });
    report();
  });
}

export function resume(text: string): void {
  // Without a game on the page, no move can overwrite a file that has a fault or is still being read.
  session.value = undefined;
  runTask('Replaying the moves…', async (signal) => {
    const saved = await readSavedGame(text);
    if (!signal.aborted) begin(saved);
  });
}
