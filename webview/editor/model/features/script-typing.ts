import { computed, signal } from '@preact/signals-core';
import type { ScriptPreview } from '../../../../src/features';
import type { ToView } from '../../../../src/protocol';
import type { EditorState } from '../state/editor-state';

/** What the puzzle's script gives, following the text in the author's field while that differs from the file. */
export class ScriptTyping {
  private readonly typed = signal<string | undefined>(undefined);
  private readonly tried = signal<{ readonly script: string; readonly preview: ScriptPreview } | undefined>(undefined);

  /** While a script runs, the last preview stays in place and is marked stale, so that nothing flickers. */
  readonly preview = computed((): { shown: ScriptPreview | undefined; stale: boolean } => {
    const ofFile = this.state.board.view.value?.script?.preview;
    const tried = this.tried.value;
    if (this.typed.value === undefined) return { shown: ofFile ?? tried?.preview, stale: !ofFile };
    return { shown: tried?.preview ?? ofFile, stale: tried?.script !== this.typed.value };
  });

  constructor(private readonly state: EditorState) {}

  /** Without a text, typing has ended. */
  type(text: string | undefined): void {
    const script = text?.trimEnd();
    if (script === this.typed.value) return;
    if (this.typed.value === undefined) this.tried.value = undefined;
    this.typed.value = script;
    this.state.host.send({ kind: 'tryScript', script });
  }

  take(answer: Extract<ToView, { kind: 'scriptTried' }>): void {
    if (answer.script === this.typed.value) this.tried.value = answer;
  }
}
