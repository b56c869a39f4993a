import { dequal } from 'dequal';
import * as vscode from 'vscode';
import { PUZZLE_NAMES, type Campaign, type PuzzleProgress } from '../../../features';
import { isPuzzleName } from '../../../model';
import type { WorkspaceFiles } from '../workspace/workspace-files';

/** Lets a burst of edits, or a git checkout, end first. */
const QUIET_MILLISECONDS = 150;
/** Lets a board open first. */
const START_MILLISECONDS = 500;

const isOfCampaign = ({ uri }: vscode.TextDocument): boolean =>
  isPuzzleName(uri.path) && PUZZLE_NAMES.some((name) => uri.path.includes(`/${name}`));

/** Keeps the progress in step with the player's folder. It reads nothing until it is asked, or a campaign file is open. */
export class Tracker implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<readonly PuzzleProgress[]>();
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
      if (!this.latest) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.refresh(), QUIET_MILLISECONDS);
    };
    const startFor = (document: vscode.TextDocument): void => {
      if (this.latest || !isOfCampaign(document)) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.progress(), START_MILLISECONDS);
    };
    vscode.workspace.textDocuments.forEach(startFor);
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
      vscode.workspace.onDidOpenTextDocument(startFor),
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
      if (
        !dequal(
          before?.map(({ playerFiles }) => playerFiles),
          now.map(({ playerFiles }) => playerFiles),
        )
      )
        this.changes.fire(now);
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
