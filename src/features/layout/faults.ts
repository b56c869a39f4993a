import type { Layout } from './layout';
import { END, OUTPUT, USUAL_WEIGHT } from './occupancy';
import type { Prices } from './router';

/** Where the faults of a layout lay when it was last surveyed. */
export class Faults {
  /** The first `count` are the connections at fault. */
  readonly connections: Int32Array;
  count = 0;
  /** By connection: what its faults cost. */
  readonly costs: Float64Array;

  constructor(
    private readonly layout: Layout,
    private readonly prices: Prices,
  ) {
    this.connections = new Int32Array(layout.ends.length);
    this.costs = new Float64Array(layout.ends.length);
  }

  survey(): void {
    const { layout, costs } = this;
    if (this.count === 0 && layout.faults === 0) return;
    this.count = 0;
    for (let connection = 0; connection < costs.length; connection++) {
      costs[connection] = this.costOf(connection);
      if (costs[connection]! > 0) this.connections[this.count++] = connection;
    }
  }

  private costOf(connection: number): number {
    const { layout, prices } = this;
    const { occupancy } = layout;
    const end = layout.ends[connection];
    if (!end) return Infinity;
    let clashes = 0;
    for (let piece: typeof end.parent = end; piece && occupancy.clashes > 0; piece = piece.parent) {
      if (!occupancy.isClashing(piece)) continue;
      const isOnCell = piece.kind !== END && piece.kind !== OUTPUT;
      clashes += occupancy.weights[piece.cell]! * Math.max(1, isOnCell ? occupancy.clashesOn(piece.cell) : 0);
    }
    const others =
      layout.missOf(connection, end.delay) * prices.mistimed + layout.misordersOf(connection, end.exit) * prices.misordered;
    return (clashes * prices.clash + others) / USUAL_WEIGHT;
  }
}
