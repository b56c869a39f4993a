import type * as vscode from 'vscode';
import { nameOf, rebasedPath } from '../../../base';
import { safeStem, type Note, type Tile } from '../../../model';
import { boardText } from '../../../text';
import { writeIfMissing } from '../workspace/folders';

export const solutionStem = (player: string): string => safeStem(player, 'mine');

export function writeSolution(
  uri: vscode.Uri,
  puzzleId: string,
  author: string,
  tiles: readonly Tile[],
  notes?: readonly Note[],
): Promise<void> {
  const puzzle = rebasedPath(nameOf(puzzleId), puzzleId, uri.toString());
  return writeIfMissing(uri, boardText({ ...(author && { author }), puzzle }, tiles, notes));
}
