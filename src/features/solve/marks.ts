import { groupedBy } from '../../base';
import { cellId, cellOf, gridOf, withLabel, type Board, type Tile } from '../../model';
import { kindKey } from './program';

/**
 * Gives a board that was built afresh the labels and notes of the player's. Each goes to the tile of the same kind, if both
 * boards have just one. Any other note keeps its cell.
 */
export function withMarksOf(old: Board, board: Board): Board {
  const byKind = ({ tiles }: Board): Map<string, Tile[]> =>
    groupedBy(
      tiles.filter(({ fixed }) => !fixed),
      kindKey,
    );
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
