import { signal } from '@preact/signals-core';
import type { Edit } from '../../../../src/model';
import { asSent, type Edits } from './edits';
import type { EditorHost } from './host';

/** The edit that half-typed text in a field would make. The host and the saved view keep it, in case the page goes first. */
export class Draft {
  readonly edit = signal<Edit | undefined>(undefined);

  constructor(
    private readonly host: EditorHost,
    private readonly edits: Edits,
  ) {
    this.edit.value = host.savedView.draft;
  }

  set(edit: Edit | undefined): void {
    if (!edit && !this.edit.value) return;
    this.edit.value = edit;
    this.host.send({ kind: 'draft', edit: edit && asSent(edit) });
  }

  /** Applies what was being typed when the window was reloaded or closed. */
  submitSaved(): void {
    const edit = this.edit.value;
    if (!edit || edit !== this.host.savedView.draft) return;
    this.set(undefined);
    this.edits.submit(edit);
  }
}
