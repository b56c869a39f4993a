import * as vscode from 'vscode';
import { inTurn } from '../../../base';
import { leagueOf, puzzlesSetIn, standingsOf, withCopiesMarked, withoutSolver } from '../../../features';
import { isPuzzleName } from '../../../model';
import type { FromReview, ToReview } from '../../../protocol';
import type { Platform } from '../platform';
import { chooseWorkspaceFolder } from '../workspace/home';
import { showAsBoard } from '../workspace/switch-editor';
import type { ReviewPanels, Subject } from './review-panel';
import type { Solutions } from './solutions';

/** All players in one folder of the workspace. */
class FolderStandings implements Subject {
  readonly title = 'Standings';
  readonly column = vscode.ViewColumn.Active;
  private shown = new Set<string>();

  constructor(
    private readonly solutions: Solutions,
    private readonly platform: Platform,
    private readonly folder: vscode.Uri,
  ) {}

  async produce(show: (content: ToReview) => void, outdated: () => boolean): Promise<void> {
    const found = await this.solutions.under(this.folder);
    if (outdated()) return;
    // As in the repository's workflow, only the puzzles in `puzzles` count, if there are any.
    const shelf = vscode.Uri.joinPath(this.folder, 'puzzles').toString();
    const shelved = puzzlesSetIn(
      shelf,
      found.map(({ id }) => id),
    );
    const trusted = shelved.length > 0 ? shelved : undefined;

    const ids = found.filter(({ solves }) => solves).map(({ id }) => id);
    const onProgress = (done: number, total: number): void => show({ kind: 'waiting', done, total });
    const verified = await this.solutions.verdicts.on(ids, { trusted, outdated, onProgress });
    if (!verified) return;
    this.shown = new Set(ids);
    const hasHistory = vscode.workspace.isTrusted && this.folder.scheme === 'file';
    const entries = await withCopiesMarked(verified, hasHistory ? this.platform.boardAges : undefined);
    const all = await inTurn(() => standingsOf(entries).map(withoutSolver));
    const players = await inTurn(() => leagueOf(all));
    show({
      kind: 'league',
      folder: this.folder.toString(),
      puzzles: all.map(({ puzzle, best }) => ({ puzzle, best })),
      players,
      leftOut: entries.filter(({ solves }) => !solves),
    });
  }

  watch(refresh: () => void): vscode.Disposable {
    return this.solutions.files.onDidChange((changed) => isPuzzleName(changed) && refresh());
  }

  async handle(message: FromReview): Promise<void> {
    if (message.kind === 'openSolution' && this.shown.has(message.id))
      await showAsBoard(vscode.Uri.parse(message.id), vscode.ViewColumn.Beside);
  }
}

export async function showStandings(panels: ReviewPanels, solutions: Solutions, platform: Platform): Promise<void> {
  const folder = await chooseWorkspaceFolder("Open the group's folder first.");
  solutions.readAnew();
  if (folder) panels.show(`standings ${folder.toString()}`, new FolderStandings(solutions, platform, folder));
}
