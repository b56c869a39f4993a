import { allowanceFor, newTile, operandOrderMatters, PORTS, TILE_TYPES, WIRE_TYPES, type Tile } from '../../model';
import type { Blueprint } from './blueprint';
import type { Floor } from './floor';
import { isSource } from './program';

/** The tile on `cell` needs, as its operand `slot`, a neighbour that holds a node's value at a time. An Out tile has no `cell`. */
export interface Demand {
  readonly cell: number;
  readonly slot: number;
  readonly node: number;
  readonly time: number;
}

export const NOWHERE = -1;

export const enum Means {
  Link,
  Node,
  Wire,
}

/** One way to meet a demand: by a link to the tile on `cell`, or by putting the node itself or a wire there. */
export interface Move {
  readonly cell: number;
  readonly port: number;
  readonly means: Means;
}

/** What a port is used for. An in port holds `FIRST_SLOT` plus the number of its operand. */
const CLOSED = 0;
const OUT = 1;
const FIRST_SLOT = 2;
/** The other types stand in when the limits leave no more Equal tiles. */
const IS_WIRE_TYPE = TILE_TYPES.map((type) => WIRE_TYPES.includes(type));

/** A program partly laid out, from the Out tiles back to the sources. A node may be laid more than once. */
export class Layout {
  readonly demands: Demand[];
  /** The player's tiles and the links, with those that the nodes still to be laid will bring. */
  tiles: number;
  links: number;
  /** How many more of the player's tiles can serve as wires. */
  wiresLeft: number;
  fixedWiresLeft: number;

  private readonly nodeOn: Int16Array;
  private readonly timeOn: Int16Array;
  private readonly isWire: Uint8Array;
  private readonly outCounts: Uint8Array;
  private readonly ports: Uint8Array;
  /** By node: the cells that hold its value, and how many of them are the node itself. */
  private readonly carriers: number[][];
  private readonly copies: number[];
  private readonly spare: number[];
  private readonly isSource: readonly boolean[];
  private readonly isOrdered: readonly boolean[];
  private readonly mostOuts: number;
  /** A bit for each node that `wiresFor` has looked at. */
  private touched = 0;

  constructor(
    private readonly floor: Floor,
    private readonly plan: Blueprint,
    /** The time of each Out tile. */
    times: readonly number[],
  ) {
    const { length } = floor.cells;
    const { program, needs } = plan;
    this.nodeOn = new Int16Array(length).fill(NOWHERE);
    this.timeOn = new Int16Array(length);
    this.isWire = new Uint8Array(length);
    this.outCounts = new Uint8Array(length);
    this.ports = new Uint8Array(length * 6);
    this.carriers = program.map(() => []);
    this.copies = program.map(() => 0);
    this.isSource = program.map(isSource);
    this.isOrdered = program.map(operandOrderMatters);
    this.spare = TILE_TYPES.map((type, index) => allowanceFor(floor.limits, type) - needs[index]!);
    this.mostOuts = floor.limits.ports.out ?? 6;
    this.tiles = needs.reduce((sum, count) => sum + count);
    this.links = program.reduce((sum, { operands }) => sum + operands.length, 0);
    this.wiresLeft = this.spare.reduce((sum, count, type) => sum + (IS_WIRE_TYPE[type] ? count : 0), 0);
    this.fixedWiresLeft = floor.fixedWires;
    this.demands = plan.outs.map((node, index) => ({ cell: NOWHERE, slot: 0, node, time: times[index]! }));
  }

  isLaid(node: number): boolean {
    return this.copies[node]! > 0;
  }

  movesFor(demand: Demand): Move[] {
    const { floor, nodeOn } = this;
    const { cell, node, time } = demand;
    const moves: Move[] = [];
    if (cell === NOWHERE) {
      for (let spot = 0; spot < nodeOn.length; spot++)
        if (nodeOn[spot] === NOWHERE && this.canStand(node, spot, time)) moves.push({ cell: spot, port: 0, means: Means.Node });
      return moves;
    }
    for (let port = 0; port < 6; port++) {
      const other = floor.feeder(cell, port);
      if (other < 0 || this.ports[cell * 6 + port] !== CLOSED || !this.suitsSlot(demand, port)) continue;
      const hasPort = !!floor.fixed[other] || this.outCounts[other]! < this.mostOuts;
      if (!hasPort) continue;
      if (nodeOn[other] === NOWHERE) {
        if (this.canStand(node, other, time)) moves.push({ cell: other, port, means: Means.Node });
        if (this.canCarry(node, other, time)) moves.push({ cell: other, port, means: Means.Wire });
      } else if (nodeOn[other] === node && this.timeOn[other] === time) moves.push({ cell: other, port, means: Means.Link });
    }
    return moves;
  }

  /** Operands count in port order, and a fixed tile has its reset port where it is. */
  private suitsSlot({ cell, slot }: Demand, port: number): boolean {
    if (this.isWire[cell]) return true;
    const node = this.nodeOn[cell]!;
    const { operands } = this.plan.program[node]!;
    const fixed = this.floor.fixed[cell];
    if (fixed && (fixed.properties.resetPort === port) !== !!operands[slot]!.resets) return false;
    if (!this.isOrdered[node]) return true;
    if (port < slot || 5 - port < operands.length - 1 - slot) return false;
    for (let other = 0; other < 6; other++) {
      const taken = this.ports[cell * 6 + other]! - FIRST_SLOT;
      if (taken >= 0 && taken < slot !== other < port) return false;
    }
    return true;
  }

  private isExtra(node: number, cell: number): boolean {
    return !this.floor.fixed[cell] && (this.copies[node]! > 0 || this.plan.sockets[node]! > 0);
  }

  private canStand(node: number, cell: number, time: number): boolean {
    const { speed, phase } = this.plan.program[node]!;
    if (this.plan.stands[node]![cell]! > time || (this.isSource[node] ? time > 0 : time % speed !== phase)) return false;
    return !this.isExtra(node, cell) || this.spare[this.plan.types[node]!]! > 0;
  }

  private canCopy(node: number): boolean {
    return this.spare[this.plan.types[node]!]! > 0 || this.plan.sockets[node]! > this.copies[node]!;
  }

  private canCarry(node: number, cell: number, time: number): boolean {
    const { floor, timeOn } = this;
    if (time < 1 || !floor.takesWire[cell] || this.plan.carries[node]![cell]! > time) return false;
    if (!floor.fixed[cell] && this.wiresLeft < 1) return false;
    if (!this.isLaid(node) || this.canCopy(node)) return true;
    return this.carriers[node]!.some((carrier) => floor.distance(carrier, cell) <= time - timeOn[carrier]!);
  }

  /** Makes a move for a demand that has been taken off the list, and adds the demands that follow from it. */
  make(demand: Demand, move: Move): void {
    const { node, time } = demand;
    const { cell, means } = move;
    this.link(demand, move, 1);
    if (means === Means.Link) return;
    this.count(node, move, 1);
    this.nodeOn[cell] = node;
    this.timeOn[cell] = time;
    this.isWire[cell] = Number(means === Means.Wire);
    this.carriers[node]!.push(cell);
    if (means === Means.Wire) {
      this.demands.push({ cell, slot: 0, node, time: time - 1 });
      return;
    }
    this.copies[node]!++;
    this.plan.program[node]!.operands.forEach(({ node: from, lag }, slot) =>
      this.demands.push({ cell, slot, node: from, time: time + lag - 1 }),
    );
  }

  /** Takes back the last move. */
  unmake(demand: Demand, move: Move): void {
    const { node } = demand;
    this.link(demand, move, -1);
    if (move.means === Means.Link) return;
    this.demands.length -= move.means === Means.Wire ? 1 : this.plan.program[node]!.operands.length;
    if (move.means === Means.Node) this.copies[node]!--;
    this.carriers[node]!.pop();
    this.nodeOn[move.cell] = NOWHERE;
    this.count(node, move, -1);
  }

  private link({ cell, slot }: Demand, { cell: from, port }: Move, sign: 1 | -1): void {
    if (cell === NOWHERE) return;
    this.ports[cell * 6 + port] = sign > 0 ? FIRST_SLOT + slot : CLOSED;
    this.ports[from * 6 + ((port + 3) % 6)] = sign > 0 ? OUT : CLOSED;
    this.outCounts[from]! += sign;
  }

  private count(node: number, { cell, means }: Move, sign: 1 | -1): void {
    if (means === Means.Wire) {
      this.links += sign;
      if (this.floor.fixed[cell]) {
        this.fixedWiresLeft -= sign;
        return;
      }
    } else {
      if (this.isLaid(node)) this.links += sign * this.plan.program[node]!.operands.length;
      if (!this.isExtra(node, cell)) return;
      this.spare[this.plan.types[node]!]! -= sign;
    }
    this.tiles += sign;
    if (means === Means.Wire || IS_WIRE_TYPE[this.plan.types[node]!]) this.wiresLeft -= sign;
  }

  /** A lower bound on the wires that the demands still need. Two demands for the same node may share theirs, so only the larger counts. */
  wiresToCome(): number {
    let total = 0;
    let counted = 0;
    for (const { node, time, cell } of this.demands) {
      this.touched = 0;
      const wires = this.wiresFor(node, time, cell, 1);
      total = this.touched & counted ? Math.max(total, wires) : total + wires;
      counted |= this.touched;
    }
    return total;
  }

  /**
   * The fewest wires that bring a node's value at `time` to within `hops` steps of `cell`. From a tile that holds the value
   * already, each cycle of delay takes one wire. The other way is to lay the node, whose operands then need wires in turn.
   */
  private wiresFor(node: number, time: number, cell: number, hops: number): number {
    this.touched |= 1 << (node & 31);
    let fewest = Infinity;
    for (const carrier of this.carriers[node]!) {
      const wires = time - this.timeOn[carrier]!;
      if (wires >= 0 && wires < fewest && (cell === NOWHERE || this.floor.distance(carrier, cell) <= wires + hops))
        fewest = wires;
    }
    if (fewest === 0 || time < 0 || (this.isLaid(node) && !this.canCopy(node))) return fewest;
    if (this.isSource[node]) return Math.min(fewest, time);
    let deepest = 0;
    for (const { node: from, lag } of this.plan.program[node]!.operands)
      if (from < node && hops < 8) deepest = Math.max(deepest, this.wiresFor(from, time + lag - 1, cell, hops + 1));
    return Math.min(fewest, deepest);
  }

  /** The player's tiles, once no demand is left. */
  toTiles(): Tile[] {
    const spare = [...this.spare];
    const wireKind = () => ({
      type: WIRE_TYPES.find((type) => spare[TILE_TYPES.indexOf(type)]!-- > 0)!,
      speed: 1,
      properties: {},
    });
    return this.floor.cells.flatMap((place, cell) => {
      if (this.nodeOn[cell] === NOWHERE || this.floor.fixed[cell]) return [];
      const node = this.isWire[cell] ? undefined : this.plan.program[this.nodeOn[cell]!];
      const { type, speed, properties } = node ?? wireKind();
      const use = (port: number): number => this.ports[cell * 6 + port]!;
      const resetPort = PORTS.find((port) => node?.operands[use(port) - FIRST_SLOT]?.resets);
      return {
        ...newTile(place, type, resetPort === undefined ? properties : { ...properties, resetPort }),
        speed,
        in: PORTS.filter((port) => use(port) >= FIRST_SLOT),
        out: PORTS.filter((port) => use(port) === OUT),
      };
    });
  }
}
