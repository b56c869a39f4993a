import { groupedBy } from '../../base';
import { cellId, cellOf, gridOf, withLabel, type Board, type Tile } from '../../model';
import { kindKey } from './program';

/** The solver turns `needsAll` on or off as it suits, and the tile still plays the same part. */
const roleOf = (tile: Tile): string => kindKey({ ...tile, properties: { ...tile.properties, needsAll: false } });

/** A tile with no open port is one that the player has put aside. */
const isInUse = (tile: Tile): boolean => !tile.fixed && tile.in.length + tile.out.length > 0;

/**
 * Gives a board that was built afresh the labels and notes of the player's. Each goes to the tile of the same kind, if both
 * boards have just one. Any other note keeps its cell.
 */
export function withMarksOf(old: Board, board: Board): Board {
  const byKind = ({ tiles }: Board): Map<string, Tile[]> => groupedBy(tiles.filter(isInUse), roleOf);
  const kinds = byKind(board);
  const heirs = new Map<number, Tile>();
  for (const [kind, [tile, twin]] of byKind(old)) {
    const [heir, rival] = kinds.get(kind) ?? [];
    if (tile && heir && !twin && !rival) heirs.set(cellId(tile), withLabel(heir, tile.label ?? ''));
  }
  const labelled = gridOf(heirs.values());
  const taken = gridOf(old.notes.filter(({ fixed }) => !fixed));
  const notes = old.notes.map((note) => {
    const heir = heirs.get(cellId(note));
    return !note.fixed && heir && !taken.has(cellId(heir)) ? { ...note, ...cellOf(heir) } : note;
  });
  return board.withTiles(
    board.tiles.map((tile) => labelled.get(cellId(tile)) ?? tile),
    notes,
  );
}
