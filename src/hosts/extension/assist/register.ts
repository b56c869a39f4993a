import * as vscode from 'vscode';
import type { GameId, StartSolver } from '../../../features';
import type { Assist } from '../../../model';
import type { Loaded } from '../../../text';
import type { OpenBoards } from '../board/open-boards';
import type { Packs } from '../campaign/packs';
import { onFile } from '../workspace/file-command';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { registerBalanceFix } from './balance-timing';
import { copyGameId, newRandomPuzzle, restart, specificPuzzle } from './endless-commands';
import { openGame } from './open-game';
import { optimise, solve } from './solve-commands';

export function registerAssistance(
  context: vscode.ExtensionContext,
  files: WorkspaceFiles,
  boards: OpenBoards,
  packs: Packs,
  startSolver: StartSolver,
): vscode.Disposable[] {
  const onLoaded = (name: string, action: (loaded: Loaded) => Promise<string | undefined>): vscode.Disposable =>
    onFile(name, async (uri) => {
      const loaded = await files.load(uri.toString());
      return loaded ? action(loaded) : 'The file cannot be read.';
    });
  const unlessForbidden = (assist: Assist, action: (loaded: Loaded) => Promise<string | undefined>): vscode.Disposable =>
    onLoaded(assist, async (loaded) => (await packs.refusalOf(assist, loaded)) ?? action(loaded));
  const play = (id: GameId): Promise<void> => openGame(context, files, id);
  return [
    registerBalanceFix(files),
    unlessForbidden('solve', (loaded) => solve(startSolver, packs.player, loaded)),
    unlessForbidden('optimise', (loaded) => optimise(startSolver, files, packs.player, loaded)),
    onLoaded('copyGameId', copyGameId),
    onFile('restart', (uri) => boards.show(uri).then((board) => board && restart(board))),
    vscode.commands.registerCommand('hexpuzzle.newRandomPuzzle', () => newRandomPuzzle(context, play)),
    vscode.commands.registerCommand('hexpuzzle.specificPuzzle', () => specificPuzzle(play)),
  ];
}
