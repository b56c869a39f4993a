import type { FileRename, WorkspaceEdit } from 'vscode-languageserver';
import { isPuzzleName } from '../board/file-names';
import { distinct, lineEdits, reworded } from './locations';
import { pathsIn } from './mentions';
import { isWithin, nameOf, normalUri, rebasedPath, resolveUri } from './uris';
import { puzzleFilesUnder, withLinkingFiles, type Workspace } from './workspace';

/** Keeps paths true when files or folders are about to move: those that lead to them, and those in them. */
export async function editsForMoves(renames: readonly FileRename[], workspace: Workspace): Promise<WorkspaceEdit | undefined> {
  const moves = renames.map(({ oldUri, newUri }) => ({ from: normalUri(oldUri), to: normalUri(newUri) }));
  const moving = await Promise.all(
    moves.map(async ({ from }) => (isPuzzleName(from) ? [from] : puzzleFilesUnder(workspace, from))),
  );
  if (moving.flat().length === 0) return undefined;
  const moved = (id: string): string => {
    const move = moves.find(({ from }) => isWithin(id, from));
    return move ? move.to + id.slice(move.from.length) : id;
  };

  const changes: WorkspaceEdit['changes'] = {};
  for (const [id, file] of await withLinkingFiles(workspace)) {
    if (file.isMalformed) continue;
    const edits = distinct(pathsIn(file)).flatMap((mention) => {
      const target = moved(resolveUri(id, mention.path));
      if (target === resolveUri(moved(id), mention.path) || !isPuzzleName(target)) return [];
      return reworded(file, mention, rebasedPath(nameOf(target), target, moved(id)));
    });
    if (edits.length > 0) changes[id] = lineEdits(file, edits);
  }
  return Object.keys(changes).length > 0 ? { changes } : undefined;
}
