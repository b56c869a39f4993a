import * as vscode from 'vscode';
import { counted, nameOf } from '../../../base';
import { GOALS, reportText, solverAuthor, USUAL_SECONDS, type Order, type Solution, type StartSolver } from '../../../features';
import { rebasedTile } from '../../../model';
import type { Files, Loaded } from '../../../text';
import type { PlayerName } from '../campaign/player-name';
import { solutionsFolderOf } from '../share/solutions';
import { solutionStem, writeSolution } from '../share/write-solution';
import { unusedFile } from '../workspace/folders';
import { showAsBoard } from '../workspace/switch-editor';
import { runSolver, suppliesFor } from './solver';

const LONGER = 6;
const UNSAVED = 'Save the puzzle first, so that a solution can name its file.';

/** Gives the new file, if a solution was found, and otherwise what to tell the player. */
async function search(
  start: StartSolver,
  player: PlayerName,
  loaded: Loaded,
  order: Order,
  title: string,
  stem: string,
): Promise<vscode.Uri | string | undefined> {
  const report = await runSolver(start, loaded, order, title);
  if (report.found) {
    const uri = await save(loaded, report.found, await player.toSignWith(), stem);
    const news = `${reportText(report, order)} It is saved as ${nameOf(uri.toString())}.`;
    void vscode.window.showInformationMessage(news, 'Show Board').then((show) => show && showAsBoard(uri));
    return uri;
  }
  if (report.ending !== 'timeout') return report.ending === 'cancelled' ? undefined : reportText(report, order);
  const seconds = order.seconds * LONGER;
  const goesOn = await vscode.window.showInformationMessage(
    reportText(report, order),
    `Search for ${counted(seconds, 'Second')}`,
  );
  return goesOn && search(start, player, loaded, { ...order, seconds }, title, stem);
}

async function save({ id, rules }: Loaded, { tiles, notes }: Solution, player: string, stem: string): Promise<vscode.Uri> {
  const uri = await unusedFile(solutionsFolderOf(rules.id), player ? `${solutionStem(player)}-${stem}` : stem);
  const rebased = tiles.map((tile) => rebasedTile(tile, id, uri.toString()));
  await writeSolution(uri, rules.id, solverAuthor(player), rebased, notes);
  return uri;
}

export async function solve(start: StartSolver, player: PlayerName, loaded: Loaded): Promise<string | undefined> {
  if (loaded.id.startsWith('untitled:')) return UNSAVED;
  const found = await search(start, player, loaded, { task: 'solve', seconds: USUAL_SECONDS }, 'Solving', 'solver');
  if (!(found instanceof vscode.Uri)) return found;
  await showAsBoard(found);
  return undefined;
}

export async function optimise(
  start: StartSolver,
  files: Files,
  player: PlayerName,
  loaded: Loaded,
): Promise<string | undefined> {
  if (loaded.id.startsWith('untitled:')) return UNSAVED;
  const { par } = loaded.puzzle;
  const items = GOALS.map((goal) => ({
    goal,
    label: `Fewer ${goal}`,
    description: par[goal] === undefined ? '' : `par ${par[goal]}`,
  }));
  // The board takes the focus back as its context menu closes.
  const { goal } = (await vscode.window.showQuickPick(items, { title: 'Optimise', ignoreFocusOut: true })) ?? {};
  if (!goal) return undefined;
  const found = await search(
    start,
    player,
    loaded,
    { task: 'improve', goal, ...(await suppliesFor(files, loaded)), seconds: USUAL_SECONDS },
    'Optimising',
    `solver-${goal}`,
  );
  if (!(found instanceof vscode.Uri)) return found;
  await vscode.commands.executeCommand('hexpuzzle.compare', vscode.Uri.parse(loaded.id), found);
  return undefined;
}
