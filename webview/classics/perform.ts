import type { ClassicAction } from '../../src/classics/actions';
import { writeId } from '../../src/classics/game-id';
import { MidEnd } from '../../src/classics/mid-end';
import { hint, solve } from './assist';
import { send } from './host';
import { begin, report, savedText, show, start, tell } from './playing';
import { dialog, session, solved, type Session } from './state';
import { stopTask } from './task';

/** Another puzzle of the same game, played in the same way. */
export const startAnother = ({ midEnd, puzzle15 }: Session, id: string): void =>
  start({ game: midEnd.puzzle.game.name, id, puzzle15 });

export const paramsOf = ({ midEnd: { puzzle } }: Session): string => puzzle.game.writeParams(puzzle.params, true);

export function isAvailable(action: ClassicAction, { midEnd }: Session): boolean {
  if (action === 'undo' || action === 'redo') return action === 'undo' ? midEnd.canUndo : midEnd.canRedo;
  return !solved.value || (action !== 'hint' && action !== 'solve');
}

/** Keys, buttons and commands all lead here. */
export function perform(action: ClassicAction): void {
  if (action === 'quit') return send({ kind: 'quit' });
  const current = session.peek();
  if (!current || !isAvailable(action, current)) return;
  const { midEnd, puzzle15 } = current;
  const { puzzle } = midEnd;
  const game = puzzle.game.name;
  switch (action) {
    case 'new':
      return startAnother(current, paramsOf(current));
    case 'restart':
      stopTask();
      begin({ midEnd: new MidEnd(puzzle), puzzle15, seconds: 0 });
      return report();
    case 'undo':
    case 'redo':
      stopTask();
      show(midEnd[action]());
      return report();
    case 'hint':
      return hint(midEnd);
    case 'solve':
      return solve(midEnd);
    case 'custom':
    case 'controls':
      return void (dialog.value = action);
    case 'specific':
      return send({
        kind: 'askForId',
        launch: { game, id: writeId(puzzle), puzzle15 },
        params: paramsOf(current),
        seed: puzzle.seed,
      });
    case 'copyId':
      send({ kind: 'copy', text: writeId(puzzle) });
      return tell('The game ID is copied.');
    case 'save':
    case 'saveAs':
      stopTask();
      report();
      return send({ kind: action, text: savedText(current), game });
  }
}
