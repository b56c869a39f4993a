import * as vscode from 'vscode';
import { nextPuzzle, PUZZLE_NAMES, puzzlePath, solutionsPath, type Campaign, type PuzzleProgress } from '../../../features';
import { allowanceFor, scoreText } from '../../../model';
import { boardText } from '../../../text';
import { newestFirst, puzzlesUnder, unusedFile, writeIfMissing } from '../workspace/folders';
import { askForFolder, homeFolder, samplesOf } from '../workspace/home';
import { showAsBoard, targetOf } from '../workspace/switch-editor';
import { copySample } from './samples';
import type { Tracker } from './tracker';

/** Opening a folder restarts the extension, so the puzzle to open then is left under this key. */
const PENDING = 'campaign.pending';

const holdsActiveTab = ({ playerFiles }: PuzzleProgress): boolean =>
  playerFiles.some(({ id }) => id === targetOf(undefined)?.toString());

/** Takes the player from one puzzle to the next. */
export class Player {
  private preparing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly campaign: Campaign,
    private readonly tracker: Tracker,
    private readonly suggestedFolder: vscode.Uri | undefined,
  ) {}

  /** Opens the player's latest solution to a puzzle, or starts one. Asks which puzzle if `wanted` names none. */
  async start(wanted: unknown, afresh = false): Promise<void> {
    const name = PUZZLE_NAMES.find((known) => known === wanted) ?? (await this.choose());
    if (!name) return;
    const home = homeFolder(this.context);
    if (!home) return this.startInNewFolder(name);
    // One at a time, or a double-click would start two solutions.
    const prepared = this.preparing.then(async () => {
      await this.copyPuzzle(name, home);
      const playerFiles = afresh ? [] : (await this.campaign.progressOn(name, home.toString())).playerFiles;
      const [latest] = await newestFirst(playerFiles.map(({ id }) => id));
      return latest ?? newSolution(name, home);
    });
    this.preparing = Promise.allSettled([prepared]);
    await showAsBoard(await prepared);
    await this.tracker.refresh();
  }

  /** Starts a new solution to the puzzle of a row in the view, or else to the puzzle in the active tab. */
  async startAnother(row: vscode.TreeItem | undefined): Promise<void> {
    return this.start(row?.id ?? (await this.tracker.refresh()).find(holdsActiveTab)?.name, true);
  }

  /** Goes on from the named puzzle, else from the one in the active tab. */
  async next(after?: string): Promise<void> {
    const progress = await this.tracker.refresh();
    const next = nextPuzzle(progress, after ?? progress.find(holdsActiveTab)?.name);
    if (next) return this.start(next.name);
    void vscode.window.showInformationMessage('Every puzzle is solved. Those without a star can still be brought down to par.');
  }

  /** Announces a win, but only on the board in front of the player: a solution that arrives by git is no win. */
  async congratulate(solved: PuzzleProgress): Promise<void> {
    const uri = targetOf(undefined);
    if (!uri || !solved.best || !holdsActiveTab(solved)) return;
    const { statement, par } = solved.puzzle;
    const standing = solved.status === 'at par' ? 'That meets par.' : `Par is ${scoreText(par)}.`;
    const message = `${statement.title} is solved in ${scoreText(solved.best)}. ${standing}`;
    if (!(await vscode.window.showInformationMessage(message, 'Save and Play Next'))) return;
    const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri.toString());
    if (document?.isDirty && !(await document.save())) return;
    await this.next(solved.name);
  }

  /** Carries on after a folder was opened for a puzzle. */
  async resume(): Promise<void> {
    const pending = this.context.globalState.get<{ path: string; name: string }>(PENDING);
    if (!pending || pending.path !== homeFolder(this.context)?.path) return;
    await this.context.globalState.update(PENDING, undefined);
    await vscode.commands.executeCommand('hexpuzzle.puzzles.focus');
    await this.start(pending.name);
  }

  private async choose(): Promise<string | undefined> {
    const items = (await this.tracker.progress()).map(({ name, status, puzzle: { statement } }) => ({
      name,
      label: statement.title,
      description: status === 'new' ? '' : status,
      detail: statement.description,
    }));
    return (await vscode.window.showQuickPick(items, { title: 'Play a Puzzle', matchOnDetail: true }))?.name;
  }

  private async startInNewFolder(name: string): Promise<void> {
    if (!this.suggestedFolder) {
      void vscode.window.showInformationMessage('Open a folder or a repository to keep your solutions in.');
      return;
    }
    const folder = await askForFolder(this.suggestedFolder);
    if (!folder) return;
    // The first puzzle marks a folder as the campaign's: it is what activates the extension there.
    const [first = name] = PUZZLE_NAMES;
    await copySample(this.context, vscode.Uri.joinPath(samplesOf(this.context), puzzlePath(first)), folder);
    await this.context.globalState.update(PENDING, { path: folder.path, name });
    await vscode.commands.executeCommand('vscode.openFolder', folder, { forceReuseWindow: true });
  }

  /** Copies a puzzle and the parts that it links to. If it allows custom tiles, all sample parts are copied. */
  private async copyPuzzle(name: string, home: vscode.Uri): Promise<void> {
    const { loaded, texts } = await this.campaign.original(name);
    for (const [path, text] of texts) await writeIfMissing(vscode.Uri.joinPath(home, path), text);
    if (allowanceFor(loaded.puzzle.limits, 'custom') > 0) {
      for (const part of await puzzlesUnder(vscode.Uri.joinPath(samplesOf(this.context), 'parts')))
        await copySample(this.context, part, home);
    }
  }
}

async function newSolution(name: string, home: vscode.Uri): Promise<vscode.Uri> {
  const uri = await unusedFile(vscode.Uri.joinPath(home, solutionsPath(name)), 'mine');
  await writeIfMissing(uri, boardText({ puzzle: `../../${puzzlePath(name)}` }, []));
  return uri;
}
