import { cellName, readingOrder, type TileChange } from '../../../model';
import type { PuzzleFile } from '../read/file';
import { keyIdentity } from '../read/spelling';
import { entriesOf, isMerge, type Mapping } from '../yaml/tree';
import { editCollection } from './collection-edits';
import type { Notation } from './notation';
import type { TextEdit } from './text-edit';
import type { TileSection } from './tile-edits';

/** True if a change is to a tile that `<<` brings in, or to one that hides such a tile. */
export function changesMerged(mapping: Mapping, changes: readonly TileChange[]): boolean {
  const merged = entriesOf({ ...mapping, entries: mapping.entries.filter(isMerge) }, keyIdentity);
  const cells = new Set(merged.map(({ key }) => (key.kind === 'scalar' ? keyIdentity(key.text) : '')));
  return cells.size > 0 && changes.some(({ from }) => from && cells.has(cellName(from)));
}

/** Replaces a section's `<<` entries with the tiles that they bring in. */
export function unmerge(file: PuzzleFile, section: TileSection, notation: Notation): TextEdit[] | undefined {
  const mapping = file.sections[section]?.value;
  if (mapping?.kind !== 'mapping') return undefined;
  const own = new Set(mapping.entries);
  const after = mapping.entries.slice(0, mapping.entries.findIndex(isMerge)).at(-1);
  const added = file[section]
    .filter(({ entry }) => !own.has(entry))
    .sort(readingOrder)
    .map((source) => ({ after, text: `${notation.cell(source, mapping.flow)}: ${notation.node(source.entry.value)}` }));
  return editCollection(file.text, mapping, {
    removed: new Set(mapping.entries.filter(isMerge)),
    added,
    leavesComments: () => true,
  });
}
