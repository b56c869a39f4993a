import type { Dice } from './dice';
import type { Layout } from './layout';
import { sharedWritersOf } from './writers';

const ROW_HEIGHT = Math.sqrt(3) / 2;
/** In cells, for a connection with no delay. A longer one can wind, so its ends need not be as far apart. */
const SPREAD = 1.3;
const ROUNDS = 40;

/** How far apart each two operators would best stand: the shortest way between them, by the lengths of the connections. */
function idealDistances({ netlist: { operators, connections } }: Layout): Float64Array[] {
  const distances = operators.map((_, index) => Float64Array.from(operators, (_, other) => (other === index ? 0 : Infinity)));
  for (const { from, to, delay } of connections) {
    if (operators[from]!.isCopied) continue;
    const length = Math.min(distances[from]![to]!, SPREAD * Math.sqrt(1 + delay));
    distances[from]![to] = distances[to]![from] = length;
  }
  for (const [via, fromVia] of distances.entries()) {
    for (const row of distances) {
      const first = row[via]!;
      for (let to = 0; first < Infinity && to < row.length; to++) row[to] = Math.min(row[to]!, first + fromVia[to]!);
    }
  }
  return distances;
}

/**
 * Places the operators with no regard to where they stood, in a way that tends to need few crossings. This is stress layout by
 * stochastic gradient descent: pair after pair is moved towards its ideal distance, by ever smaller steps.
 */
export function scatter(layout: Layout, dice: Dice): void {
  const { ground, netlist, occupancy } = layout;
  const { operators } = netlist;
  const pointOf = (cell: number): { x: number; y: number } => {
    const { q, r } = ground.cellAt(cell);
    return { x: q + r / 2, y: r * ROW_HEIGHT };
  };
  const open = [...ground.open.keys()].filter((cell) => ground.open[cell]).map((cell) => ({ cell, ...pointOf(cell) }));
  const middle = {
    x: open.reduce((sum, { x }) => sum + x, 0) / open.length,
    y: open.reduce((sum, { y }) => sum + y, 0) / open.length,
  };
  const placed = [...operators.keys()].filter((index) => !operators[index]!.isCopied);
  const points = operators.map(({ tile, isRigid }) =>
    isRigid ? pointOf(ground.numberOf(tile)) : { x: middle.x + dice.draw() - 0.5, y: middle.y + dice.draw() - 0.5 },
  );
  const distances = idealDistances(layout);
  for (let round = 0; round < ROUNDS; round++) {
    const rate = 100 * 0.001 ** (round / ROUNDS);
    for (let count = placed.length ** 2 / 2; count > 0; count--) {
      const a = dice.pick(placed);
      const b = dice.pick(placed);
      const ideal = distances[a]![b]!;
      if (a === b || ideal === Infinity) continue;
      const x = points[a]!.x - points[b]!.x;
      const y = points[a]!.y - points[b]!.y;
      const actual = Math.sqrt(x * x + y * y) + 1e-9;
      const share = (Math.min(1, rate / (ideal * ideal)) * (actual - ideal)) / actual / 2;
      if (!operators[a]!.isRigid) points[a] = { x: points[a]!.x - share * x, y: points[a]!.y - share * y };
      if (!operators[b]!.isRigid) points[b] = { x: points[b]!.x + share * x, y: points[b]!.y + share * y };
    }
  }

  for (const operator of placed) {
    const { tile, isRigid } = operators[operator]!;
    const { x, y } = points[operator]!;
    let nearest = { cell: ground.numberOf(tile), distance: Infinity };
    for (const spot of isRigid ? [] : open) {
      const distance = (spot.x - x) ** 2 + (spot.y - y) ** 2;
      if (distance < nearest.distance && occupancy.operators[spot.cell]! < 0) nearest = { cell: spot.cell, distance };
    }
    layout.put(operator, nearest.cell);
  }
  for (const outs of sharedWritersOf(netlist))
    putInTurn(
      layout,
      outs.filter((out) => !operators[out]!.isRigid),
    );
}

function putInTurn(layout: Layout, outs: readonly number[]): void {
  const cells = outs.map((out) => layout.cells[out]!).sort((a, b) => a - b);
  for (const out of outs) layout.lift(out);
  for (const [index, out] of outs.entries()) layout.put(out, cells[index]!);
}
