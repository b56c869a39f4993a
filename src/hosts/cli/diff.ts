import path from 'node:path';
import { inSlices, printable } from '../../base';
import {
  CHANGE_KINDS,
  changedKeys,
  changesBetween,
  changeText,
  keysText,
  noteChangesBetween,
  scoreChangeText,
  verify,
} from '../../features';
import { cellName } from '../../model';
import { Library, type Loaded } from '../../text';
import { loadFile, printDiagnostics } from './check';
import { DISK } from './files';
import { colours, EXIT, printJson, printLine } from './output';

const PAINT = { added: colours.green, removed: colours.red, moved: colours.cyan, changed: colours.yellow };

const lacksFiles = ({ problems }: Loaded): boolean => problems.some(({ code }) => code === 'missing-file');

/**
 * An old version is often a copy in another folder, where its relative paths lead nowhere. If so, it is loaded as if it stood
 * at `other`.
 */
async function linkedFrom(loaded: Loaded, other: string): Promise<Loaded> {
  const moved = lacksFiles(loaded) ? await new Library(DISK).load(path.resolve(other), loaded.file.text) : loaded;
  return lacksFiles(moved) ? loaded : moved;
}

export async function diff(oldFile: string, newFile: string, { json }: { json?: boolean }): Promise<number> {
  const old = await loadFile(oldFile);
  const now = await loadFile(newFile);
  // A tile that cannot be read would pass for one that was removed.
  const unreadable = [old, now].filter(({ loaded }) => !loaded?.file.intact || loaded.unreadable.length > 0);
  if (!old.loaded || !now.loaded || unreadable.length > 0)
    return printDiagnostics(
      unreadable.flatMap(({ diagnostics }) => diagnostics),
      json,
    );

  const before = await linkedFrom(old.loaded, newFile);
  const after = await linkedFrom(now.loaded, oldFile);
  const changes = changesBetween(before.puzzle.board.tiles, after.puzzle.board.tiles);
  const noteChanges = noteChangesBetween(before.puzzle.board.notes, after.puzzle.board.notes);
  const keys = changedKeys(before, after);
  const was = (await inSlices(verify(before)))!;
  const is = (await inSlices(verify(after)))!;
  if (json) {
    const described = changes.map((change) => {
      const { kind, from, to } = change;
      const where = kind === 'moved' ? { from: cellName(from), to: cellName(to) } : { cell: cellName(to ?? from) };
      return { kind, fields: { ...where, type: (to ?? from).type, text: changeText(change) } };
    });
    const byKind = CHANGE_KINDS.map((wanted) => [
      wanted,
      described.flatMap(({ kind, fields }) => (kind === wanted ? fields : [])),
    ]);
    const notes = noteChanges.map(({ kind, from, to, text }) => ({
      kind,
      from: from && cellName(from),
      to: to && cellName(to),
      text,
    }));
    printJson({ ...Object.fromEntries(byKind), notes, keys, score: { before: was.score, after: is.score } });
  } else {
    for (const change of changes) printLine(PAINT[change.kind](printable(changeText(change))));
    for (const { kind, text } of noteChanges) printLine(PAINT[kind](printable(text)));
    if (keys.length > 0) printLine(keysText(keys));
    if (changes.length + noteChanges.length + keys.length === 0) printLine('No changes.');
    if (was.status !== is.status || was.score) printLine(scoreChangeText(was, is));
  }
  return EXIT.ok;
}
