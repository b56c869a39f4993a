import { cellId, DIRECTIONS, neighbour, opposite, PORTS, sameCell, stepsBetween, type Cell, type Port } from '../../model';
import type { Layout } from '../layout/layout';

/** One decision of a search, on top of those before it: an operator goes to a cell, or works some cycles later. */
export interface Choice {
  readonly before: Choice | undefined;
  readonly operator: number;
  readonly cell?: Cell;
  readonly lag?: number;
}

/** The operators of which one must move or be retimed, and the connection that they cannot make, if that is why. */
export interface Conflict {
  readonly suspects: readonly number[];
  readonly connection?: number;
}

/** Where the operators stand and when they work, and what geometry alone can tell to be wrong with that. */
export class Placement {
  readonly homes: readonly Cell[];
  readonly cells: Cell[];
  /** By operator: the cycles that its operands gain and its results lose. */
  readonly lags: Int32Array;
  /** The operators that have been given a cell or a lag. */
  moved: number[] = [];
  retimed: number[] = [];

  private readonly longest: readonly number[];
  private readonly residents = new Map<number, number>();
  /** By operator: the operands that must keep their order, in that order. */
  private readonly operands: readonly (readonly number[])[];

  /** The `homeless` have no cell until they are given one. `leeway` has the longest delay of each connection that may grow. */
  constructor(
    private readonly layout: Layout,
    private readonly homeless: readonly number[],
    private readonly leeway: ReadonlyMap<number, number>,
  ) {
    const { operators, connections } = layout.netlist;
    this.homes = operators.map(({ tile: { q, r } }) => ({ q, r }));
    this.cells = [...this.homes];
    this.longest = connections.map(({ delay }, index) => leeway.get(index) ?? delay);
    this.lags = new Int32Array(operators.length);
    for (const [operator, home] of this.homes.entries())
      if (!homeless.includes(operator)) this.residents.set(cellId(home), operator);
    this.operands = operators.map(({ tile, isOrdered }, operator) =>
      isOrdered && tile.type !== 'custom'
        ? layout.touching[operator]!.filter((index) => layout.to[index] === operator && !connections[index]!.resets).sort(
            (a, b) => connections[a]!.rank - connections[b]!.rank,
          )
        : [],
    );
  }

  load(last: Choice | undefined): void {
    for (const operator of this.moved) this.cells[operator] = this.homes[operator]!;
    for (const operator of this.retimed) this.lags[operator] = 0;
    this.moved = [];
    this.retimed = [];
    for (let choice = last; choice; choice = choice.before) {
      const { operator, cell, lag } = choice;
      if (cell) this.cells[operator] = cell;
      else this.lags[operator] = lag!;
      (cell ? this.moved : this.retimed).push(operator);
    }
  }

  /** The delay to lay a connection with, if its ends are near enough for that. */
  delayOf(connection: number): number {
    const { delay } = this.layout.netlist.connections[connection]!;
    return this.leeway.has(connection) ? Math.min(delay, this.reachOf(connection) - 1) : this.reachOf(connection) - 1;
  }

  /** The most steps that its ends may be apart. */
  reachOf(connection: number): number {
    const { from, to } = this.layout;
    return this.longest[connection]! + 1 + this.lags[to[connection]!]! - this.lags[from[connection]!]!;
  }

  otherEnd(connection: number, operator: number): number {
    const { from, to } = this.layout;
    return from[connection] === operator ? to[connection]! : from[connection]!;
  }

  isOverstretched(connection: number): boolean {
    const { from, to } = this.layout;
    const reach = this.reachOf(connection);
    return reach < 1 || stepsBetween(this.cells[from[connection]!]!, this.cells[to[connection]!]!) > reach;
  }

  /** The operator that has been moved to a cell, or else the one that still lives there. */
  operatorOn(cell: Cell): number | undefined {
    for (const operator of this.moved) if (sameCell(this.cells[operator]!, cell)) return operator;
    const resident = this.residents.get(cellId(cell));
    return resident === undefined || this.moved.includes(resident) ? undefined : resident;
  }

  /** Those at the given operators, and at all that have been moved or retimed. */
  conflicts(watched: readonly number[]): Conflict[] {
    const { layout, moved } = this;
    const evicted = moved.flatMap((operator) => this.residents.get(cellId(this.cells[operator]!)) ?? []);
    const found: Conflict[] = [...this.homeless, ...evicted]
      .filter((operator) => !moved.includes(operator))
      .map((operator) => ({ suspects: [operator] }));
    const changed = new Set([...watched, ...moved, ...this.retimed]);
    const connections = new Set<number>();
    for (const operator of changed) for (const connection of layout.touching[operator]!) connections.add(connection);
    for (const connection of connections)
      if (this.isOverstretched(connection))
        found.push({ connection, suspects: [layout.from[connection]!, layout.to[connection]!] });
    if (found.length > 0) return found;

    for (const operator of changed) found.push(...this.strayLinksAt(operator));
    for (const connection of connections) changed.add(layout.to[connection]!);
    for (const operator of changed) {
      if (this.hasPortsInOrder(operator)) continue;
      found.push({ suspects: [operator, ...this.operands[operator]!.map((connection) => layout.from[connection]!)] });
    }
    return found;
  }

  /** Two loose ports that come to face each other would make a link that was not there. */
  strayLinksAt(operator: number): Conflict[] {
    const { operators } = this.layout.netlist;
    const { tile, isRigid } = operators[operator]!;
    if (isRigid || tile.in.length + tile.out.length === 0) return [];
    return DIRECTIONS.flatMap((direction) =>
      tile[direction].flatMap((port) => {
        const other = this.operatorOn(neighbour(this.cells[operator]!, port));
        const faces = other !== undefined && operators[other]!.tile[direction === 'in' ? 'out' : 'in'].includes(opposite(port));
        return faces ? [{ suspects: [operator, other] }] : [];
      }),
    );
  }

  /** Whether each operand can reach a later port than the one before it. */
  private hasPortsInOrder(operator: number): boolean {
    const operands = this.operands[operator]!;
    if (operands.length < 2) return true;
    let next = 0;
    for (const port of PORTS) if (next < operands.length && this.canEnter(operands[next]!, port)) next++;
    return next === operands.length;
  }

  private canEnter(connection: number, port: Port): boolean {
    const { entries, from, to, ground } = this.layout;
    if (!((entries[connection]! >> port) & 1)) return false;
    const door = neighbour(this.cells[to[connection]!]!, port);
    const steps = stepsBetween(door, this.cells[from[connection]!]!);
    if (steps === 0) return this.delayOf(connection) === 0;
    return steps < this.reachOf(connection) && ground.open[ground.numberOf(door)] === 1;
  }
}
