import * as vscode from 'vscode';
import { showError } from '../workspace/file-command';
import { homeFolder } from '../workspace/home';
import { showAsBoard, targetOf } from '../workspace/switch-editor';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { Guide } from './guide';
import { newPack } from './new-pack';
import type { Packs } from './packs';
import { PuzzlesTree } from './puzzles-tree';
import type { Click, Row } from './rows';
import { openSample } from './samples';
import type { Tracker } from './tracker';

const { executeCommand, registerCommand } = vscode.commands;

/** A context key ticks the step only if the walkthrough has been opened before the key is set. */
function tickFirstStep({ extension }: vscode.ExtensionContext): void {
  void executeCommand('setContext', 'hexpuzzle.hasSolved', true);
  // If the walkthrough was never opened, this command stores the tick and then throws.
  executeCommand('welcome.markStepComplete', `${extension.id}#start#wire`).then(undefined, () => undefined);
}

function follow(click: Click, guide: Guide): Thenable<unknown> {
  switch (click.kind) {
    case 'play':
      return guide.playListed(click.list, click.puzzle);
    case 'board':
      return showAsBoard(vscode.Uri.parse(click.id));
    case 'text':
      return vscode.window.showTextDocument(vscode.Uri.parse(click.id));
    case 'player':
      return executeCommand('hexpuzzle.setPlayer');
    case 'classic':
      return executeCommand('hexpuzzle.playClassic', click.name);
  }
}

/** The view keeps the puzzle of the active tab in sight. */
function viewOf(tree: PuzzlesTree, tracker: Tracker): vscode.Disposable {
  const view = vscode.window.createTreeView('hexpuzzle.puzzles', { treeDataProvider: tree });
  let shown: string | undefined;
  async function revealActive(): Promise<void> {
    const uri = view.visible ? targetOf(undefined) : undefined;
    if (!uri || uri.toString() === shown) return;
    const row = await tree.rowFor(uri);
    if (!row || !view.visible) return;
    await view.reveal(row);
    // VS Code gives up if the rows change meanwhile, so it is asked again when they have settled.
    if (view.selection[0]?.id === row.id) shown = uri.toString();
  }
  const reveal = (): void => void revealActive().catch(console.error);
  const { onDidChangeTabs, onDidChangeTabGroups } = vscode.window.tabGroups;
  return vscode.Disposable.from(
    view,
    view.onDidChangeVisibility(reveal),
    tracker.onDidSettle(reveal),
    onDidChangeTabs(reveal),
    onDidChangeTabGroups(reveal),
  );
}

/** The Puzzles view and its commands. With no folder open, it offers to make one in `userHome`. */
export function registerCampaign(
  context: vscode.ExtensionContext,
  files: WorkspaceFiles,
  packs: Packs,
  userHome: vscode.Uri | undefined,
): vscode.Disposable {
  const { collection, tracker, player } = packs;
  const guide = new Guide(context, packs, userHome && vscode.Uri.joinPath(userHome, 'Hexpuzzle'));
  const tree = new PuzzlesTree(packs, (click) => follow(click, guide));
  guide.resume().catch(showError);
  return vscode.Disposable.from(
    tree,
    viewOf(tree, tracker),
    tracker.onDidChange(() => tracker.hasSolved && tickFirstStep(context)),
    registerCommand('hexpuzzle.startPuzzle', (name: unknown) => guide.playNamed(name)),
    registerCommand('hexpuzzle.startAnotherSolution', (from?: Row | vscode.Uri) => {
      const click = from instanceof vscode.Uri ? undefined : from?.click;
      return click?.kind === 'play' ? guide.playListed(click.list, click.puzzle, true) : guide.playAfresh(targetOf(from));
    }),
    registerCommand('hexpuzzle.nextPuzzle', (from: unknown) => guide.playNext(targetOf(from))),
    registerCommand('hexpuzzle.refreshPuzzles', () => {
      player.reread();
      packs.readAnew();
      return tracker.refresh();
    }),
    registerCommand('hexpuzzle.newPack', (folder: unknown) => newPack(files, folder, homeFolder(context))),
    registerCommand('hexpuzzle.editPack', (row?: Row) => row?.pack && follow({ kind: 'text', id: row.pack }, guide)),
    registerCommand('hexpuzzle.openSample', () => openSample(context, collection.samples)),
    registerCommand('hexpuzzle.getStarted', () =>
      executeCommand('workbench.action.openWalkthrough', `${context.extension.id}#start`),
    ),
  );
}
