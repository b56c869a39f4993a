import { cellOf, type Cell } from '../board/hex';
import type { TextEdit } from '../format/edit/text-edit';
import type { PuzzleFile } from '../format/read/file';
import type { TileSource } from '../format/read/tiles';
import { TileLines } from './source-map';

/** Nothing if an edit replaced the character there. */
function shifted(offset: number, edits: readonly TextEdit[]): number | undefined {
  for (const { start, end, text } of edits) {
    if (start <= offset && offset < end) return undefined;
    if (end <= offset) offset += text.length - (end - start);
  }
  return offset;
}

/**
 * Where the tile on a cell stands after edits, each made to the result of the one before. A short move rewrites only the
 * tile's key, so a tile is known by the colon after that. A longer one, or a checkout, writes its line anew.
 */
export function follow(before: PuzzleFile, edits: readonly TextEdit[], after: PuzzleFile, cell: Cell): Cell | undefined {
  const [old, now] = [TileLines.of(before), TileLines.of(after)];
  const source = old.on(cell);
  if (!source) return cell;
  const colonOf = ({ entry }: TileSource): number | undefined => shifted(entry.key.end, edits);
  const colon = colonOf(source);
  const target =
    colon === undefined ? rewritten(source) : now.sources.find(({ entry }) => entry.start <= colon && colon < entry.end);
  const found = target ?? now.on(cell);
  return found && cellOf(found);

  /** Tiles that move together keep their order, so the nth of a type that went is the nth that came. */
  function rewritten(tile: TileSource): TileSource | undefined {
    const alike = ({ sources }: TileLines): TileSource[] => sources.filter((other) => other.tile?.type === tile.tile?.type);
    const stayed = new Set(alike(old).map(colonOf));
    const gone = alike(old).filter((other) => colonOf(other) === undefined);
    const come = alike(now).filter(({ entry }) => !stayed.has(entry.key.end));
    return gone.length === come.length ? come[gone.indexOf(tile)] : undefined;
  }
}
