import { computed, signal } from '@preact/signals-core';
import type { Assist } from '../../../../src/model';
import type { SavedView } from './host';
import type { ShownBoard } from './shown-board';

/** What the player has turned on or off, here or in the settings. */
export class Modes {
  readonly settings = signal({ instantKeys: true, reduceMotion: false });
  /** By the puzzle's pack. */
  readonly forbidden = signal<readonly Assist[]>([]);
  readonly showsTiming = signal(true);
  readonly showsKeys = signal(false);
  readonly wantsAuthoring = signal(false);
  readonly canAuthor = computed(() => {
    const view = this.board.view.value;
    return !!view && view.access !== 'read-only' && !view.isSolution;
  });
  readonly isAuthoring = computed(() => this.wantsAuthoring.value && this.canAuthor.value);

  constructor(
    { showsTiming = true, authoring = false }: SavedView,
    private readonly board: ShownBoard,
  ) {
    this.showsTiming.value = showsTiming;
    this.wantsAuthoring.value = authoring;
  }
}
