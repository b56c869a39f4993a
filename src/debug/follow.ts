import { cellOf, type Cell } from '../board/hex';
import type { TextEdit } from '../format/edit/text-edit';
import type { PuzzleFile } from '../format/read/file';
import { TileLines } from './source-map';

/**
 * Where the tile on a cell stands after edits, each made to the result of the one before. A move rewrites the tile's key,
 * so the tile is known by the colon after it. If that was replaced too, as by a checkout, the cell is all there is to go by.
 */
export function follow(before: PuzzleFile, edits: readonly TextEdit[], after: PuzzleFile, cell: Cell): Cell | undefined {
  let colon = TileLines.of(before).on(cell)?.entry.key.end;
  if (colon === undefined) return cell;
  const lines = TileLines.of(after);
  for (const { start, end, text } of edits) {
    if (start <= colon && colon < end) return lines.on(cell) && cell;
    if (end <= colon) colon += text.length - (end - start);
  }
  const source = lines.sources.find(({ entry }) => entry.start <= colon && colon < entry.end) ?? lines.on(cell);
  return source && cellOf(source);
}
