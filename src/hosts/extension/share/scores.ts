import * as vscode from 'vscode';
import { afterMoves, isWithin, nameOf } from '../../../base';
import { isSolution, standingsOn, type Summary } from '../../../features';
import { isPuzzleName, stemOf } from '../../../model';
import type { FromReview, ToReview } from '../../../protocol';
import { Library } from '../../../text';
import { movesIn } from '../workspace/renames';
import { showAsBoard, targetOf } from '../workspace/switch-editor';
import type { ReviewPanels, Subject } from './review-panel';
import { homeOf, solutionsFolderOf, type Solutions } from './solutions';

/** The solutions of one puzzle. */
class PuzzleScores implements Subject {
  readonly column = vscode.ViewColumn.Beside;
  private readonly library: Library;
  private shown = new Set<string>();
  /** A solution that still names the puzzle by one of these is shown, with its error. */
  private readonly formerIds = new Set<string>();
  private ownColumn = vscode.window.tabGroups.activeTabGroup.viewColumn;

  constructor(
    private readonly solutions: Solutions,
    readonly title: string,
    private puzzleId: string,
    private own: string,
  ) {
    this.library = new Library(solutions.files);
  }

  async produce(show: (content: ToReview) => void, outdated: () => boolean): Promise<void> {
    const uri = vscode.Uri.parse(this.puzzleId);
    const found = await this.solutions.under(vscode.workspace.getWorkspaceFolder(uri)?.uri ?? homeOf(uri));
    if (outdated()) return;
    this.findAgainAmong(found);
    const onProgress = (done: number, total: number): void => show({ kind: 'waiting', done, total });
    const verified = await this.solutions.verdicts.on(this.solutionsAmong(found), { outdated, onProgress });
    if (!verified) return;
    this.shown = new Set(verified.map(({ id }) => id));
    const file = (await this.solutions.files.load(this.puzzleId, this.library))?.file;
    const puzzle = { id: this.puzzleId, title: file?.statement.title ?? '', par: file?.par ?? {} };
    const entries = verified.filter(({ status }) => status !== 'unsolved');
    show({
      kind: 'scores',
      own: this.own,
      path: vscode.workspace.asRelativePath(vscode.Uri.parse(this.puzzleId)),
      ...standingsOn(puzzle, entries),
    });
  }

  watch(refresh: () => void): vscode.Disposable {
    return vscode.Disposable.from(
      this.solutions.files.onDidChange((changed) => isPuzzleName(changed) && refresh()),
      vscode.workspace.onDidRenameFiles((event) => {
        this.moveTo(afterMoves(this.puzzleId, movesIn(event)));
        this.own = afterMoves(this.own, movesIn(event));
        refresh();
      }),
      vscode.window.tabGroups.onDidChangeTabs(() => {
        const active = targetOf(undefined)?.toString();
        if (active === undefined || active === this.own || !this.shown.has(active)) return;
        this.own = active;
        this.ownColumn = vscode.window.tabGroups.activeTabGroup.viewColumn;
        refresh();
      }),
    );
  }

  async handle(message: FromReview): Promise<void> {
    if (message.kind === 'openSolution' && this.shown.has(message.id))
      await showAsBoard(vscode.Uri.parse(message.id), this.ownColumn);
  }

  /** A folder may have been renamed outside VS Code, which then tells only that the file has gone. */
  private findAgainAmong(found: readonly Summary[]): void {
    const isInWorkspace = !!vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(this.puzzleId));
    if (!isInWorkspace || found.some(({ id }) => id === this.puzzleId)) return;
    const [namesake, another] = found.filter(({ id, solves }) => !solves && nameOf(id) === nameOf(this.puzzleId));
    if (namesake && !another) this.moveTo(namesake.id);
  }

  private moveTo(id: string): void {
    this.formerIds.add(this.puzzleId);
    this.puzzleId = id;
  }

  /** The files to list. The puzzle may be solved in its own file, and a broken solution is known only by its folder. */
  private solutionsAmong(found: readonly Summary[]): string[] {
    const folder = solutionsFolderOf(this.puzzleId).toString();
    const belongs = ({ id, solves, hasErrors }: Summary): boolean =>
      solves ? solves === this.puzzleId || this.formerIds.has(solves) : hasErrors && isWithin(id, folder);
    return [...new Set([...found.filter(belongs).map(({ id }) => id), this.puzzleId])];
  }
}

export async function showScores(panels: ReviewPanels, solutions: Solutions, uri: vscode.Uri): Promise<string | undefined> {
  const own = uri.toString();
  const first = await solutions.files.load(own);
  const named = first && !first.file.intact ? await solutions.puzzleNamedBy(own) : undefined;
  const rules = named ? (await solutions.files.load(named))?.rules : first?.rules;
  if (!rules || isSolution(rules)) return "This file's puzzle cannot be read.";
  const title = `Scores: ${rules.file.statement.title || stemOf(nameOf(rules.id))}`;
  solutions.readAnew();
  panels.show(`scores ${rules.id}`, new PuzzleScores(solutions, title, rules.id, own));
  return undefined;
}
