import { groupedBy } from '../../base';
import { cellId, maskOf, PORTS, propertyOf, type Cell, type Limits, type Port } from '../../model';
import { Ground } from './ground';
import type { Crossing } from './lanes';
import type { Connection, Netlist, Operator, Step } from './netlist';
import { COPY, END, LANE, Occupancy, OUTPUT, Piece, USUAL_WEIGHT, WIRE } from './occupancy';

/** Where a netlist is laid, and with what. */
export interface Site {
  /** Whether the cell is on the board, and holds nothing but what is in the netlist. */
  readonly isOpen: (cell: Cell) => boolean;
  readonly limits: Limits;
  /** Without one, wires never cross. */
  readonly crossing?: Crossing;
}

const ALL_PORTS = maskOf(PORTS);
const WEIGHT_GROWTH = 6;
const WEIGHT_FADING = 0.97;

/** A netlist on the ground, with a count of all that is wrong with it. Operators and connections go by their numbers. */
export class Layout {
  readonly ground: Ground;
  readonly occupancy: Occupancy;
  /** The delay of a lane, or 0 if wires cannot cross. */
  readonly laneCycles: number;

  /** By operator: its cell or -1, its copies, and the connections at either end of which it stands. */
  readonly cells: Int32Array;
  readonly copies: Int32Array;
  readonly touching: readonly (readonly number[])[];

  /** By connection: its operators, and its last piece if it is laid. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly ends: (Piece | undefined)[];
  /** The delays that it may have. Change them only while it is not laid. */
  readonly least: Int32Array;
  readonly most: Int32Array;
  /** The ports by which it may leave and arrive, as masks. */
  readonly exits: Uint8Array;
  readonly entries: Uint8Array;
  /** The connections of its net, itself included. */
  readonly nets: readonly (readonly number[])[];
  /** The operands that must come before it, and after it. */
  private readonly earlier: readonly (readonly number[])[];
  private readonly later: readonly (readonly number[])[];

  /** By connection: how much a miss of its delay counts. By operator: how much operands in the wrong order do. */
  readonly timeWeights: Int32Array;
  readonly orderWeights: Int32Array;
  /** Weighted: the cycles by which connections miss their delays, and the pairs of operands in the wrong order. */
  mistimed = 0;
  misordered = 0;
  unlaid: number;

  /** The ground reaches `margin` cells beyond the operators and their wires. Nothing is laid yet. */
  constructor(
    readonly netlist: Netlist,
    readonly site: Site,
    margin: number,
  ) {
    const { operators, connections } = netlist;
    const rigid = new Set(operators.filter(({ isRigid }) => isRigid).map(({ tile }) => cellId(tile)));
    const around = [...operators.map(({ tile }) => tile), ...connections.flatMap(({ path }) => path ?? [])];
    this.ground = new Ground(around, margin, (cell) => site.isOpen(cell) && !rigid.has(cellId(cell)));
    const { in: mostIn = 6, out: mostOut = 6 } = site.limits.ports;
    this.occupancy = new Occupancy(this.ground, mostOut);
    this.laneCycles = site.crossing && mostIn > 1 && mostOut > 1 ? site.crossing.lanes[0].cycles : 0;

    this.cells = new Int32Array(operators.length).fill(-1);
    this.copies = new Int32Array(operators.length);
    this.from = Int32Array.from(connections, ({ from }) => from);
    this.to = Int32Array.from(connections, ({ to }) => to);
    this.ends = connections.map(() => undefined);
    this.unlaid = connections.length;
    this.timeWeights = new Int32Array(connections.length).fill(USUAL_WEIGHT);
    this.orderWeights = new Int32Array(operators.length).fill(USUAL_WEIGHT);
    this.least = Int32Array.from(connections, ({ delay }) => delay);
    this.most = this.least.slice();
    this.exits = Uint8Array.from(connections, (connection) => exitsOf(operators[connection.from]!, connection));
    this.entries = Uint8Array.from(connections, (connection) => entriesOf(operators[connection.to]!, connection));

    const outgoing = groupedBy(connections.keys(), (index) => this.from[index]!);
    const incoming = groupedBy(connections.keys(), (index) => this.to[index]!);
    this.touching = operators.map((_, index) => [...new Set([...(incoming.get(index) ?? []), ...(outgoing.get(index) ?? [])])]);
    this.nets = connections.map(({ from, fromStream, fromPort }) =>
      outgoing
        .get(from)!
        .filter((other) => connections[other]!.fromStream === fromStream && connections[other]!.fromPort === fromPort),
    );
    const rivals = (sign: number): number[][] =>
      connections.map(({ to, toStream, rank, resets }) =>
        incoming.get(to)!.filter((index) => {
          const other = connections[index]!;
          const isRival = operators[to]!.isOrdered && !resets && !other.resets && other.toStream === toStream;
          return isRival && Math.sign(other.rank - rank) === sign;
        }),
      );
    this.earlier = rivals(-1);
    this.later = rivals(1);
  }

  get faults(): number {
    return (this.occupancy.clashes + this.mistimed + this.misordered) / USUAL_WEIGHT + this.unlaid;
  }

  /** The cell must hold no other operator. */
  put(operator: number, cell: number): void {
    this.cells[operator] = cell;
    this.occupancy.setOperator(cell, operator);
    this.occupancy.addExits(cell, this.exitsTakenBy(operator));
  }

  lift(operator: number): void {
    const cell = this.cells[operator]!;
    this.cells[operator] = -1;
    this.occupancy.setOperator(cell, -1);
    this.occupancy.addExits(cell, -this.exitsTakenBy(operator));
  }

  /** Loose ports count towards the limit, which does not bind a rigid tile. */
  private exitsTakenBy(operator: number): number {
    const { tile, isRigid } = this.netlist.operators[operator]!;
    return isRigid ? -PORTS.length : tile.out.length;
  }

  lay(connection: number, end: Piece): void {
    this.ends[connection] = end;
    this.unlaid--;
    this.copies[this.from[connection]!]! += this.occupancy.add(end);
    this.mistimed += this.missOf(connection, end.delay);
    this.misordered += this.misordersOf(connection, end.exit);
  }

  /** Takes a connection up, if it is laid. */
  rip(connection: number): void {
    const end = this.ends[connection];
    if (!end) return;
    this.ends[connection] = undefined;
    this.unlaid++;
    this.copies[this.from[connection]!]! -= this.occupancy.remove(end);
    this.mistimed -= this.missOf(connection, end.delay);
    this.misordered -= this.misordersOf(connection, end.exit);
  }

  missOf(connection: number, delay: number): number {
    return Math.max(0, this.least[connection]! - delay, delay - this.most[connection]!) * this.timeWeights[connection]!;
  }

  /** How many laid operands would be on the wrong side of this one, if it left its last piece by this port. */
  misordersOf(connection: number, exit: number): number {
    const entry = (exit + 3) % 6;
    let count = 0;
    for (const other of this.earlier[connection]!) if (this.ends[other] && (this.ends[other].exit + 3) % 6 > entry) count++;
    for (const other of this.later[connection]!) if (this.ends[other] && (this.ends[other].exit + 3) % 6 < entry) count++;
    return count * this.orderWeights[this.to[connection]!]!;
  }

  /** Makes each fault that is there now count for more, and lets the others fade back towards the usual weight. */
  reweigh(): void {
    const { occupancy, ends, timeWeights, orderWeights } = this;
    const next = (weight: number, isAtFault: boolean): number =>
      isAtFault ? weight + WEIGHT_GROWTH : USUAL_WEIGHT + Math.floor((weight - USUAL_WEIGHT) * WEIGHT_FADING);
    for (let cell = 0; cell < occupancy.weights.length; cell++)
      occupancy.weigh(cell, next(occupancy.weights[cell]!, occupancy.clashesAt(cell) > 0));
    const misordered = new Set(this.to.filter((_, index) => ends[index] && this.misordersOf(index, ends[index].exit) > 0));
    for (const [operator, weight] of orderWeights.entries()) orderWeights[operator] = next(weight, misordered.has(operator));
    this.mistimed = 0;
    this.misordered = 0;
    for (const [index, end] of ends.entries()) {
      if (!end) continue;
      timeWeights[index] = next(timeWeights[index]!, this.missOf(index, end.delay) > 0);
      this.mistimed += this.missOf(index, end.delay);
      // Each pair is met from both sides.
      this.misordered += this.misordersOf(index, end.exit) / 2;
    }
  }

  isFaulty(connection: number): boolean {
    const end = this.ends[connection];
    if (!end || this.missOf(connection, end.delay) > 0 || this.misordersOf(connection, end.exit) > 0) return true;
    for (let piece: Piece | undefined = end; piece; piece = piece.parent) if (this.occupancy.isClashing(piece)) return true;
    return false;
  }

  /** Puts each operator where the netlist has it, and lays each path that still joins its ends. */
  layAsGiven(): void {
    const { operators, connections } = this.netlist;
    for (const [index, { tile, isCopied }] of operators.entries()) if (!isCopied) this.put(index, this.ground.numberOf(tile));
    const shared = new Map<string, Piece>();
    for (const index of connections.keys()) {
      const end = this.piecesAsGiven(index, shared);
      if (end) this.lay(index, end);
    }
  }

  /** `shared` holds the pieces made so far, by their net and their way from its source. */
  private piecesAsGiven(connection: number, shared: Map<string, Piece>): Piece | undefined {
    const { ground } = this;
    const { from, to, path } = this.netlist.connections[connection]!;
    if (!path) return undefined;
    const { tile, isCopied } = this.netlist.operators[from]!;
    const steps = path[0]?.cycles === 0 ? path : [{ q: tile.q, r: tile.r, cycles: 0 }, ...path];
    let last: Piece | undefined;
    for (const step of steps) {
      const cell = ground.numberOf(step);
      const exit = last ? ground.steps.indexOf(cell - last.cell) : 0;
      const kind = step.cycles === 0 ? (isCopied ? COPY : OUTPUT) : step.cycles === 1 ? WIRE : LANE;
      if (last && (!this.mayLeave(connection, last, exit) || !ground.open[cell])) return undefined;
      if (kind === LANE && step.cycles !== this.laneCycles) return undefined;
      const delay = (last?.delay ?? 0) + step.cycles;
      const key = `${this.nets[connection]![0]} ${cell} ${delay} ${exit}`;
      const known = shared.get(key);
      last = known && known.parent === last ? known : new Piece(kind, cell, delay, last, exit);
      shared.set(key, last);
    }
    const exit = ground.steps.indexOf(this.cells[to]! - last!.cell);
    if (!this.mayLeave(connection, last!, exit) || !((this.entries[connection]! >> ((exit + 3) % 6)) & 1)) return undefined;
    return new Piece(END, this.cells[to]!, last!.delay, last, exit);
  }

  private mayLeave(connection: number, piece: Piece, exit: number): boolean {
    return exit >= 0 && (piece.kind !== OUTPUT || ((this.exits[connection]! >> exit) & 1) === 1);
  }

  /** The netlist as it lies now, with the delays that it has. A connection that is not laid has no path. */
  toNetlist(): Netlist {
    const { ground, netlist } = this;
    const operators = netlist.operators.map((operator, index) =>
      operator.isCopied ? operator : { ...operator, tile: { ...operator.tile, ...ground.cellAt(this.cells[index]!) } },
    );
    const connections = netlist.connections.map((connection, index): Connection => {
      const end = this.ends[index];
      const path: Step[] = [];
      for (let piece = end?.parent; piece && piece.kind !== OUTPUT; piece = piece.parent)
        path.push({ ...ground.cellAt(piece.cell), cycles: piece.delay - (piece.parent?.delay ?? 0) });
      return { ...connection, delay: end?.delay ?? connection.delay, path: end && path.reverse() };
    });
    return { operators, connections };
  }
}

const sparePorts = ({ tile }: Operator): number => ALL_PORTS & ~maskOf(tile.in) & ~maskOf(tile.out);

function exitsOf(source: Operator, { fromStream, fromPort }: Connection): number {
  if (fromPort !== undefined) return 1 << fromPort;
  const { tile, isRigid } = source;
  return isRigid ? maskOf(tile.out.filter((port) => tile.portStreams?.[port] === fromStream)) : sparePorts(source);
}

function entriesOf(sink: Operator, { toStream, resets, rank }: Connection): number {
  const { tile, isRigid } = sink;
  if (isRigid && !tile.fixed) return 1 << rank;
  const fits = (port: Port): boolean =>
    tile.portStreams?.[port] === toStream && (propertyOf(tile, 'resetPort') === port) === resets;
  return isRigid ? maskOf(tile.in.filter(fits)) : sparePorts(sink);
}
