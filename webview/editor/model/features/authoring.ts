import { newTest } from '../../../../src/features';
import { cellOf } from '../../../../src/model';
import type { EditorState } from '../state/editor-state';
import type { SomeActions } from './actions';

/** Changing the puzzle itself, as opposed to solving it. */
export class Authoring {
  readonly actions = {
    toggleAuthoring: () => this.toggle(),
    toggleFixed: this.asAuthor(() => this.toggleFixed()),
    toggleHole: this.asAuthor(() => this.state.edits.editPuzzle({ kind: 'toggleHole', cell: this.state.selection.cursor.value })),
    addTest: this.asAuthor(() => this.addTest()),
    recordOutputs: this.asAuthor(() => this.state.host.send({ kind: 'recordOutputs' })),
  } satisfies SomeActions;

  constructor(private readonly state: EditorState) {}

  /** A stray key must not change the puzzle of someone who is only solving it. */
  private asAuthor(handle: () => void): () => void {
    return () => {
      if (this.state.modes.isAuthoring.value) handle();
      else this.state.notice.tell('Press Edit puzzle first.');
    };
  }

  private toggle(): void {
    const { hand, modes, notice } = this.state;
    if (!modes.canAuthor.value) return notice.tell('Only a puzzle file that can be written has a puzzle to edit.');
    if (hand.holds('hole')) hand.empty();
    modes.wantsAuthoring.value = !modes.wantsAuthoring.value;
  }

  private toggleFixed(): void {
    const { targets, targetTiles } = this.state.selection;
    const fixed = !targetTiles.value.every((tile) => tile.fixed);
    this.state.edits.editPuzzle({ kind: 'setFixed', cells: targets.value.map(cellOf), fixed });
  }

  /** The new test becomes the chosen one. */
  private addTest(): void {
    const { board, edits, host } = this.state;
    const view = board.view.value;
    if (!view) return;
    edits.editPuzzle(newTest(view));
    host.send({ kind: 'chooseTest', test: view.listedTests });
  }
}
