import * as vscode from 'vscode';
import { SourceMap } from '../../features';
import type { Edit } from '../../model';
import { boardView, type BoardView } from '../../protocol';
import { Session } from '../../run';
import { Library, planEdit, type Loaded, type Plan } from '../../text';
import { BoardBreakpoints } from './debug/board-breakpoints';
import { BoardWatches } from './debug/board-watches';
import { EditTracker } from './debug/edit-tracker';
import { logLine } from './debug/log';
import { workspaceEdit } from './workspace-edit';
import type { WorkspaceFiles } from './workspace-files';

const TRIES_AN_EDIT = 5;
/** Reading the puzzle at once would hold up its page. Whoever needs it sooner, the page included, has it read then. */
const PAGE_HEAD_START_MILLISECONDS = 100;

export interface BoardState {
  readonly loaded: Loaded;
  /** The last version whose text could be read, so that the board stays in view while someone types. */
  readonly shown: Loaded;
  readonly view: BoardView;
  /** Of `shown`, made when first needed. */
  readonly map: () => SourceMap;
}

/** What all boards of one text document share: its puzzle, its session, and one queue for everything that touches them. */
export class BoardDocument implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  readonly tracker: EditTracker;
  readonly session: Session;
  readonly breakpoints: BoardBreakpoints;
  readonly watches: BoardWatches;
  state: BoardState | undefined;

  private readonly id: string;
  private readonly library: Library;
  private readonly subscription: vscode.Disposable;
  private queue: Promise<unknown> = Promise.resolve();
  private stale = true;
  private loading = false;

  constructor(
    readonly document: vscode.TextDocument,
    readonly files: WorkspaceFiles,
  ) {
    this.id = document.uri.toString();
    this.library = new Library(files);
    this.tracker = new EditTracker(document);
    this.session = new Session(this.tracker.tiles);
    this.breakpoints = new BoardBreakpoints(this.session.marks, this.tracker.tiles);
    this.watches = new BoardWatches(document.uri, this.session.marks, this.tracker.tiles);
    this.session.listeners.add({
      // Whoever loads the text tells the views afterwards, once they know which of their edits it holds.
      changed: () => void (this.loading || this.changes.fire()),
      logged: ({ text }) => void (this.session.debugger ?? logLine(text)),
    });
    const firstReading = setTimeout(() => this.refresh(), PAGE_HEAD_START_MILLISECONDS);
    this.subscription = vscode.Disposable.from(
      { dispose: () => clearTimeout(firstReading) },
      files.onDidChange((id) => {
        if (id !== this.id && !this.state?.loaded.linked.has(id)) return;
        this.stale = true;
        this.refresh();
      }),
      vscode.debug.onDidChangeBreakpoints(() =>
        this.enqueue((state) => {
          this.breakpoints.sync(state);
          this.watches.sync(state);
          this.changes.fire();
        }),
      ),
    );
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

  /** The present state, after all that was asked for before. */
  settled(): Promise<BoardState> {
    return new Promise((resolve) => this.enqueue(resolve));
  }

  /** Makes one undoable edit. Call from a queued task. Gives the reason if it cannot. */
  async edit(planFor: (loaded: Loaded) => Plan | Promise<Plan>): Promise<string | undefined> {
    for (let tries = 0; tries < TRIES_AN_EDIT; tries++) {
      const { loaded, view } = await this.current();
      if (view.access === 'read-only') return 'This version of the file is read-only.';
      const plan = await planFor(loaded);
      if (loaded.file.text !== this.document.getText()) continue;
      if ('refusal' in plan) return plan.refusal;
      if (plan.edits.length === 0) return undefined;

      const edit = workspaceEdit(this.document, plan.edits);
      this.library.remember(this.id, plan.result);
      if (plan.changes) this.tracker.announce({ before: loaded.file.text, after: plan.result.text, changes: plan.changes });
      // This fails if someone typed in the meantime. The edit is then worked out again from the new text.
      if (await vscode.workspace.applyEdit(edit)) return void (await this.current());
    }
    return 'VS Code did not accept the edit. The file may be read-only.';
  }

  /** The same for an edit by the board's page. */
  apply(edit: Edit): Promise<string | undefined> {
    return this.edit((loaded) => planEdit(loaded, edit, this.files));
  }

  private refresh(): void {
    this.enqueue(() => this.changes.fire());
  }

  private async current(): Promise<BoardState> {
    while (this.stale || this.state?.loaded.file.text !== this.document.getText()) {
      this.stale = false;
      const { version } = this.document;
      const loaded = await this.library.load(this.id, this.document.getText());
      // Saving a file tells of a change too, and must not reset a run.
      if (loaded !== this.state?.loaded) this.show(loaded, version);
    }
    return this.state;
  }

  private show(loaded: Loaded, version: number): void {
    const before = this.state?.shown;
    const shown = loaded.file.intact ? loaded : (before ?? loaded);
    const writable = vscode.workspace.fs.isWritableFileSystem(this.document.uri.scheme) !== false;
    let map: SourceMap | undefined;
    this.state = {
      loaded,
      shown,
      view: boardView(loaded, shown, writable),
      map: () => (map ??= new SourceMap(shown, this.files.resolve)),
    };
    this.tracker.update(this.state, version);
    this.breakpoints.sync(this.state);
    this.watches.sync(this.state);
    this.loading = true;
    try {
      this.session.load(shown.puzzle, loaded.runnable);
    } finally {
      this.loading = false;
    }
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.tracker, this.watches, this.session, this.changes).dispose();
    // Edits that are still queued go through, but a queued task may start the session again.
    this.queue = this.queue.then(() => this.session.dispose());
  }
}
