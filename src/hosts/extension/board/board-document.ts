import * as vscode from 'vscode';
import type { Edit } from '../../../model';
import { nextBoardState, type BoardState, type MarksView, type PageSource } from '../../../protocol';
import { Session } from '../../../run';
import { Library, ScriptWatch, type Loaded } from '../../../text';
import { workspaceEdit } from '../workspace/workspace-edit';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { BoardBreakpoints } from './board-breakpoints';
import { BoardWatches } from './board-watches';
import { EditTracker } from './edit-tracker';
import { logLine } from './log';
import { isSavedAtOnce, planAcrossFiles, type WidePlan } from './wide-plan';

const TRIES_AN_EDIT = 5;
/** A remote host needs its thread for this long to send a request. */
const SENDING_MILLISECONDS = 2;

/** What all boards of one text document share: its puzzle, its session, and one queue for everything that touches them. */
export class BoardDocument implements PageSource, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  readonly tracker: EditTracker;
  readonly session: Session;
  readonly breakpoints: BoardBreakpoints;
  readonly watches: BoardWatches;
  state: BoardState | undefined;

  private readonly id: string;
  private readonly library: Library;
  private readonly scriptWatch: ScriptWatch;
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
    this.scriptWatch = new ScriptWatch(files.scripts, () => this.reload());
    this.tracker = new EditTracker(document);
    this.session = new Session(this.tracker.tiles);
    this.breakpoints = new BoardBreakpoints(this.session.marks, this.tracker.tiles);
    this.watches = new BoardWatches(document.uri, this.session.marks, this.tracker.tiles);
    this.session.listeners.add({
      changed: () => {
        // Whoever loads the text tells the views afterwards, once they know which of their edits it holds.
        if (!this.loading) this.changes.fire();
      },
      logged: ({ text }) => {
        if (!this.session.debugger) logLine(text);
      },
    });
    this.subscription = vscode.Disposable.from(
      files.onDidChange((id) => {
        if (id === this.id || this.state?.loaded.linked.has(id)) this.reload();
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

  marksView(state: BoardState): MarksView {
    const { pins, inside } = this.session.marks;
    return { pins, watches: this.watches.view, breakpoints: this.breakpoints.viewOf(state, inside) };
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

  /** The present state, after all that was asked for before, and once its script has ended. Not to be awaited in the queue. */
  async settled(): Promise<BoardState> {
    for (;;) {
      const state = await new Promise<BoardState>((resolve) => this.enqueue(resolve));
      if (!state.loaded.pendingScript) return state;
      await this.files.scripts.outcomeOf(state.loaded.pendingScript);
      this.reload();
    }
  }

  /** Makes one undoable edit. Call from a queued task. Gives the reason if it cannot. */
  async edit(planFor: (loaded: Loaded) => WidePlan | Promise<WidePlan>): Promise<string | undefined> {
    for (let tries = 0; tries < TRIES_AN_EDIT; tries++) {
      const { loaded, view } = await this.current();
      if (view.access === 'read-only') return 'This version of the file is read-only.';
      const plan = await planFor(loaded);
      if (loaded.file.text !== this.document.getText()) continue;
      if ('refusal' in plan) return plan.refusal;
      if (plan.edits.length === 0) return undefined;

      const edit = workspaceEdit(this.document, plan.edits);
      for (const [uri, edits] of plan.elsewhere ?? []) edit.set(uri, edits);
      this.library.remember(this.id, plan.result);
      if (plan.changes) this.tracker.announce({ before: loaded.file.text, after: plan.result.text, changes: plan.changes });
      // This fails if someone typed in the meantime. The edit is then worked out again from the new text.
      const [isApplied] = await Promise.all([
        vscode.workspace.applyEdit(edit, { isRefactoring: isSavedAtOnce(edit) }),
        this.workAhead(plan.result.text),
      ]);
      if (!isApplied) continue;
      await this.current();
      return undefined;
    }
    return 'VS Code did not accept the edit. The file may be read-only.';
  }

  /** Applies an edit from the board's page, as `edit` does. */
  apply(edit: Edit): Promise<string | undefined> {
    return this.edit((loaded) => planAcrossFiles(loaded, edit, this.files));
  }

  /** VS Code takes about as long to apply an edit as the tests take to run, so they begin meanwhile. */
  private async workAhead(text: string): Promise<void> {
    const sending = new Promise((resolve) => setTimeout(resolve, SENDING_MILLISECONDS));
    const { puzzle, runnable } = await this.library.loadAtOnce(this.id, text);
    await sending;
    if (runnable) this.session.background.workAhead(puzzle);
  }

  private reload(): void {
    this.stale = true;
    this.enqueue(() => this.changes.fire());
  }

  private async current(): Promise<BoardState> {
    while (this.stale || this.state?.loaded.file.text !== this.document.getText()) {
      this.stale = false;
      const { version } = this.document;
      const loaded = await this.library.loadAtOnce(this.id, this.document.getText());
      // Saving a file tells of a change too, and must not reset a run.
      if (loaded !== this.state?.loaded) this.show(loaded, version);
    }
    return this.state;
  }

  private show(loaded: Loaded, version: number): void {
    const writable = vscode.workspace.fs.isWritableFileSystem(this.document.uri.scheme) !== false;
    this.state = nextBoardState(this.state, loaded, writable, this.files);
    this.scriptWatch.follow(loaded.pendingScript);
    this.tracker.update(this.state, version);
    this.breakpoints.sync(this.state);
    this.watches.sync(this.state);
    this.loading = true;
    try {
      this.session.load(this.state.shown.puzzle, loaded.runnable);
    } finally {
      this.loading = false;
    }
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.tracker, this.watches, this.session, this.changes).dispose();
    // Edits that are still queued go through, but a queued task may start the session again.
    this.queue = this.queue.then(() => vscode.Disposable.from(this.session, this.scriptWatch).dispose() as void);
  }
}
