import * as vscode from 'vscode';
import { inTurn } from '../../../base';
import { isSolved, type Collection, type PuzzleList } from '../../../features';
import { isPuzzleName, shelfIn } from '../../../model';
import { puzzlesIn } from '../../../text';

/** Lets a burst of edits, or a git checkout, end first. */
const QUIET_MILLISECONDS = 150;
/** Lets a board open first. */
const START_MILLISECONDS = 500;
/** How often the results so far are shown, while many files are being judged. */
const SHOW_MILLISECONDS = 400;

const isPlayed = ({ uri }: vscode.TextDocument): boolean => isPuzzleName(uri.path) && shelfIn(uri.path) !== undefined;

/** Keeps the progress in step with the workspace. It reads nothing until it is asked, or a puzzle is being played. */
export class Tracker implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<readonly PuzzleList[]>();
  readonly onDidChange = this.changes.event;
  private readonly ends = new vscode.EventEmitter<void>();
  /** Fires when every file has been judged. */
  readonly onDidSettle = this.ends.event;

  hasSolved = false;
  private readings = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly collection: Collection) {
    const startFor = (document: vscode.TextDocument): void => {
      if (this.readings === 0 && isPlayed(document)) this.refreshIn(START_MILLISECONDS);
    };
    vscode.workspace.textDocuments.forEach(startFor);
    const opened = vscode.workspace.onDidOpenTextDocument(startFor);
    this.subscriptions = vscode.Disposable.from(this.changes, this.ends, opened);
  }

  noteChange(): void {
    if (this.readings > 0) this.refreshIn(QUIET_MILLISECONDS);
  }

  /** Lists the puzzles and judges what has changed. A later call takes over from this one. */
  async refresh(): Promise<void> {
    const reading = ++this.readings;
    const isCurrent = (): boolean => reading === this.readings;
    const lists = await this.collection.lists();
    const interim = setInterval(() => isCurrent() && this.publish(lists), SHOW_MILLISECONDS);
    const open = new Set(vscode.workspace.textDocuments.map(({ uri }) => uri.toString()));
    const puzzles = lists.flatMap(puzzlesIn);
    const inPlay = puzzles.filter(({ playerFiles }) => playerFiles.some(({ id }) => open.has(id)));
    try {
      for (const puzzle of [...inPlay, ...puzzles])
        if (isCurrent()) await inTurn(() => this.collection.settledProgressOn(puzzle));
    } finally {
      clearInterval(interim);
    }
    if (!isCurrent()) return;
    this.publish(lists);
    this.ends.fire();
  }

  private refreshIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh().catch(console.error), milliseconds);
  }

  private publish(lists: readonly PuzzleList[]): void {
    const progress = lists.flatMap(puzzlesIn).map((puzzle) => this.collection.progressOn(puzzle));
    this.hasSolved = progress.some(isSolved);
    this.changes.fire(lists);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.readings++;
    this.subscriptions.dispose();
  }
}
