import * as vscode from 'vscode';
import { isPuzzleName } from '../../board/file-names';
import type { Campaign } from '../../campaign/campaign';
import { solvedCount, type PuzzleProgress } from '../../campaign/progress';
import type { WorkspaceFiles } from '../workspace-files';

/** Lets a burst of edits, or a git checkout, end first. */
const QUIET_MILLISECONDS = 150;

/** Keeps the progress in step with the player's folder. It reads nothing until it is first asked. */
export class Tracker implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly solves = new vscode.EventEmitter<PuzzleProgress>();
  /** Fires when a puzzle that was begun gets its first passing solution. */
  readonly onDidSolve = this.solves.event;

  private latest: Promise<readonly PuzzleProgress[]> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly campaign: Campaign,
    private readonly home: () => vscode.Uri | undefined,
    files: WorkspaceFiles,
  ) {
    const soon = (): void => {
      clearTimeout(this.timer);
      if (this.latest) this.timer = setTimeout(() => void this.refresh(), QUIET_MILLISECONDS);
    };
    // A folder that is moved or deleted as a whole tells nothing of the files in it.
    const folders = vscode.workspace.createFileSystemWatcher('**/{puzzles,solutions,solutions/*}', false, true);
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      this.solves,
      folders,
      folders.onDidCreate(soon),
      folders.onDidDelete(soon),
      files.onDidChange((id) => isPuzzleName(id) && soon()),
      vscode.workspace.onDidChangeWorkspaceFolders(soon),
    );
  }

  progress(): Promise<readonly PuzzleProgress[]> {
    return this.latest ?? this.refresh();
  }

  /** Each reading waits for the one before, so that an older one never has the last word. */
  refresh(): Promise<readonly PuzzleProgress[]> {
    const earlier = this.latest?.catch(() => undefined);
    this.latest = (async () => {
      const before = await earlier;
      const now = await this.campaign.progressIn(this.home()?.toString());
      void vscode.commands.executeCommand('setContext', 'hexpuzzle.hasSolved', solvedCount(now) > 0);
      this.changes.fire();
      now.forEach((puzzle, index) => puzzle.best && before?.[index]?.status === 'begun' && this.solves.fire(puzzle));
      return now;
    })();
    return this.latest;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }
}
