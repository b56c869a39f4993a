import type { Job } from '../../base';
import { CATALOG, linkedTile, modifiersOf, opposite, propertyOf, type Board, type Port, type Tile } from '../../model';

/** How many tiles or events make one piece of a job. */
export const STEPS_A_PIECE = 500;

/** A tile, or an out port of a custom tile, with only what decides when it has a value. */
export interface Node {
  readonly index: number;
  /** It fires on cycle 1 and then once in this many. */
  readonly period: number;
  /** How many operands it needs. */
  readonly needs: number;
  readonly keeps: boolean;
  readonly drops: boolean;
  /** Gives a value of its own from its first firing. */
  readonly isSource: boolean;
  /** An In tile on demand, whose operands say when it has a value, but not what that is. */
  readonly waits: boolean;
  /** Of a source, how many values it can give. */
  readonly mostValues: number;
  readonly readers: Edge[];
}

export interface Edge {
  readonly to: Node;
  /** Cycles until the reader can see a value: one of its board, or none on the way out of a custom tile. */
  readonly delay: number;
}

export interface TileNodes {
  readonly own: Node;
  /** What publishes on each out port of a custom tile. */
  readonly ports: Map<Port, Node>;
  /** The linked in ports that bring operands, in port order. */
  readonly operands: { readonly port: Port; readonly from: Node }[];
}

/** Who reads from whom, with custom tiles expanded. */
export class Graph {
  readonly nodes: Node[] = [];
  top: ReadonlyMap<Tile, TileNodes> = new Map();
  /** The outermost board's In tiles, by stream. */
  readonly inputs = new Map<string, Node[]>();

  private steps = 0;

  static *building(board: Board): Job<Graph> {
    const graph = new Graph();
    graph.top = yield* graph.place(board, 1, true);
    graph.findInputs();
    return graph;
  }

  private findInputs(): void {
    for (const [tile, { own }] of this.top) {
      if (tile.type !== 'in') continue;
      const stream = propertyOf(tile, 'stream');
      if (!this.inputs.has(stream)) this.inputs.set(stream, []);
      this.inputs.get(stream)!.push(own);
    }
  }

  private node(period: number, tile?: Tile, isOutermost = false): Node {
    const effects = tile ? modifiersOf(tile).map(({ effect }) => effect) : [];
    const waits = isOutermost && effects.includes('waits');
    const needs = tile && !waits ? operandsNeeded(tile) : 1;
    const repeat = tile?.properties.repeat ?? Infinity;
    // An In tile is a source only on the outermost board.
    const isSource = needs === 0 && (isOutermost || tile?.type !== 'in') && repeat > 0;
    const node = {
      index: this.nodes.length,
      period,
      needs,
      isSource,
      waits,
      mostValues: repeat > 0 && tile?.properties.resetOnInput ? Infinity : repeat,
      keeps: effects.includes('remembers'),
      drops: effects.includes('drops'),
      readers: [],
    };
    this.nodes.push(node);
    return node;
  }

  private *place(board: Board, period: number, isOutermost = false): Job<Map<Tile, TileNodes>> {
    const placed = new Map<Tile, TileNodes>();
    for (const tile of board.tiles) {
      if (++this.steps % STEPS_A_PIECE === 0) yield;
      const ports = tile.type === 'custom' ? tile.out.map((port) => [port, this.node(period * tile.speed)] as const) : [];
      placed.set(tile, { own: this.node(period * tile.speed, tile, isOutermost), ports: new Map(ports), operands: [] });
    }
    for (const [tile, nodes] of placed) {
      if (++this.steps % STEPS_A_PIECE === 0) yield;
      const readsOperands = nodes.own.needs > 0;
      for (const port of readsOperands ? tile.in : []) {
        const neighbour = linkedTile(board.grid, tile, port);
        const theirs = neighbour && port !== propertyOf(tile, 'resetPort') && placed.get(neighbour);
        if (theirs) nodes.operands.push({ port, from: theirs.ports.get(opposite(port)) ?? theirs.own });
      }
      const part = board.partOf(tile);
      if (part) this.connect(tile, nodes, yield* this.place(part, period * tile.speed), period);
      else if (tile.type !== 'custom') for (const { from } of nodes.operands) from.readers.push({ to: nodes.own, delay: period });
    }
    return placed;
  }

  private connect(custom: Tile, { own, ports, operands }: TileNodes, inside: ReadonlyMap<Tile, TileNodes>, period: number): void {
    for (const [tile, inner] of inside) {
      const isMapped = (port: Port): boolean => custom.portStreams?.[port] === propertyOf(tile, 'stream');
      if (tile.type === 'in')
        for (const { port, from } of operands) if (isMapped(port)) from.readers.push({ to: inner.own, delay: period });
      if (tile.type === 'out') for (const [port, to] of ports) if (isMapped(port)) inner.own.readers.push({ to, delay: 0 });
    }
    for (const port of ports.values()) port.readers.push({ to: own, delay: 0 });
  }
}

function operandsNeeded(tile: Tile): number {
  const { needed } = CATALOG[tile.type].operands;
  if (!propertyOf(tile, 'needsAll')) return needed;
  return Math.max(needed, tile.in.filter((port) => port !== propertyOf(tile, 'resetPort')).length);
}

export const firingFrom = (cycle: number, period: number): number => 1 + Math.ceil((cycle - 1) / period) * period;
