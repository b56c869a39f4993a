import * as vscode from 'vscode';
import { counted, nameOf } from '../../../base';
import { gameIdText, makeGame, type GameId } from '../../../features';
import { solutionsFolderOf, summariesUnder } from '../share/solutions';
import { withoutLinks } from '../workspace/file-command';
import { newestFirst, writeIfMissing } from '../workspace/folders';
import { homeFolder } from '../workspace/home';
import { showAsBoard } from '../workspace/switch-editor';
import type { WorkspaceFiles } from '../workspace/workspace-files';

/** Takes a game up where it was left: on its own board if that has tiles, and otherwise in its newest solution file. */
export async function openGame(context: vscode.ExtensionContext, files: WorkspaceFiles, id: GameId): Promise<void> {
  const home = homeFolder(context) ?? context.globalStorageUri;
  const puzzle = vscode.Uri.joinPath(home, 'random', `${gameIdText(id).replace('#', '-')}.hexpuzzle`);
  await writeIfMissing(puzzle, makeGame(id).text);
  const saved = await solutionFilesOf(files, puzzle.toString());
  const [newest] = saved;
  if (!newest) return showAsBoard(puzzle);

  const isBegun = (await files.load(puzzle.toString()))?.file.tiles.length !== 0;
  await showAsBoard(isBegun ? puzzle : newest);
  const name = nameOf(newest.toString());
  const news = `${gameIdText(id)} has ${saved.length > 1 ? `${counted(saved.length, 'solution')}, the newest` : 'a solution'} in ${withoutLinks(name)}.`;
  void vscode.window
    .showInformationMessage(news, isBegun ? 'Show Solution' : 'Show Empty Board')
    .then((chosen) => chosen && showAsBoard(isBegun ? newest : puzzle));
}

/** The newest first. */
async function solutionFilesOf(files: WorkspaceFiles, puzzle: string): Promise<vscode.Uri[]> {
  const summaries = await summariesUnder(files, solutionsFolderOf(puzzle));
  return newestFirst(summaries.filter(({ solves, hasTiles }) => solves === puzzle && hasTiles).map(({ id }) => id));
}
