import { groupedBy } from '../../base';
import { cellId, opposite, readingOrder, type Direction, type Port } from './hex';
import { isParameter } from './labels';
import type { Note } from './note';
import { gridOf, linkedTile, propertiesUsedBy, propertyOf, type Tile, type TileGrid } from './tile';
import type { TileType } from './tile-types';

/** What a board adds up to, with its custom tiles expanded. Worked out without expanding them. */
export interface Totals {
  readonly tiles: number;
  readonly links: number;
  readonly byType: ReadonlyMap<TileType, number>;
  readonly most: Readonly<Record<Direction | 'speed', number>>;
  /** How deep custom tiles nest. */
  readonly depth: number;
  /** Whether some random tile takes its seed from the run. */
  readonly unseeded: boolean;
  /** The names of the properties that some tile sets. */
  readonly properties: ReadonlySet<string>;
}

/** An out port of a tile. */
export interface Feeder {
  readonly tile: Tile;
  readonly port: Port;
}

export const tilesUsed = (usage: ReadonlyMap<TileType, number>): number =>
  [...usage.values()].reduce((sum, count) => sum + count, 0);

/** Tiles that can run: the author's and the player's, with the board inside each custom tile. */
export class Board {
  /** In reading order. */
  readonly tiles: readonly Tile[];
  readonly grid: TileGrid;
  readonly totals: Totals;
  /** The streams of the `in` and `out` tiles. */
  readonly streams: Readonly<Record<Direction, readonly string[]>>;
  private labelled: ReadonlyMap<string | undefined, readonly Tile[]> | undefined;
  private settable: ReadonlyMap<string, readonly Tile[]> | undefined;

  constructor(
    tiles: readonly Tile[],
    private readonly parts: ReadonlyMap<number, Board> = new Map(),
    readonly notes: readonly Note[] = [],
  ) {
    this.tiles = tiles.toSorted(readingOrder);
    this.grid = gridOf(tiles);
    this.totals = this.addUp();
    this.streams = { in: this.streamsOf('in'), out: this.streamsOf('out') };
  }

  partOf(tile: Tile): Board | undefined {
    return tile.type === 'custom' ? this.parts.get(cellId(tile)) : undefined;
  }

  /** The other end of the link into this in port, if there is a link. */
  feederOf(tile: Tile, port: Port): Feeder | undefined {
    const other = linkedTile(this.grid, tile, port);
    return other && { tile: other, port: opposite(port) };
  }

  /** A board of other tiles with the same parts. Each custom tile must be on the cell that it has here. */
  withTiles(tiles: readonly Tile[], notes = this.notes): Board {
    return new Board(tiles, this.parts, notes);
  }

  tilesLabelled(label: string): readonly Tile[] {
    this.labelled ??= groupedBy(this.tiles, (tile) => tile.label);
    return this.labelled.get(label) ?? [];
  }

  /** The labelled Constants, by label: what a custom tile that holds this board can `set`. */
  get parameters(): ReadonlyMap<string, readonly Tile[]> {
    this.settable ??= groupedBy(this.tiles.filter(isParameter), ({ label = '' }) => label);
    return this.settable;
  }

  /** What one tile takes from the limits: itself and all inside it, where `in` and `out` count as `equal`. */
  costOf(tile: Tile): [TileType, number][] {
    const inner = [...(this.partOf(tile)?.totals.byType ?? [])];
    const asWires = inner.map(([type, count]): [TileType, number] => [type === 'in' || type === 'out' ? 'equal' : type, count]);
    return [[tile.type, 1], ...asWires];
  }

  /** The names of the properties that are set inside a custom tile, at any depth. */
  propertiesInside(tile: Tile): string[] {
    return [...(this.partOf(tile)?.totals.properties ?? [])];
  }

  /** How many of each type the player has used. */
  usage(): Map<TileType, number> {
    return this.countTypes(this.tiles.filter((tile) => !tile.fixed));
  }

  private countTypes(tiles: readonly Tile[]): Map<TileType, number> {
    const counts = new Map<TileType, number>();
    const add = (type: TileType, count: number): unknown => counts.set(type, (counts.get(type) ?? 0) + count);
    for (const tile of tiles) {
      if (tile.type === 'custom') for (const [type, count] of this.costOf(tile)) add(type, count);
      else add(tile.type, 1);
    }
    return counts;
  }

  private streamsOf(type: Direction): string[] {
    const names = this.tiles.filter((tile) => tile.type === type).map((tile) => propertyOf(tile, 'stream'));
    return [...new Set(names)].filter(Boolean);
  }

  private addUp(): Totals {
    const totals = {
      tiles: 0,
      links: 0,
      depth: 0,
      unseeded: false,
      properties: new Set<string>(),
      most: { in: 0, out: 0, speed: 1 },
      byType: this.countTypes(this.tiles),
    };
    for (const tile of this.tiles) {
      const inner = this.partOf(tile)?.totals;
      totals.tiles += 1 + (inner?.tiles ?? 0);
      totals.links += inner?.links ?? 0;
      for (const port of tile.out) if (linkedTile(this.grid, tile, port)) totals.links++;
      if (inner) totals.depth = Math.max(totals.depth, inner.depth + 1);
      totals.unseeded ||= inner?.unseeded ?? !propertyOf(tile, 'useSeed');
      for (const name of propertiesUsedBy(tile)) totals.properties.add(name);
      for (const name of inner?.properties ?? []) totals.properties.add(name);
      totals.most.in = Math.max(totals.most.in, tile.in.length, inner?.most.in ?? 0);
      totals.most.out = Math.max(totals.most.out, tile.out.length, inner?.most.out ?? 0);
      totals.most.speed = Math.max(totals.most.speed, tile.speed, inner?.most.speed ?? 0);
    }
    return totals;
  }
}
