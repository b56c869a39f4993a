import * as vscode from 'vscode';
import type { Plan } from '../format/edit/plan';
import { Library, type Loaded } from '../format/library';
import type { BoardView } from '../protocol/to-view';
import { boardView } from '../protocol/views';
import { Session } from '../session/session';
import type { WorkspaceFiles } from './workspace-files';

const TRIES_AN_EDIT = 5;

export interface BoardState {
  readonly loaded: Loaded;
  /** The last version whose text could be read, so that the board stays in view while someone types. */
  readonly shown: Loaded;
  readonly view: BoardView;
}

/** What all boards of one text document share: its puzzle, its session, and one queue for everything that touches them. */
export class BoardDocument implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  readonly session = new Session(() => this.changes.fire());
  state: BoardState | undefined;

  private readonly id: string;
  private readonly library: Library;
  private readonly subscription: vscode.Disposable;
  private queue: Promise<unknown> = Promise.resolve();
  private stale = true;

  constructor(
    readonly document: vscode.TextDocument,
    readonly files: WorkspaceFiles,
  ) {
    this.id = document.uri.toString();
    this.library = new Library(files);
    this.subscription = files.onDidChange((id) => {
      if (id !== this.id && !this.state?.loaded.linked.has(id)) return;
      this.stale = true;
      this.refresh();
    });
    this.refresh();
  }

  /** Runs a task on the present text, after all that was asked for before it. */
  enqueue(task: (state: BoardState) => unknown): void {
    this.queue = this.queue
      .then(async () => task(await this.current()))
      .catch((error: unknown) => {
        console.error(error);
        // A notification makes links of Markdown, so the message, which might quote the file, stays out of it.
        void vscode.window.showErrorMessage('Hexpuzzle met an internal error. The Extension Host log has the details.');
      });
  }

  /** Makes one undoable edit. Call from a queued task. Gives the reason if it cannot. */
  async edit(planFor: (loaded: Loaded) => Plan): Promise<string | undefined> {
    for (let tries = 0; tries < TRIES_AN_EDIT; tries++) {
      const { loaded, view } = await this.current();
      if (view.access === 'read-only') return 'This version of the file is read-only.';
      const plan = planFor(loaded);
      if ('refusal' in plan) return plan.refusal;
      if (plan.edits.length === 0) return undefined;

      const edit = new vscode.WorkspaceEdit();
      const { document } = this;
      for (const { start, end, text } of plan.edits)
        edit.replace(document.uri, new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
      this.library.remember(this.id, plan.result);
      // This fails if someone typed in the meantime. The edit is then worked out again from the new text.
      if (await vscode.workspace.applyEdit(edit)) return void (await this.current());
    }
    return 'VS Code did not accept the edit. The file may be read-only.';
  }

  private refresh(): void {
    this.enqueue(() => this.changes.fire());
  }

  private async current(): Promise<BoardState> {
    while (this.stale || this.state?.loaded.file.text !== this.document.getText()) {
      this.stale = false;
      const loaded = await this.library.load(this.id, this.document.getText());
      // Saving a file tells of a change too, and must not reset a run.
      if (loaded === this.state?.loaded) continue;
      const shown = loaded.file.intact ? loaded : (this.state?.shown ?? loaded);
      const writable = vscode.workspace.fs.isWritableFileSystem(this.document.uri.scheme) !== false;
      this.state = { loaded, shown, view: boardView(loaded, shown, writable) };
      this.session.load(shown.puzzle, loaded.runnable);
    }
    return this.state;
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.session, this.changes).dispose();
    // Edits that are still queued go through, but a queued task may start the session again.
    this.queue = this.queue.then(() => this.session.dispose());
  }
}
