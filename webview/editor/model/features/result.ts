import { computed, effect, signal } from '@preact/signals-core';
import type { Standing } from '../../../../src/features';
import type { Score } from '../../../../src/model';
import type { Frame, ToView } from '../../../../src/protocol';
import type { EditorState } from '../state/editor-state';
import type { SomeActions } from './actions';
import type { Captions } from './captions';
import type { Explanation } from './explanation';

export interface Win {
  readonly score: Score;
  readonly tests: number;
  readonly standing: Standing;
  /** The player asked to see it. A card that comes by itself leaves the focus on the board. */
  readonly takesFocus: boolean;
}

/** The result card. It comes when Play passes, and goes with an edit, another run, or a need for the panes that it covers. */
export class Result {
  readonly actions = { showResult: () => this.showOnRequest() } satisfies SomeActions;

  readonly win = signal<Win | undefined>(undefined);
  /** The verdict on the board as it stands, if that is a pass. */
  readonly pass = computed(() => {
    const { progress, standing } = this.state.run.frame.value ?? {};
    return this.state.edits.arePending.value ? undefined : [progress, standing].find((verdict) => verdict?.kind === 'passed');
  });

  /** The card waits for the host's answer, so that it never shows a medal that it must take back. */
  private awaited: Omit<Win, 'standing'> | undefined;
  private requests = 0;

  constructor(
    private readonly state: EditorState,
    explanation: Explanation,
    captions: Captions,
  ) {
    effect(() => {
      if (state.edits.arePending.value) this.close();
    });
    for (const news of [state.selection.cursor, state.modes.isAuthoring, explanation.steps, captions.wanted])
      news.subscribe(() => this.close());
  }

  /** Follows the run from the frame `before` to the one that has just arrived. */
  follow(before: Frame | undefined, frame: Frame): void {
    const isSameRun = before?.run === frame.run;
    if (!isSameRun || (frame.playing && !before.playing)) this.close();
    const isNews = !isSameRun || !before.isPlayedOut;
    if (isNews && frame.isPlayedOut && frame.progress.kind === 'passed') this.ask(false);
  }

  take({ number, standing }: Extract<ToView, { kind: 'standing' }>): void {
    if (this.awaited && number === this.requests) this.win.value = { ...this.awaited, standing };
  }

  close(): void {
    this.awaited = undefined;
    this.win.value = undefined;
  }

  private showOnRequest(): void {
    if (this.pass.value) this.ask(true);
    else this.state.notice.tell('There is no result until all tests have passed.');
  }

  private ask(takesFocus: boolean): void {
    const pass = this.pass.value;
    if (!pass) return;
    this.awaited = { score: pass.score, tests: pass.count, takesFocus };
    this.state.host.send({ kind: 'standing', number: ++this.requests });
  }
}
