import { cellId, gridOf, propertyOf, type Board, type Cell, type Tile } from '../../model';
import { positionsIn, type Files, type Loaded, type PuzzleFile, type TileSource } from '../../text';

/** Both count from 0. */
export interface Place {
  readonly line: number;
  readonly character: number;
}

/** Where the tiles of one file stand in its text. */
export class TileLines {
  private static readonly known = new WeakMap<PuzzleFile, TileLines>();
  /** In the order of the text. */
  readonly sources: readonly TileSource[];
  readonly positionOf: (offset: number) => Place;
  private readonly byCell: ReadonlyMap<number, TileSource>;

  static of(file: PuzzleFile): TileLines {
    const lines = TileLines.known.get(file) ?? new TileLines(file);
    TileLines.known.set(file, lines);
    return lines;
  }

  private constructor({ fixed, tiles, text }: PuzzleFile) {
    this.sources = [...fixed, ...tiles].sort((a, b) => a.entry.start - b.entry.start);
    this.byCell = gridOf([...fixed, ...tiles].reverse());
    this.positionOf = positionsIn(text);
  }

  on(cell: Cell): TileSource | undefined {
    return this.byCell.get(cellId(cell));
  }

  /** The first tile that has text on the line, at or after the character. */
  at({ line, character }: Place): TileSource | undefined {
    const source = this.sources.find(({ entry }) => {
      const end = this.positionOf(entry.end - 1);
      return end.line > line || (end.line === line && end.character >= character);
    });
    return source && this.positionOf(source.entry.start).line <= line ? source : undefined;
  }

  /** Where a breakpoint for the tile goes: on its line, and in its column only if it shares the line. */
  placeOf(source: TileSource): Place {
    const start = this.positionOf(source.entry.start);
    return this.at({ ...start, character: 0 }) === source ? { ...start, character: 0 } : start;
  }
}

/** Which file each tile of a puzzle is written in, those inside its custom tiles included. */
export class SourceMap {
  private readonly fileIds = new Map<Tile, string>();
  private readonly boardsIn = new Map<string, Board[]>();

  constructor(
    readonly loaded: Loaded,
    resolve: Files['resolve'],
  ) {
    const seen = new Set<Board>();
    const visit = (board: Board, own: string): void => {
      if (seen.has(board)) return;
      seen.add(board);
      const puzzlePath = loaded.files.get(own)?.puzzlePath;
      const author = puzzlePath === undefined ? own : resolve(own, puzzlePath);
      for (const id of new Set([own, author])) this.boardsIn.set(id, [...(this.boardsIn.get(id) ?? []), board]);
      for (const tile of board.tiles) {
        const id = tile.fixed ? author : own;
        const part = board.partOf(tile);
        this.fileIds.set(tile, id);
        if (part) visit(part, resolve(id, propertyOf(tile, 'file')));
      }
    };
    visit(loaded.puzzle.board, loaded.id);
  }

  linesOf(id: string): TileLines | undefined {
    const file = this.loaded.files.get(id);
    return file && TileLines.of(file);
  }

  /** The tiles that a line stands for. A puzzle's fixed tile is several when several of its solutions are used as parts. */
  tilesAt(id: string, place: Place): Tile[] {
    const source = this.linesOf(id)?.at(place);
    const tiles = source ? (this.boardsIn.get(id) ?? []).flatMap(({ grid }) => grid.get(cellId(source)) ?? []) : [];
    return tiles.filter((tile) => this.fileIds.get(tile) === id);
  }

  /** The board of a file's own tiles, or for a puzzle that of a solution to it. */
  boardIn(id: string): Board | undefined {
    return this.boardsIn.get(id)?.[0];
  }

  fileOf(tile: Tile): string | undefined {
    return this.fileIds.get(tile);
  }

  locate(tile: Tile): (Place & { readonly id: string }) | undefined {
    const id = this.fileOf(tile) ?? '';
    const lines = this.linesOf(id);
    const source = lines?.on(tile);
    return lines && source && { id, ...lines.placeOf(source) };
  }
}
