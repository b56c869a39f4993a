import * as vscode from 'vscode';
import { Campaign, solvedCount } from '../../../features';
import { homeFolder, samplesOf } from '../workspace/home';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { Player } from './player';
import { PuzzlesTree, registerRowCommands } from './puzzles-tree';
import { Tracker } from './tracker';

/** A context key ticks the step only if the walkthrough has been opened before the key is set. */
function tickFirstStep({ extension }: vscode.ExtensionContext): void {
  void vscode.commands.executeCommand('setContext', 'hexpuzzle.hasSolved', true);
  // If the walkthrough was never opened, this command stores the tick and then throws.
  vscode.commands.executeCommand('welcome.markStepComplete', `${extension.id}#start#wire`).then(undefined, () => undefined);
}

/** The Puzzles view and its commands. With no folder open, it offers to make one in `userHome`. */
export function registerCampaign(
  context: vscode.ExtensionContext,
  files: WorkspaceFiles,
  userHome: vscode.Uri | undefined,
): vscode.Disposable {
  const campaign = new Campaign(files, samplesOf(context).toString());
  const tracker = new Tracker(campaign, () => homeFolder(context), files);
  const player = new Player(context, campaign, tracker, userHome && vscode.Uri.joinPath(userHome, 'Hexpuzzle'));
  player.resume().catch(console.error);
  return vscode.Disposable.from(
    tracker,
    tracker.onDidSolve((puzzle) => player.congratulate(puzzle)),
    tracker.onDidChange((progress) => solvedCount(progress) > 0 && tickFirstStep(context)),
    registerRowCommands((name) => player.start(name)),
    vscode.window.registerTreeDataProvider('hexpuzzle.puzzles', new PuzzlesTree(tracker)),
    vscode.commands.registerCommand('hexpuzzle.startPuzzle', (name: unknown) => player.start(name)),
    vscode.commands.registerCommand('hexpuzzle.startAnotherSolution', (row?: vscode.TreeItem) => player.startAnother(row)),
    vscode.commands.registerCommand('hexpuzzle.nextPuzzle', () => player.next()),
    vscode.commands.registerCommand('hexpuzzle.refreshPuzzles', async () => {
      await tracker.refresh();
    }),
    vscode.commands.registerCommand('hexpuzzle.getStarted', () =>
      vscode.commands.executeCommand('workbench.action.openWalkthrough', `${context.extension.id}#start`),
    ),
  );
}
