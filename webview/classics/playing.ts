import { batch } from '@preact/signals';
import {
  attemptsIn,
  gameNamed,
  historyAfterStarting,
  isBegun,
  isUnfinished,
  MidEnd,
  puzzle15OptionsFor,
  readGameId,
  readSavedGame,
  toEarlierAttempt,
  toLaterAttempt,
  type Attempt,
  type AttemptHistory,
  type Launch,
  type MoveChange,
} from '../../src/classics';
import { inBackground } from './background';
import { setClock } from './clock';
import { send } from './host';
import { adoptHostText, historyOf, sendGameToHost } from './persistence';
import { inFile, motion, notice, session, solved, wantsStillness, type Session } from './state';
import { runTask, stopTask } from './task';
import { viewOf } from './views/views';

export const tell = (text: string): void => {
  notice.value = { text };
};

/** Shows that the mid-end has changed, in at most so many milliseconds. */
function show(change: MoveChange | undefined, longest = Infinity): void {
  const current = session.peek();
  const duration = wantsStillness() ? 0 : Math.min(longest, current?.view.milliseconds ?? 0);
  batch(() => {
    motion.value = change && duration ? { change, since: performance.now(), duration } : undefined;
    session.value = current && { ...current };
    notice.value = undefined;
  });
}

/** Shows a new move. A new move ends Redo, so the later attempts are dropped too. */
export function showPlayed(change: MoveChange | undefined, longest?: number): void {
  batch(() => {
    const current = session.peek();
    session.value = current && { ...current, later: [] };
    show(change, longest);
  });
}

function playMove(midEnd: MidEnd, move: string): void {
  const change = solved.peek() ? undefined : midEnd.play(move);
  if (!change) return;
  stopTask();
  showPlayed(change);
  sendGameToHost();
}

function begin({ present: { midEnd, puzzle15, seconds }, earlier, later }: AttemptHistory): void {
  const { game, params } = midEnd.puzzle;
  const view = viewOf(game.name, {
    get state() {
      return midEnd.state;
    },
    puzzle15: puzzle15 === undefined ? undefined : puzzle15OptionsFor(game, params, puzzle15),
    play: (move) => playMove(midEnd, move),
    tell,
  });
  batch(() => {
    session.value = { midEnd, view, puzzle15, earlier, later };
    motion.value = notice.value = undefined;
    setClock(seconds);
  });
}

/** Puts an attempt in the place of the one in play, which stays within reach of Undo. */
function replaceWith(attempt: Attempt, closed: readonly Attempt[] = []): void {
  const current = session.peek();
  const replaced = current ? [historyOf(current).present, ...current.earlier] : closed;
  begin(historyAfterStarting(replaced, attempt));
  sendGameToHost();
  if (replaced[0] && isUnfinished(replaced[0]))
    tell(`Undo brings back the game that you ${current ? 'were playing' : 'closed'}.`);
}

export function restart(current: Session): void {
  stopTask();
  const { present } = historyOf(current);
  if (isBegun(present)) return replaceWith({ ...present, midEnd: new MidEnd(present.midEnd.puzzle), seconds: 0 });
  setClock(0);
  sendGameToHost();
}

/** Undoes or redoes a move. With no move left that way, it goes to the earlier or later attempt. */
export function undoOrRedo(current: Session, way: 'undo' | 'redo'): void {
  stopTask();
  const step = way === 'undo' ? toEarlierAttempt : toLaterAttempt;
  const other = hasMoveTo(way, current) ? undefined : step(historyOf(current));
  if (other) {
    begin(other);
    if (way === 'undo' && !solved.peek()) tell('This is the game that you played before.');
  } else show(current.midEnd[way]());
  sendGameToHost();
}

export const hasMoveTo = (way: 'undo' | 'redo', { midEnd }: Session): boolean =>
  way === 'undo' ? midEnd.canUndo : midEnd.canRedo;

export function start(launch: Launch, closedTexts: readonly string[] = []): void {
  // A file always holds the same puzzle, so another one opens in a new tab.
  if (inFile.peek()) return send({ kind: 'open', launch });
  runTask('Making a puzzle…', async (signal) => {
    const { puzzle15 } = launch;
    const game = gameNamed(launch.game);
    const id = readGameId(game, launch.id);
    if (puzzle15 !== undefined) puzzle15OptionsFor(game, id.params, puzzle15);
    const made = id.start ? id : await inBackground(signal, 'generate', game.name, id);
    const closed = (await Promise.all(closedTexts.map(readSavedGame))).flatMap(attemptsIn).filter(isUnfinished);
    if (!signal.aborted) replaceWith({ midEnd: new MidEnd({ ...made, game, start: made.start }), puzzle15, seconds: 0 }, closed);
  });
}

export function resume(text: string): void {
  // Without a game on the page, no move can overwrite a file that has a fault or is still being read.
  session.value = undefined;
  runTask('Replaying the moves…', async (signal) => {
    const saved = await readSavedGame(adoptHostText(text));
    if (!signal.aborted) begin(saved);
  });
}
