import * as vscode from 'vscode';
import { isPuzzleName, stemOf } from '../../board/file-names';
import { inSlices } from '../../engine/job';
import { Library, type Loaded } from '../../format/library';
import { nameOf } from '../../language/uris';
import { entryFor, standingsOn, type Entry } from '../../share/scores';
import { isSolution, verify } from '../../share/verify';
import { showAsBoard, targetOf } from '../switch-editor';
import type { ReviewPanels } from './review-panel';
import { homeOf, type Solutions } from './solutions';

/** Plots the solutions of a file's puzzle. Each is run again only when it, or a file that it links to, has changed. */
export async function showScores(panels: ReviewPanels, solutions: Solutions, uri: vscode.Uri): Promise<string | undefined> {
  const first = await solutions.load(uri.toString());
  if (!first || isSolution(first.rules)) return "This file's puzzle cannot be read.";
  const { id: puzzleId, file } = first.rules;
  const puzzleUri = vscode.Uri.parse(puzzleId);
  const library = new Library(solutions.files);
  const verified = new Map<string, { entry: Entry; needs: Loaded['linked'] }>();
  let [own, column] = [first.id, vscode.window.tabGroups.activeTabGroup.viewColumn];

  panels.show(`scores ${puzzleId}`, {
    title: `Scores: ${file.statement.title || stemOf(nameOf(puzzleId))}`,
    column: vscode.ViewColumn.Beside,

    async produce(show, outdated) {
      const found = await solutions.under(vscode.workspace.getWorkspaceFolder(puzzleUri)?.uri ?? homeOf(puzzleUri));
      // A puzzle that is being solved in its own file has a place in the plot too.
      const ids = [...found.filter(({ solves }) => solves === puzzleId).map(({ id }) => id), puzzleId];
      for (const id of ids.filter((each) => !verified.has(each))) {
        const loaded = await solutions.load(id, library);
        const verification = loaded && (await inSlices(verify(loaded), outdated));
        if (outdated()) return;
        if (verification) verified.set(id, { entry: entryFor(loaded, verification), needs: loaded.linked });
      }
      const { statement, par } = (await solutions.load(puzzleId, library))?.file ?? file;
      const entries = ids.flatMap((id) => verified.get(id)?.entry ?? []).filter(({ status }) => status !== 'unsolved');
      show({ kind: 'scores', own, ...standingsOn({ id: puzzleId, title: statement.title, par }, entries) });
    },

    watch: (refresh) =>
      vscode.Disposable.from(
        solutions.files.onDidChange((changed) => {
          for (const [id, { needs }] of verified) if (id === changed || needs.has(changed)) verified.delete(id);
          if (isPuzzleName(changed)) refresh();
        }),
        vscode.window.tabGroups.onDidChangeTabs(() => {
          const active = targetOf(undefined)?.toString();
          if (active === undefined || active === own || !verified.has(active)) return;
          [own, column] = [active, vscode.window.tabGroups.activeTabGroup.viewColumn];
          refresh();
        }),
      ),

    handle: (message) =>
      message.kind === 'openSolution' && verified.has(message.id) && showAsBoard(vscode.Uri.parse(message.id), column),
  });
  return undefined;
}
