import type * as vscode from 'vscode';
import { rebasedTile } from '../../../model';
import type { PlayerName } from '../campaign/player-name';
import { askForFile } from '../workspace/folders';
import { showAsBoard } from '../workspace/switch-editor';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { solutionsFolderOf } from './solutions';
import { solutionStem, writeSolution } from './write-solution';

/** On a solution, it starts another for the same puzzle. Tiles that were built in the puzzle's own file come along. */
export async function newSolution(files: WorkspaceFiles, player: PlayerName, uri: vscode.Uri): Promise<string | undefined> {
  if (uri.scheme === 'untitled') return 'Save the puzzle first, so that a solution can name its file.';
  const loaded = await files.load(uri.toString());
  if (!loaded?.file.intact) return 'The file cannot be read.';
  const { id, file } = loaded.rules;
  if (file.puzzlePath !== undefined) return "This solution's puzzle cannot be read.";

  const author = await player.toSignWith();
  const chosen = await askForFile(solutionsFolderOf(id), solutionStem(author), 'New Solution', 'A name for the solution.');
  if (!chosen) return undefined;
  const newId = chosen.uri.toString();
  const tiles = id === loaded.id ? file.tiles.flatMap(({ tile }) => (tile ? rebasedTile(tile, id, newId) : [])) : [];
  await writeSolution(chosen.uri, id, author, tiles);
  await showAsBoard(chosen.uri);
  return undefined;
}
