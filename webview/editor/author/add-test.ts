import { newTest } from '../../../src/features';
import { send } from '../../shared/host';
import { editPuzzle } from '../editing';
import { board } from '../state';

/** The new test becomes the chosen one. */
export function addTest(): void {
  if (!board.value) return;
  editPuzzle(newTest(board.value));
  send({ kind: 'chooseTest', test: board.value.listedTests });
}
