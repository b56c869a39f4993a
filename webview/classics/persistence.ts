// Keeps the game outside the page: with the host, which saves it, and with VS Code, which restores it after a reload.
import { effect } from '@preact/signals';
import { classicTitleOf, withSeconds, writeSavedGame, type AttemptHistory } from '../../src/classics';
import { seconds } from './clock';
import { savedView, saveView, send } from './host';
import { session, type Session } from './state';

/** The game as the host has it. */
let keptText = '';
let beforeReload = savedView.game?.text;

export const historyOf = ({ midEnd, puzzle15, earlier, later }: Session): AttemptHistory => ({
  present: { midEnd, puzzle15, seconds: seconds.peek() },
  earlier,
  later,
});

function keepForReload({ midEnd }: Session): void {
  saveView({ game: { name: midEnd.puzzle.game.name, text: withSeconds(keptText, seconds.peek()) } });
}

/** Gives the host the game as it now stands. */
export function sendGameToHost(): void {
  const current = session.peek();
  if (!current) return;
  const title = current.puzzle15 === undefined ? classicTitleOf(current.midEnd.puzzle.game.name) : 'puzzle15';
  keptText = writeSavedGame(historyOf(current));
  send({ kind: 'changed', text: keptText, title });
  keepForReload(current);
}

/** Takes a text from the host. If this page had the same game before a reload, the clock goes on from where it was. */
export function adoptHostText(text: string): string {
  keptText = beforeReload && withSeconds(beforeReload, 0) === withSeconds(text, 0) ? beforeReload : text;
  beforeReload = undefined;
  return keptText;
}

/** Sends the time played. It is sent apart from the game's text, or each second would mark a saved file as changed. */
export function reportClock(): void {
  effect(() => {
    const time = seconds.value;
    const current = session.peek();
    if (!current) return;
    send({ kind: 'clock', seconds: time });
    keepForReload(current);
  });
}
