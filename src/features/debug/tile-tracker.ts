import type { Cell } from '../../model';
import { tileAt, type Anchor, type Path } from '../../run';
import type { Loaded, TextEdit } from '../../text';
import type { SourceMap } from './source-map';
import { TileHistory, type CellAnchor, type Gesture } from './tile-history';

/** Follows the tiles of a board through edits to any of its files: its own, its puzzle's, and those of its parts. */
export class TileTracker {
  private readonly histories = new Map<string, TileHistory>();
  private map: (() => SourceMap) | undefined;

  expect(fileId: string, gesture: Gesture): void {
    this.histories.get(fileId)?.expect(gesture);
  }

  /** Takes each new version of the board. `edits` are those made to its own file since the last. */
  update(loaded: Loaded, map: () => SourceMap, edits: readonly TextEdit[] = []): void {
    this.map = map;
    for (const [id, file] of loaded.files) {
      const history = this.histories.get(id);
      if (!history) this.histories.set(id, new TileHistory(file));
      else if (file.intact) history.update(file, id === loaded.id ? edits : []);
    }
  }

  /** For an entry of a file, even one whose type cannot be read. */
  anchorInFile(fileId: string, cell: Cell): CellAnchor {
    return this.histories.get(fileId)?.anchorAt(cell) ?? (() => undefined);
  }

  anchorAt(path: Path): Anchor {
    const levels = path.map((cell, depth) => {
      const fileId = this.fileAt(path.slice(0, depth + 1)) ?? '';
      return { fileId, anchor: this.anchorInFile(fileId, cell) };
    });
    return () => {
      const cells: Cell[] = [];
      for (const { fileId, anchor } of levels) {
        const cell = anchor();
        // A custom tile may have been given another part, whose tile on this cell is not the same one.
        if (!cell || this.fileAt([...cells, cell]) !== fileId) return undefined;
        cells.push(cell);
      }
      return cells;
    };
  }

  private fileAt(path: Path): string | undefined {
    const map = this.map?.();
    const tile = map && tileAt(map.loaded.puzzle.board, path);
    return tile && map.fileOf(tile);
  }
}
