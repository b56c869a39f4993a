import { CATALOG } from './catalog';
import { cellId, opposite, PORTS, type Port } from './hex';
import { isPlainWire, linkedTile, propertyOf, type Tile, type TileGrid } from './tile';

/** The quickest way through a tile between two of its ports, or through a part between two of its streams. */
export interface Passage<End = Port> {
  readonly from: End;
  readonly to: End;
  readonly delay: number;
  /** Whether a slow tile on the way can make it take longer. */
  readonly waits: boolean;
}

/** Plain data, so that a page can follow values through a part whose board it does not have. */
export interface PartFlow {
  readonly passages: readonly Passage<string>[];
  /** Whether each of its output streams is just one of its input streams, delayed. */
  readonly onlyPasses: boolean;
}

/** All that is needed to follow values over a board. */
export interface Flow {
  readonly grid: TileGrid;
  /** By the `file` of the custom tiles. */
  readonly parts: ReadonlyMap<string, PartFlow>;
}

/** An out port of a tile. */
export interface Outlet {
  readonly tile: Tile;
  readonly port: Port;
}

export const outletId = ({ tile, port }: Outlet): number => cellId(tile) * PORTS.length + port;

export const outletsOf = (tile: Tile): Outlet[] => tile.out.map((port) => ({ tile, port }));

/** The out port that is linked to this in port. */
export function outletInto(grid: TileGrid, reader: Tile, port: Port): Outlet | undefined {
  const tile = linkedTile(grid, reader, port);
  return tile && { tile, port: opposite(port) };
}

const heedsInput = (tile: Tile): boolean =>
  CATALOG[tile.type].operands.needed > 0 || propertyOf(tile, 'onDemand') || propertyOf(tile, 'resetOnInput');

/** Each way by which what comes in can bear on what goes out. */
export function passagesOf({ parts }: Flow, tile: Tile): Passage[] {
  const passages: Passage[] = [];
  if (!heedsInput(tile)) return passages;
  const inside = parts.get(propertyOf(tile, 'file'))?.passages ?? [];
  const streams = tile.portStreams ?? {};
  for (const from of tile.in) {
    for (const to of tile.out) {
      const way =
        tile.type === 'custom'
          ? inside.find((each) => each.from === streams[from] && each.to === streams[to])
          : { delay: 1, waits: false };
      if (way) passages.push({ from, to, delay: way.delay, waits: way.waits || tile.speed > 1 });
    }
  }
  return passages;
}

/** The lanes of a custom tile that is no more than wires, such as a crossing. Each open port is on one. */
export function lanesOn(flow: Flow, tile: Tile): Passage[] | undefined {
  if (tile.type !== 'custom' || tile.speed > 1 || !flow.parts.get(propertyOf(tile, 'file'))?.onlyPasses) return undefined;
  const lanes = passagesOf(flow, tile);
  const isWhole =
    tile.in.every((port) => lanes.some(({ from }) => from === port)) &&
    tile.out.every((port) => lanes.filter(({ to }) => to === port).length === 1);
  return isWhole && lanes.length > 0 ? lanes : undefined;
}

/** The ways through a tile that hands on every value as it is. An Equal tile that chooses among several links has none. */
export function wiresThrough(flow: Flow, tile: Tile, isWire: (tile: Tile) => boolean = isPlainWire): Passage[] | undefined {
  if (!isWire(tile)) return lanesOn(flow, tile);
  const linked = tile.in.filter((port) => linkedTile(flow.grid, tile, port));
  return linked.length === 1 ? passagesOf(flow, tile).filter(({ from }) => from === linked[0]) : undefined;
}

/** Follows wire upstream, to the out port where it starts. On a ring of wire that is the given one. */
export function startOfWire(flow: Flow, outlet: Outlet, isWire?: (tile: Tile) => boolean): Outlet {
  const seen = new Set<number>();
  let start = outlet;
  while (!seen.has(outletId(start))) {
    seen.add(outletId(start));
    const { tile, port } = start;
    const way = wiresThrough(flow, tile, isWire)?.find(({ to }) => to === port);
    const before = way && outletInto(flow.grid, tile, way.from);
    if (!before) return start;
    start = before;
  }
  return outlet;
}

/** How a value gets to an out port. */
export interface Way extends Outlet {
  readonly delay: number;
  readonly waits: boolean;
  /** The way to the out port that is linked to this tile. */
  readonly before?: Way;
}

/**
 * The quickest way to each out port downstream of the starts, quickest first. This is Dial's algorithm: ways wait in one
 * bucket for each delay, and as every passage takes a cycle or more, the first way to be taken to a port is the quickest.
 */
export function* waysFrom(
  grid: TileGrid,
  starts: readonly Outlet[],
  through: (tile: Tile) => readonly Passage[] | undefined,
): Generator<Way> {
  const buckets: (Way[] | undefined)[] = [starts.map((start) => ({ ...start, delay: 0, waits: false }))];
  const reached = new Set<number>();
  for (const bucket of buckets) {
    for (const way of bucket ?? []) {
      if (reached.has(outletId(way))) continue;
      reached.add(outletId(way));
      yield way;
      const tile = linkedTile(grid, way.tile, way.port);
      if (!tile) continue;
      for (const { from, to, delay, waits } of through(tile) ?? []) {
        if (from !== opposite(way.port)) continue;
        const next = { tile, port: to, delay: way.delay + delay, waits: way.waits || waits, before: way };
        (buckets[next.delay] ??= []).push(next);
      }
    }
  }
}
