import * as vscode from 'vscode';
import { counted, listed } from '../../../base';
import type { OpenBoards } from '../board/open-boards';
import type { PlayerName } from '../campaign/player-name';
import type { Platform } from '../platform';
import { onFile, tell } from '../workspace/file-command';
import { chooseWorkspaceFolder } from '../workspace/home';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { compare, showTextDiff } from './compare';
import { exportPicture } from './export-picture';
import { newSolution } from './new-solution';
import { ReviewPanels } from './review-panel';
import { showScores } from './scores';
import { Solutions } from './solutions';
import { showStandings } from './standings';
import { TestExplorer } from './test-explorer';
import { sinceHead, versionOf } from './versions';

const NOT_IN_GIT = 'This file is not in a git repository that is open here.';

async function initRepository({ initRepository: init }: Platform): Promise<string | undefined> {
  if (!vscode.workspace.isTrusted) return 'Trust this folder first, since setting it up runs git in it.';
  const folder = await chooseWorkspaceFolder('Open the folder to set up first.');
  if (!folder) return undefined;
  if (!init || folder.scheme !== 'file') return 'Setting up a repository needs git and a folder on disk.';
  const { written, updated, advice } = init(folder.fsPath);
  const changes =
    updated.length > 0
      ? `Updated ${listed(updated)}. Commit what has changed, and run this in each other clone too.`
      : `Made ${counted(written.length, 'change')}, and overwrote nothing. Commit the new files, and run this in each other clone for its merge driver.`;
  return [written.length + updated.length > 0 ? changes : 'This repository is set up already.', ...advice].join(' ');
}

export function registerSharing(
  context: vscode.ExtensionContext,
  files: WorkspaceFiles,
  boards: OpenBoards,
  platform: Platform,
  player: PlayerName,
): vscode.Disposable[] {
  const solutions = new Solutions(files);
  const panels = new ReviewPanels(context.extensionUri);
  void vscode.commands.executeCommand('setContext', 'hexpuzzle.active', true);

  return [
    solutions,
    new TestExplorer(solutions),
    onFile('newSolution', (uri) => newSolution(files, player, uri)),
    onFile('showScores', (uri) => showScores(panels, solutions, uri)),
    vscode.commands.registerCommand('hexpuzzle.showStandings', () => showStandings(panels, solutions, platform)),
    onFile('exportPicture', (uri) => exportPicture(boards, uri)),
    onFile('compareWithHead', async (uri) => {
      const versions = await sinceHead(uri, files);
      return versions ? void compare(panels, files, ...versions) : NOT_IN_GIT;
    }),
    onFile('showTextChanges', async (uri) => {
      const versions = await sinceHead(uri, files);
      return versions ? showTextDiff(...versions) : NOT_IN_GIT;
    }),
    onFile('compareWithFile', async (uri) => {
      const options = {
        title: 'Compare Board with',
        defaultUri: vscode.Uri.joinPath(uri, '..'),
        filters: { Hexpuzzle: ['hexpuzzle'] },
      };
      const [other] = (await vscode.window.showOpenDialog(options)) ?? [];
      return other && void compare(panels, files, versionOf(other), versionOf(uri));
    }),
    vscode.commands.registerCommand('hexpuzzle.compare', (before: vscode.Uri, after: vscode.Uri) =>
      compare(panels, files, versionOf(before), versionOf(after)),
    ),
    vscode.commands.registerCommand('hexpuzzle.initRepository', async () => tell(await initRepository(platform))),
  ];
}
