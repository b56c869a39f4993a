import { groupedBy } from '../../base';
import { Board, cellId, newTile, PORTS, propertyOf, type Feeder, type Port, type Tile } from '../../model';
import type { PartOf } from './freedom';
import type { Netlist } from './netlist';

/** A board whose links are listed, and need not join neighbours. */
class WiredBoard extends Board {
  constructor(
    tiles: readonly Tile[],
    parts: ReadonlyMap<number, Board>,
    private readonly feeders: ReadonlyMap<Tile, readonly Feeder[]>,
  ) {
    super(tiles, parts);
  }

  override feederOf(tile: Tile, port: Port): Feeder | undefined {
    return this.feeders.get(tile)?.[port];
  }
}

/** A board on which the engine can run a netlist that has no layout. No delay may be negative, and no port loose. */
export function wiredBoard({ operators, connections }: Netlist, partOf: PartOf): Board {
  const operands = groupedBy(
    connections.toSorted((a, b) => a.rank - b.rank),
    ({ to }) => to,
  );
  const results = groupedBy(connections, ({ from }) => from);
  const parts = new Map<number, Board>();
  const tiles = operators.map(({ tile }, index): Tile => {
    const own = operands.get(index) ?? [];
    const ins = PORTS.slice(0, own.length);
    const streams = [...own.map(({ toStream }) => toStream), ...new Set(results.get(index)?.map(({ fromStream }) => fromStream))];
    const resetPort = ins.find((port) => own[port]!.resets) ?? null;
    const properties = propertyOf(tile, 'keep') ? { ...tile.properties, resetPort } : tile.properties;
    const cell = { q: index, r: 0 };
    const part = partOf(tile);
    if (!part) return { ...tile, ...cell, in: ins, out: [], properties };
    parts.set(cellId(cell), part);
    return {
      ...tile,
      ...cell,
      in: ins,
      out: PORTS.slice(own.length, streams.length),
      portStreams: Object.fromEntries(streams.entries()),
    };
  });

  const feeders = new Map<Tile, Feeder[]>();
  const lines = new Map<string, Feeder[]>();
  for (const [to, own] of operands) {
    const ends = own.map(({ from, fromStream, delay }) => {
      const source = tiles[from]!;
      const key = `${from} ${fromStream}`;
      const line = lines.get(key) ?? [
        { tile: source, port: source.out.find((port) => source.portStreams?.[port] === fromStream) ?? 0 },
      ];
      lines.set(key, line);
      while (line.length <= delay) {
        const wire: Tile = { ...newTile({ q: tiles.length, r: 0 }, 'equal'), in: [0] };
        tiles.push(wire);
        feeders.set(wire, [line.at(-1)!]);
        line.push({ tile: wire, port: 0 });
      }
      return line[delay]!;
    });
    feeders.set(tiles[to]!, ends);
  }
  return new WiredBoard(tiles, parts, feeders);
}
