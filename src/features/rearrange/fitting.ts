import type { Layout } from '../layout/layout';
import { negotiate, negotiatorFor, type Ends, type Patience } from '../layout/reroute';
import type { Router } from '../layout/router';
import type { Placement } from './placement';

/** Lays the wires for one placement after another, each time starting from the wires as they were given. */
export class Fitting {
  private readonly router: Router;
  private readonly given: Ends;
  private readonly homes: Int32Array;
  private away: readonly number[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly placement: Placement,
    private readonly homeless: readonly number[],
  ) {
    this.router = negotiatorFor(layout);
    this.given = [...layout.ends];
    this.homes = layout.cells.slice();
    for (const operator of homeless) layout.lift(operator);
    // Lifting one of two operators from a cell has cleared it.
    for (const [operator, cell] of layout.cells.entries()) if (cell >= 0) layout.occupancy.setOperator(cell, operator);
  }

  /** The cells that its searches have visited. */
  get work(): number {
    return this.router.work;
  }

  /** Whether all wires fit the placement that is loaded. */
  fits(patience: Patience): boolean {
    const { layout, placement, given } = this;
    const loosened = new Set([...placement.moved, ...placement.retimed].flatMap((operator) => layout.touching[operator]!));
    for (let connection = 0; connection < given.length; connection++)
      if (layout.ends[connection] !== given[connection] || loosened.has(connection)) layout.rip(connection);
    this.moveOperators();
    for (let connection = 0; connection < given.length; connection++) {
      if (layout.ends[connection]) continue;
      layout.least[connection] = Math.max(0, placement.delayOf(connection));
      layout.most[connection] = Math.min(placement.reachOf(connection) - 1, layout.ground.size);
      const end = given[connection];
      if (end && !loosened.has(connection)) layout.lay(connection, end);
    }
    this.router.tolls.fill(0);
    negotiate(layout, this.router, given, patience);
    return layout.faults === 0;
  }

  /** After a misfit: the ends of the connections at fault, and the operators that those lie on. */
  suspects(): number[] {
    const { layout } = this;
    const suspects = new Set<number>();
    for (const [connection, end] of layout.ends.entries()) {
      if (!layout.isFaulty(connection)) continue;
      suspects.add(layout.from[connection]!).add(layout.to[connection]!);
      for (let piece = end; piece; piece = piece.parent) suspects.add(layout.occupancy.operators[piece.cell]!);
    }
    suspects.delete(-1);
    return [...suspects];
  }

  private moveOperators(): void {
    const { layout, placement } = this;
    for (const operator of new Set([...this.away, ...placement.moved])) if (layout.cells[operator]! >= 0) layout.lift(operator);
    for (const operator of this.away)
      if (!placement.moved.includes(operator) && !this.homeless.includes(operator)) layout.put(operator, this.homes[operator]!);
    for (const operator of placement.moved) layout.put(operator, layout.ground.numberOf(placement.cells[operator]!));
    this.away = placement.moved;
  }
}
