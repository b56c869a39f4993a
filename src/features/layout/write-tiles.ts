import { dequal } from 'dequal';
import {
  cellId,
  linkedTile,
  neighbour,
  newTile,
  opposite,
  portTowards,
  type Cell,
  type Direction,
  type Port,
  type Tile,
  type TileGrid,
} from '../../model';
import type { Crossing, Lane } from './lanes';
import type { Netlist, Operator, Step } from './netlist';

function withOpenPort(tile: Tile, direction: Direction, port: Port, stream: string | undefined): Tile {
  const ports = [...new Set([...tile[direction], port])].sort();
  const opened = { ...tile, [direction]: ports };
  return stream === undefined ? opened : { ...opened, portStreams: { ...tile.portStreams, [port]: stream } };
}

/** Without the streams and the reset port of ports that are closed. */
function tidied(tile: Tile): Tile {
  const { resetPort, ...others } = tile.properties;
  const properties = typeof resetPort === 'number' && !tile.in.includes(resetPort) ? others : tile.properties;
  if (!tile.portStreams) return { ...tile, properties };
  const streams = [...tile.in, ...tile.out].map((port): [Port, string | undefined] => [port, tile.portStreams?.[port]]);
  return { ...tile, properties, portStreams: Object.fromEntries(streams.filter(([, stream]) => stream !== undefined)) };
}

/** The operators with their loose ports, less those that have come to face each other and would make a new link. */
function standing(operators: readonly Operator[]): Map<number, Tile> {
  const placed = operators.filter(({ isCopied }) => !isCopied);
  const grid = new Map(placed.map(({ tile }) => [cellId(tile), tile]));
  const facing = new Map(grid);
  const rigid = new Set<Tile | undefined>(placed.filter(({ isRigid }) => isRigid).map(({ tile }) => tile));
  for (const { tile, isRigid } of placed) {
    if (isRigid) continue;
    // Closing an in port could wake a tile that needs all, so the out port gives way where it can.
    const ins = tile.in.filter((port) => !rigid.has(linkedTile(facing, tile, port)));
    grid.set(cellId(tile), tidied({ ...tile, in: ins, out: tile.out.filter((port) => !linkedTile(facing, tile, port)) }));
  }
  return grid;
}

/**
 * The tiles of a netlist that lies without a fault, rigid ones included. A connection with no path is left out. A tile that
 * is the same as in `before` is that very object.
 */
export function writeTiles({ operators, connections }: Netlist, crossing?: Crossing, before: TileGrid = new Map()): Tile[] {
  const grid = standing(operators);
  const rigid = new Set(operators.filter(({ isRigid }) => isRigid).map(({ tile }) => cellId(tile)));
  const open = (cell: Cell, direction: Direction, port: Port, stream: string | undefined): void => {
    if (!rigid.has(cellId(cell))) grid.set(cellId(cell), withOpenPort(grid.get(cellId(cell))!, direction, port, stream));
  };
  /** The lane that is entered by this port. It keeps the streams that it had, if it can. */
  const laneAt = (cell: Cell, entry: Port, { lanes }: Crossing): Lane => {
    const tile = grid.get(cellId(cell))!;
    const taken = tile.in.filter((port) => port !== entry).map((port) => tile.portStreams?.[port]);
    const free = lanes.filter((lane) => !taken.includes(lane.in));
    const wanted = tile.portStreams?.[entry] ?? before.get(cellId(cell))?.portStreams?.[entry];
    return free.find((lane) => lane.in === wanted) ?? free[0]!;
  };
  const tileFor = (step: Step, source: Tile): Tile => {
    if (step.cycles === 0) return { ...source, q: step.q, r: step.r };
    return step.cycles === 1 ? newTile(step, 'equal') : newTile(step, 'custom', { file: crossing!.file });
  };

  for (const { from, to, fromStream, toStream, resets, path } of connections) {
    if (!path) continue;
    const source = operators[from]!.tile;
    const sink = operators[to]!.tile;
    let last: Cell = source;
    let stream = fromStream;
    for (const step of path) {
      if (!grid.has(cellId(step))) grid.set(cellId(step), tileFor(step, source));
      if (step.cycles > 0) {
        const exit = portTowards(last, step)!;
        const lane = step.cycles > 1 ? laneAt(step, opposite(exit), crossing!) : undefined;
        open(last, 'out', exit, stream);
        open(step, 'in', opposite(exit), lane?.in);
        stream = lane?.out;
      }
      last = step;
    }
    const entry = portTowards(sink, last)!;
    open(neighbour(sink, entry), 'out', opposite(entry), stream);
    open(sink, 'in', entry, toStream);
    const fed = grid.get(cellId(sink))!;
    if (resets) grid.set(cellId(sink), { ...fed, properties: { ...fed.properties, resetPort: entry } });
  }
  return [...grid].map(([id, tile]) => (dequal(before.get(id), tile) ? before.get(id)! : tile));
}
