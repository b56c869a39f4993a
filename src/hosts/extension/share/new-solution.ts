import type * as vscode from 'vscode';
import { nameOf, rebasedPath } from '../../../base';
import { propertyOf, type Tile } from '../../../model';
import { boardText } from '../../../text';
import { askForFile, writeIfMissing } from '../campaign/folders';
import { showAsBoard } from '../switch-editor';
import { solutionsFolderOf, type Solutions } from './solutions';

/** On a solution, it starts another for the same puzzle. Tiles that were built in the puzzle's own file come along. */
export async function newSolution(solutions: Solutions, uri: vscode.Uri): Promise<string | undefined> {
  if (uri.scheme === 'untitled') return 'Save the puzzle first, so that a solution can name its file.';
  const loaded = await solutions.load(uri.toString());
  if (!loaded?.file.intact) return 'The file cannot be read.';
  const { id, file } = loaded.rules;
  if (file.puzzlePath !== undefined) return "This solution's puzzle cannot be read.";

  const chosen = await askForFile(solutionsFolderOf(id), 'mine', 'New Solution', 'A name for the solution, such as your own');
  if (!chosen) return undefined;
  const rebased = (path: string): string => rebasedPath(path, id, chosen.uri.toString());
  const moved = (tile: Tile): Tile =>
    propertyOf(tile, 'file') ? { ...tile, properties: { ...tile.properties, file: rebased(propertyOf(tile, 'file')) } } : tile;
  const tiles = id === loaded.id ? file.tiles.flatMap(({ tile }) => (tile ? moved(tile) : [])) : [];
  await writeIfMissing(chosen.uri, boardText({ puzzle: rebased(nameOf(id)) }, tiles));
  await showAsBoard(chosen.uri);
  return undefined;
}
