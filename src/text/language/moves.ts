import type { FileRename, WorkspaceEdit } from 'vscode-languageserver';
import { afterMoves, nameOf, normalUri, rebasedPath, resolveUri, type Move } from '../../base';
import { isPuzzleName } from '../../model';
import type { TextEdit } from '../format/edit/text-edit';
import type { Files } from '../format/files';
import { puzzleFilesAt } from '../format/folders';
import { readFile, type PuzzleFile } from '../format/read/file';
import { puzzlesIn, readPack, type PackFile, type PackPath } from '../pack/read-pack';
import type { LinkSearch } from './link-search';
import { distinct, lineEdits, reworded } from './locations';
import { pathsIn } from './mentions';

/** Keeps a file's paths true when it moves, or the files that it names do. `id` is where it was before. */
export function pathEdits(id: string, file: PuzzleFile, moves: readonly Move[]): TextEdit[] {
  if (file.isMalformed) return [];
  // As comments, conflict markers take the same room, and the lines around them can be read.
  const readable = file.intact ? file : readFile(file.text.replace(/^[<|=>]{7}/gm, '#######'));
  return mentionEdits(id, file, pathsIn(readable), moves);
}

export function packPathEdits(id: string, text: string, moves: readonly Move[]): TextEdit[] {
  const pack = readPack(text);
  return mentionEdits(id, pack, puzzlesIn(pack), moves);
}

function mentionEdits(
  id: string,
  file: PuzzleFile | PackFile,
  mentions: readonly PackPath[],
  moves: readonly Move[],
): TextEdit[] {
  const newId = afterMoves(id, moves);
  return distinct(mentions).flatMap((mention) => {
    const target = afterMoves(resolveUri(id, mention.path), moves);
    if (target === resolveUri(newId, mention.path) || !isPuzzleName(target)) return [];
    return reworded(file, mention, rebasedPath(nameOf(target), target, newId));
  });
}

/** For files or folders that are about to move. */
export async function editsForMoves(
  renames: readonly FileRename[],
  files: Files,
  searchLinks: LinkSearch,
): Promise<WorkspaceEdit | undefined> {
  const moves = renames.map(({ oldUri, newUri }) => ({ from: normalUri(oldUri), to: normalUri(newUri) }));
  const moving = moves.map(({ from }) => from);
  if ((await puzzleFilesAt(moving, files)).length === 0) return undefined;

  const changes: WorkspaceEdit['changes'] = {};
  for (const [id, file] of await searchLinks(moving)) {
    const edits = pathEdits(id, file, moves);
    if (edits.length > 0) changes[id] = lineEdits(file, edits);
  }
  return Object.keys(changes).length > 0 ? { changes } : undefined;
}
