import { cellId, neighbour, newTile, NO_LIMITS, sameCell, stepsBetween, type Cell, type Port, type TileGrid } from '../../model';
import { Dice } from '../layout/dice';
import { UNREACHABLE } from '../layout/ground';
import type { Crossing } from '../layout/lanes';
import { Layout } from '../layout/layout';
import type { Piece } from '../layout/occupancy';
import { FORBIDDEN } from '../layout/reroute';
import { Router } from '../layout/router';
import { Bounds } from '../rearrange/area';
import type { Course } from '../rearrange/detours';

/** The cells of a wire, both its ends included, and its delay. */
export interface Way {
  readonly path: readonly Cell[];
  readonly cycles: number;
}

/** The wires that a way may cross, and the part to do it with. */
export interface Crossable {
  readonly wires: TileGrid;
  readonly crossing: Crossing;
}

/** In cells visited. A search runs as the pointer moves. */
const EFFORT = 18_000;
/** How far to look beyond the box around the two ends: first near, and then far. */
const NEAR = 8;
const FAR = 64;

/**
 * Puts a course to the router. Its distances know nothing of ports, so it is sent to the cell before each in port in turn,
 * which is called that port's door.
 */
class Ways {
  private readonly layout: Layout;
  private readonly router: Router;

  constructor(
    private readonly course: Course,
    private readonly margin: number,
    private readonly crossable?: Crossable,
  ) {
    const source = { tile: { ...newTile(course.from, 'equal'), out: course.exits }, isRigid: true, isOrdered: false };
    const door = { tile: newTile(course.to, 'equal'), isRigid: false, isOrdered: false };
    const netlist = { operators: [source, door], connections: [{ from: 0, to: 1, rank: 0, resets: false, delay: 0 }] };
    const isOpen = (cell: Cell): boolean => course.isFree(cell) || !!crossable?.wires.has(cellId(cell));
    const layout = (this.layout = new Layout(netlist, { isOpen, limits: NO_LIMITS, crossing: crossable?.crossing }, margin));
    const { ground, occupancy } = layout;
    layout.put(0, ground.numberOf(course.from));
    const lane = layout.laneCycles + (crossable?.crossing.tiles ?? 0);
    const prices = { wire: 1, copy: FORBIDDEN, lane, clash: FORBIDDEN, mistimed: FORBIDDEN, misordered: FORBIDDEN };
    this.router = new Router(layout, prices, new Dice(1));
    for (const wire of crossable?.wires.values() ?? []) {
      const cell = ground.numberOf(wire);
      if (!ground.open[cell] || !sameCell(ground.cellAt(cell), wire)) continue;
      this.router.invite(cell);
      for (const port of [...wire.in, ...wire.out]) occupancy.sides[ground.sideOf(cell, port)] = 1;
    }
  }

  /** With this delay, or else the cheapest. Of equals, the one by the best ports. */
  find(cycles?: number): Way | undefined {
    this.router.isThorough = cycles !== undefined && !this.crossable;
    let best: Way | undefined;
    for (const entry of this.course.entries) {
      const way = this.findBy(entry, cycles, best ? this.priceOf(best) : FORBIDDEN);
      if (way && (!best || this.priceOf(way) < this.priceOf(best))) best = way;
    }
    return best;
  }

  /** Whether no way from one of the ends gets as far as the margin. */
  isWalledIn(): boolean {
    const {
      course,
      layout: { ground },
    } = this;
    const bounds = new Bounds([course.from, course.to], this.margin);
    const getsOut = (end: Cell, ports: readonly Port[]): boolean =>
      ports
        .map((port) => ground.numberOf(neighbour(end, port)))
        .filter((door) => ground.open[door])
        .some((door) =>
          ground.distancesTo(door).some((steps, cell) => steps !== UNREACHABLE && !bounds.has(ground.cellAt(cell))),
        );
    return !getsOut(course.to, course.entries) || !getsOut(course.from, course.exits);
  }

  private priceOf({ path, cycles }: Way): number {
    const crossings = path.filter((cell) => this.crossable?.wires.has(cellId(cell))).length;
    const exitRank = this.course.exits.findIndex((port) => sameCell(neighbour(this.course.from, port), path[1]!));
    return cycles + crossings * (this.crossable?.crossing.tiles ?? 0) + Math.min(1, exitRank) / 2;
  }

  private findBy(entry: Port, cycles: number | undefined, budget: number): Way | undefined {
    const { layout, course } = this;
    const { ground, occupancy } = layout;
    const door = neighbour(course.to, entry);
    if (sameCell(door, course.from)) {
      const isOpen = course.exits.some((port) => sameCell(neighbour(course.from, port), course.to));
      return isOpen && (cycles ?? 1) === 1 ? { path: [course.from, course.to], cycles: 1 } : undefined;
    }
    const cell = ground.numberOf(door);
    if (!ground.open[cell] || occupancy.sides[ground.sideOf(ground.numberOf(course.to), entry)]! > 0) return undefined;
    const distances = ground.distancesTo(cell);
    const isReachable = (port: Port): boolean => {
      const first = ground.numberOf(neighbour(course.from, port));
      return ground.open[first] === 1 && distances[first] !== UNREACHABLE;
    };
    if (!course.exits.some(isReachable)) return undefined;

    const lastCycles = 1 + (course.isFree(door) ? 1 : layout.laneCycles);
    layout.least[0] = cycles === undefined ? 0 : cycles - lastCycles;
    layout.most[0] = cycles === undefined ? ground.size : cycles - lastCycles;
    layout.put(1, cell);
    const end = this.router.find(0, budget - lastCycles, EFFORT / course.entries.length + stepsBetween(course.from, door));
    layout.lift(1);
    const path = [course.to];
    for (let piece: Piece | undefined = end; piece; piece = piece.parent) path.push(ground.cellAt(piece.cell));
    return end && { path: path.reverse(), cycles: end.delay + lastCycles };
  }
}

export function shortestWay(course: Course, crossable?: Crossable): Way | undefined {
  const near = new Ways(course, NEAR, crossable);
  const way = near.find();
  if (!way) return near.isWalledIn() ? undefined : new Ways(course, FAR, crossable).find();
  // A way that leaves a margin goes out and back, and is longer than the straight one by at least as much.
  const excess = way.path.length - stepsBetween(course.from, course.to);
  return excess <= NEAR ? way : (new Ways(course, Math.min(FAR, excess), crossable).find() ?? way);
}

export const wayOfExactly = (course: Course, cycles: number, crossable?: Crossable): Way | undefined =>
  new Ways(course, Math.min(FAR, cycles), crossable).find(cycles);
