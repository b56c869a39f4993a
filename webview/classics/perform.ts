import { writeGameId, type ClassicAction, type FromGamePage } from '../../src/classics';
import { hint, solve } from './assist';
import { send } from './host';
import { sendGameToHost } from './persistence';
import { hasMoveTo, restart, start, tell, undoOrRedo } from './playing';
import { dialog, focusGrid, session, solved, type Session } from './state';
import { stopTask } from './task';

/** Another puzzle of the same game, played in the same way. */
export const startAnother = ({ midEnd, puzzle15 }: Session, id: string): void =>
  start({ game: midEnd.puzzle.game.name, id, puzzle15 });

/** VS Code gives the focus back to where it was, so after its prompt the keys go to the grid. */
export function ask(message: FromGamePage): void {
  focusGrid();
  send(message);
}

export const paramsOf = ({ midEnd: { puzzle } }: Session): string => puzzle.game.writeParams(puzzle.params, true);

export function isAvailable(action: ClassicAction, current: Session): boolean {
  if (action === 'undo') return hasMoveTo(action, current) || current.earlier.length > 0;
  if (action === 'redo') return hasMoveTo(action, current) || current.later.length > 0;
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
      return restart(current);
    case 'undo':
    case 'redo':
      return undoOrRedo(current, action);
    case 'hint':
      return hint(midEnd);
    case 'solve':
      return solve(midEnd);
    case 'custom':
    case 'controls':
      dialog.value = action;
      return;
    case 'specific':
      return ask({
        kind: 'askForId',
        launch: { game, id: writeGameId(puzzle), puzzle15 },
        params: paramsOf(current),
        seed: puzzle.seed,
      });
    case 'copyId':
      send({ kind: 'copy', text: writeGameId(puzzle) });
      return tell('The game ID is copied.');
    case 'save':
    case 'saveAs':
      stopTask();
      sendGameToHost();
      return ask({ kind: action, game });
  }
}
