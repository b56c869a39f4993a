import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { COMMANDS } from '../../protocol';
import { BOARD_RUN_REQUEST, Scripts } from '../../text';
import { inWorkers } from '../workers/sandbox/pool';
import { boardRunOf } from './assist/board-run';
import { Hints } from './assist/hints';
import { registerAssistance } from './assist/register';
import { OpenBoards } from './board/open-boards';
import { newPuzzle } from './campaign/new-puzzle';
import { Packs } from './campaign/packs';
import { registerCampaign } from './campaign/register';
import { registerClassics } from './classics/register';
import { registerDebugger } from './debug/register';
import { BoardEditorProvider } from './editor/board-editor';
import { SavedLayout } from './editor/saved-layout';
import { TileClipboard } from './editor/tile-clipboard';
import { onFirstDocument } from './language/first-document';
import type { Platform } from './platform';
import { openConflictsAsText } from './share/conflicts';
import { registerSharing } from './share/register';
import { homeFolder, samplesOf } from './workspace/home';
import { followRenames } from './workspace/renames';
import { followSaveAs } from './workspace/save-as';
import { StandInTabs } from './workspace/stand-in-tabs';
import { BOARD_VIEW_TYPE, showAsBoard, showAsText, targetOf } from './workspace/switch-editor';
import { TextInFront } from './workspace/text-in-front';
import { WorkspaceFiles } from './workspace/workspace-files';

// A hidden tab keeps its page, so that it comes back at once and as it was left.
const EDITOR_OPTIONS = { webviewOptions: { retainContextWhenHidden: true } };

let client: BaseLanguageClient | undefined;

export function activateOn(context: vscode.ExtensionContext, platform: Platform): void {
  const files = new WorkspaceFiles(new Scripts(inWorkers(platform.startSandbox)), platform.readFromDisk, platform.watchFolder);
  const boards = new OpenBoards(files);
  const textInFront = new TextInFront();
  const packs = new Packs(context, files, platform);
  const services = {
    packs,
    clipboard: new TileClipboard(),
    layout: new SavedLayout(context.globalState),
    samples: samplesOf(context),
    hints: new Hints(platform.startSolver),
    startSolver: platform.startSolver,
  };
  const editor = new BoardEditorProvider(context.extensionUri, boards, textInFront, services);
  const onTarget = (show: (uri: vscode.Uri) => Promise<void>) => (argument: unknown) => {
    const uri = targetOf(argument);
    return uri && show(uri);
  };
  context.subscriptions.push(
    files,
    packs,
    followRenames(files),
    followSaveAs(files),
    new StandInTabs(),
    textInFront,
    openConflictsAsText(context),
    ...registerDebugger(boards),
    ...registerAssistance(context, files, boards, packs, platform.startSolver),
    registerCampaign(context, files, packs, platform.userHome),
    ...registerSharing(context, files, boards, platform, packs.player),
    registerClassics(context),
    vscode.window.registerCustomEditorProvider(BOARD_VIEW_TYPE, editor, EDITOR_OPTIONS),
    ...COMMANDS.map(({ id, action }) => vscode.commands.registerCommand(`hexpuzzle.${id}`, () => editor.perform(action))),
    vscode.commands.registerCommand('hexpuzzle.newPuzzle', () => newPuzzle(homeFolder(context) ?? platform.userHome)),
    vscode.commands.registerCommand('hexpuzzle.openManual', () =>
      vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.joinPath(context.extensionUri, 'dist', 'manual.md')),
    ),
    vscode.commands.registerCommand('hexpuzzle.openAsText', onTarget(showAsText)),
    vscode.commands.registerCommand('hexpuzzle.openAsBoard', onTarget(showAsBoard)),
  );

  // The board does not need the server, so its client is not even loaded until activation is over.
  async function startClient(): Promise<void> {
    client = await platform.languageClient(files, textInFront);
    client.onRequest(BOARD_RUN_REQUEST, ({ uri }: { uri: string }) => boardRunOf(boards.find(vscode.Uri.parse(uri))));
    await client.start();
  }
  context.subscriptions.push(onFirstDocument(() => setTimeout(() => void startClient().catch(console.error))));
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
