import { dequal } from 'dequal';
import * as vscode from 'vscode';
import {
  GroupVerifier,
  invalid,
  leagueOf,
  puzzlesSetIn,
  standingsOf,
  withCopiesMarked,
  withoutSolver,
  type VerifiedFile,
} from '../../../features';
import { isPuzzleName } from '../../../model';
import type { FromReview, ToReview } from '../../../protocol';
import type { Platform } from '../platform';
import { chooseWorkspaceFolder } from '../workspace/home';
import { showAsBoard } from '../workspace/switch-editor';
import type { ReviewPanels, Subject } from './review-panel';
import type { Solutions } from './solutions';

/** All players in one folder of the workspace. Each solution is run again only when it, or a file that it needs, has changed. */
class FolderStandings implements Subject {
  readonly title = 'Standings';
  readonly column = vscode.ViewColumn.Active;
  private readonly verified = new Map<string, { entry: VerifiedFile; needs: ReadonlySet<string> }>();
  private trusted: readonly string[] | undefined;

  constructor(
    private readonly solutions: Solutions,
    private readonly platform: Platform,
    private readonly folder: vscode.Uri,
  ) {}

  async produce(show: (content: ToReview) => void, outdated: () => boolean): Promise<void> {
    const { files } = this.solutions;
    const found = await this.solutions.under(this.folder);
    if (outdated()) return;
    // As in the repository's workflow, only the puzzles in `puzzles` count, if there are any.
    const shelf = vscode.Uri.joinPath(this.folder, 'puzzles').toString();
    const shelved = puzzlesSetIn(
      shelf,
      found.map(({ id }) => id),
    );
    const trusted = shelved.length > 0 ? shelved : undefined;
    if (!dequal(trusted, this.trusted)) this.verified.clear();
    this.trusted = trusted;

    const verifier = new GroupVerifier(files, { trusted, findsCopies: true });
    const ids = found.filter(({ solves }) => solves).map(({ id }) => id);
    for (const id of ids.filter((each) => !this.verified.has(each))) {
      const content = await files.read(id);
      const unreadable = { entry: { id, ...invalid('The file cannot be read.') }, needs: new Set<string>() };
      const verdict = 'text' in content ? await verifier.verify(id, content.text) : unreadable;
      if (outdated()) return;
      this.verified.set(id, verdict);
    }
    const hasHistory = vscode.workspace.isTrusted && this.folder.scheme === 'file';
    const verified = ids.flatMap((id) => this.verified.get(id)?.entry ?? []);
    const entries = await withCopiesMarked(verified, hasHistory ? this.platform.boardAges : undefined);
    const all = standingsOf(entries).map(withoutSolver);
    show({
      kind: 'league',
      folder: this.folder.toString(),
      puzzles: all.map(({ puzzle, best }) => ({ puzzle, best })),
      players: leagueOf(all),
      leftOut: entries.filter(({ solves }) => !solves),
    });
  }

  watch(refresh: () => void): vscode.Disposable {
    return this.solutions.files.onDidChange((changed) => {
      for (const [id, { needs }] of this.verified) if (id === changed || needs.has(changed)) this.verified.delete(id);
      if (isPuzzleName(changed)) refresh();
    });
  }

  async handle(message: FromReview): Promise<void> {
    if (message.kind === 'openSolution' && this.verified.has(message.id))
      await showAsBoard(vscode.Uri.parse(message.id), vscode.ViewColumn.Beside);
  }
}

export async function showStandings(panels: ReviewPanels, solutions: Solutions, platform: Platform): Promise<void> {
  const folder = await chooseWorkspaceFolder("Open the group's folder first.");
  if (folder) panels.show(`standings ${folder.toString()}`, new FolderStandings(solutions, platform, folder));
}
