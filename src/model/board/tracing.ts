import {
  outletId,
  outletInto,
  outletsOf,
  passagesOf,
  startOfWire,
  waysFrom,
  wiresThrough,
  type Flow,
  type Outlet,
  type Way,
} from './flow';
import { opposite } from './hex';
import { isPlainWire, linkedTile, type Tile } from './tile';

/** All the wire that carries one tile's value. A delay counts the beads on the way: the cycles that the wire adds. */
export interface TracedNet {
  readonly source: Tile;
  readonly ways: readonly Way[];
  /** The tiles that use the value, nearest first. */
  readonly readers: readonly { readonly tile: Tile; readonly delay: number }[];
}

/** The nets that a tile of wire is on. A crossing is on one for each lane. */
export function netsAt(flow: Flow, tile: Tile): TracedNet[] {
  const wires = wiresThrough(flow, tile);
  if (!wires) return isPlainWire(tile) && tile.out.length > 0 ? [netFrom(flow, tile, outletsOf(tile))] : [];
  const ports = tile.in.filter((port) => isPlainWire(tile) || wires.some(({ from }) => from === port));
  const starts = ports.flatMap((port) => outletInto(flow.grid, tile, port) ?? []).map((feeder) => startOfWire(flow, feeder));
  // Both lanes may be on the same net.
  const distinct = new Map(starts.map((start) => [outletId(start), start]));
  return [...distinct.values()].map(({ tile: source, port }) => {
    const alike = outletsOf(source).filter((each) => source.portStreams?.[each.port] === source.portStreams?.[port]);
    return netFrom(flow, source, alike);
  });
}

function netFrom(flow: Flow, source: Tile, starts: readonly Outlet[]): TracedNet {
  const ways = [...waysFrom(flow.grid, starts, (tile) => wiresThrough(flow, tile))];
  const readers = ways.flatMap(({ tile: sender, port, delay }) => {
    const tile = linkedTile(flow.grid, sender, port);
    return tile && !wiresThrough(flow, tile) ? { tile, delay } : [];
  });
  return { source, ways, readers };
}

export interface Loop {
  readonly ways: readonly Way[];
  readonly cycles: number;
  /** Whether a slow tile can make a round take longer. */
  readonly waits: boolean;
}

/** The shortest loop through a tile. A way that comes back by the other lane of a crossing does not close one. */
export function loopThrough(flow: Flow, tile: Tile): Loop | undefined {
  const passages = passagesOf(flow, tile);
  // All out ports of any other tile hold the same value, so one search does for them all.
  const searches = tile.type === 'custom' ? outletsOf(tile).map((outlet) => [outlet]) : [outletsOf(tile)];
  let shortest: Loop | undefined;
  for (const starts of passages.length > 0 ? searches : []) {
    for (const way of waysFrom(flow.grid, starts, (each) => passagesOf(flow, each))) {
      if (shortest && way.delay >= shortest.cycles) break;
      if (linkedTile(flow.grid, way.tile, way.port) !== tile) continue;
      const closing = passages.find(({ from, to }) => from === opposite(way.port) && to === starts[0]?.port);
      if (closing && way.delay + closing.delay < (shortest?.cycles ?? Infinity))
        shortest = { ways: stepsOf(way), cycles: way.delay + closing.delay, waits: way.waits || closing.waits };
    }
  }
  return shortest;
}

function stepsOf(last: Way): Way[] {
  const ways: Way[] = [];
  for (let way: Way | undefined = last; way; way = way.before) ways.push(way);
  return ways.reverse();
}
