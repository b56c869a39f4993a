import {
  cellOf,
  DIRECTIONS,
  gridOf,
  isPlainWire,
  linkedTile,
  operandOrderMatters,
  opposite,
  propertyOf,
  type Cell,
  type Port,
  type Tile,
  type TileGrid,
} from '../../model';
import type { Lane } from './lanes';

/** A tile that is more than a piece of wire. */
export interface Operator {
  /** Where it stands. Unless it is rigid, its only ports are those that have no link, which stay as they are. */
  readonly tile: Tile;
  /** It keeps its cell and its ports, as a fixed tile does. */
  readonly isRigid: boolean;
  /** Whether its operands must keep their order. */
  readonly isOrdered: boolean;
  /** A source that has no cell of its own: a copy stands wherever one is needed. */
  readonly isCopied?: boolean;
}

/** A cell of a wire. It takes 1 cycle as a tile, more as a lane of a part, and none as the copy of a source. */
export interface Step extends Cell {
  readonly cycles: number;
}

/** One operand of an operator. The connections from one output are a net, and share wire where they can. */
export interface Connection {
  /** Operators, by number. */
  readonly from: number;
  readonly to: number;
  /** Only at a custom tile. */
  readonly fromStream?: string;
  readonly toStream?: string;
  /** Only from a rigid tile of the player's, which must not be left with a loose port. */
  readonly fromPort?: Port;
  /** Orders the operands. At a rigid operator it is the port. */
  readonly rank: number;
  readonly resets: boolean;
  /** The cycles spent between the two, so 0 for neighbours. */
  readonly delay: number;
  /** The cells between the two, if it has been laid. */
  readonly path?: readonly Step[];
}

/** A board as its operators and the delays between them. All layouts of one netlist behave alike. */
export interface Netlist {
  readonly operators: readonly Operator[];
  readonly connections: readonly Connection[];
}

export interface Reading {
  /** Tiles to treat like fixed ones. */
  readonly isRigid?: (tile: Tile) => boolean;
  /** Wires to treat as operators, like those that have a label or a loose port. */
  readonly isKept?: (tile: Tile) => boolean;
  /** By default, a plain Equal tile. */
  readonly isWire?: (tile: Tile) => boolean;
  /** For the custom tiles to see through. */
  readonly lanesOf?: (tile: Tile) => readonly Lane[] | undefined;
}

/** How a value that comes in by one port leaves by another. */
interface Passage {
  readonly entry: Port;
  readonly exit: Port;
  readonly cycles: number;
}

interface Trail {
  readonly step: Step;
  readonly before?: Trail;
}

export function readNetlist(tiles: readonly Tile[], reading: Reading = {}): Netlist {
  const grid = gridOf(tiles);
  const isRigid = (tile: Tile): boolean => tile.fixed || !!reading.isRigid?.(tile);
  const wires = new Map<Tile, Passage[]>();
  for (const tile of tiles) {
    const isLoose = DIRECTIONS.some((direction) => tile[direction].some((port) => !linkedTile(grid, tile, port)));
    const passages = !isLoose && !isRigid(tile) && !tile.label && !reading.isKept?.(tile) && passagesOf(tile, reading);
    if (passages) wires.set(tile, passages);
  }
  for (;;) {
    const kept = tiles.filter((tile) => !wires.has(tile));
    const { connections, entered } = follow(grid, kept, wires, isRigid);
    // No operator feeds a ring of wire, so its tiles become operators themselves.
    const unfed = [...wires.keys()].filter((tile) => entered.get(tile) !== tile.in.length);
    for (const tile of unfed) wires.delete(tile);
    if (unfed.length === 0) return { operators: kept.map((tile) => operatorOf(grid, tile, isRigid(tile))), connections };
  }
}

function passagesOf(tile: Tile, { isWire = isPlainWire, lanesOf }: Reading): Passage[] | undefined {
  const lanes = tile.speed === 1 ? lanesOf?.(tile) : undefined;
  if (!lanes && !isWire(tile)) return undefined;
  const passages: Passage[] = [];
  for (const exit of tile.out) {
    const lane = lanes?.find(({ out }) => out === tile.portStreams?.[exit]);
    const entries = lanes ? tile.in.filter((port) => lane && tile.portStreams?.[port] === lane.in) : tile.in;
    if (entries.length !== 1) return undefined;
    passages.push({ entry: entries[0]!, exit, cycles: lane?.cycles ?? 1 });
  }
  const leadsOn = (port: Port): boolean => passages.some(({ entry }) => entry === port);
  return passages.length > 0 && tile.in.every(leadsOn) ? passages : undefined;
}

/** Follows the wires from each operator, and counts the ports by which each wire tile is entered. */
function follow(
  grid: TileGrid,
  operators: readonly Tile[],
  wires: ReadonlyMap<Tile, readonly Passage[]>,
  isRigid: (tile: Tile) => boolean,
): { connections: Connection[]; entered: Map<Tile, number> } {
  const numbers = new Map(operators.map((tile, index) => [tile, index]));
  const connections: Connection[] = [];
  const entered = new Map<Tile, number>();
  for (const [from, source] of operators.entries()) {
    for (const first of source.out) {
      const ends: [Tile, Port, Trail?][] = [[source, first]];
      for (const [last, port, before] of ends) {
        const tile = linkedTile(grid, last, port);
        if (!tile) continue;
        const rank = opposite(port);
        const passages = wires.get(tile);
        if (passages) {
          entered.set(tile, (entered.get(tile) ?? 0) + 1);
          for (const { entry, exit, cycles } of passages)
            if (entry === rank) ends.push([tile, exit, { step: { ...cellOf(tile), cycles }, before }]);
          continue;
        }
        const path = stepsOf(before);
        const streams = { fromStream: source.portStreams?.[first], toStream: tile.portStreams?.[rank] };
        const resets = propertyOf(tile, 'resetPort') === rank;
        const fromPort = isRigid(source) && !source.fixed ? first : undefined;
        connections.push({ from, to: numbers.get(tile)!, ...streams, fromPort, rank, resets, delay: delayOf(path), path });
      }
    }
  }
  return { connections, entered };
}

function stepsOf(last: Trail | undefined): Step[] {
  const steps = [];
  for (let trail = last; trail; trail = trail.before) steps.push(trail.step);
  return steps.reverse();
}

export const delayOf = (path: readonly Step[]): number => path.reduce((sum, { cycles }) => sum + cycles, 0);

/** Floats add and multiply alike in either order, but three of them may not. What a tile keeps counts as one. */
export function needsOrder(tile: Tile, operands: number): boolean {
  if (tile.type === 'plus' || tile.type === 'multiply') return operands + Number(propertyOf(tile, 'keep')) > 2;
  return tile.type === 'custom' || (tile.type !== 'equal-to' && operandOrderMatters(tile));
}

function operatorOf(grid: TileGrid, tile: Tile, isRigid: boolean): Operator {
  const isOrdered = needsOrder(tile, tile.in.filter((port) => port !== propertyOf(tile, 'resetPort')).length);
  const loose = (ports: readonly Port[]): Port[] => ports.filter((port) => !linkedTile(grid, tile, port));
  return { tile: isRigid ? tile : { ...tile, in: loose(tile.in), out: loose(tile.out) }, isRigid, isOrdered };
}
