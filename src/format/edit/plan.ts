import { cellId } from '../../board/hex';
import type { TileChange } from '../../board/intent';
import type { Span } from '../problem';
import { readFile, type PuzzleFile } from '../read/file';
import { isMerge, isNull } from '../yaml/tree';
import { detach } from './aliases';
import { Notation } from './notation';
import { applyEdits, inTextOrder, narrowed, type TextEdit } from './text-edit';
import { editTiles, sourcesByCell } from './tile-edits';

export type Plan = { readonly edits: readonly TextEdit[]; readonly result: PuzzleFile } | { readonly refusal: string };

const BROKEN = { refusal: 'The file has an error that must be mended in the text first.' };
const TOO_UNUSUAL = { refusal: 'The board cannot edit these tiles safely, as they are written. Make this change in the text.' };

/** The smallest text edits that make the changes. The result is read back first, so that an edit never harms a file. */
export function planEdits(file: PuzzleFile, changes: readonly TileChange[]): Plan {
  const tiles = file.sections.tiles?.value;
  const holdsSomethingElse =
    tiles && tiles.kind !== 'mapping' && !isNull(tiles) && !(tiles.kind === 'list' && tiles.items.length === 0);
  if (!file.intact || holdsSomethingElse) return BROKEN;
  if (tiles?.kind === 'mapping' && tiles.entries.some(isMerge)) return TOO_UNUSUAL;

  const { root } = file.tree;
  const notation = new Notation(
    root?.kind === 'mapping' && root.flow && root.entries.every(({ key }) => file.text[key.start] === '"'),
  );
  const detaching = detach(file, editedSpans(file, changes), notation);
  const base = detaching.length > 0 ? readFile(applyEdits(file.text, detaching)) : file;
  if (!base.intact) return TOO_UNUSUAL;

  const edits = editTiles(base, changes, notation);
  if (edits.length === 0 && changes.every(({ to }) => to)) return { edits, result: file };
  const result = readFile(applyEdits(base.text, edits));
  const tooLarge = result.intact ? undefined : result.problems.find(({ code }) => code === 'too-large');
  if (tooLarge) return { refusal: tooLarge.message };
  if (!holds(file, result, changes)) return TOO_UNUSUAL;
  return {
    edits: base === file ? inTextOrder(edits) : narrowed(file.text, { start: 0, end: file.text.length, text: result.text }),
    result,
  };
}

function editedSpans(file: PuzzleFile, changes: readonly TileChange[]): Span[] {
  const tiles = file.sections.tiles?.value;
  if (!tiles || file.tree.anchors.length === 0) return [];
  if (tiles.alias) return [tiles];
  const sources = sourcesByCell(file);
  // A new tile has no text yet, but it changes the mapping, which may itself be anchored.
  return changes.map(({ from }) => (from && sources.get(cellId(from))?.entry) ?? { start: tiles.end, end: tiles.end });
}

function holds(before: PuzzleFile, after: PuzzleFile, changes: readonly TileChange[]): boolean {
  const growth = changes.reduce((sum, { from, to }) => sum + Number(!!to) - Number(!!from), 0);
  const sources = sourcesByCell(after);
  const isPlaced = ({ to }: TileChange): boolean => !to || sources.get(cellId(to))?.tile?.type === to.type;
  return (
    after.intact &&
    after.tiles.length === before.tiles.length + growth &&
    after.fixed.length === before.fixed.length &&
    changes.every(isPlaced)
  );
}
