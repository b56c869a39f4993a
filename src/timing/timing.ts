import type { Board } from '../board/board';
import { cellId, type Port } from '../board/hex';
import { SIZE_LIMITS } from '../board/size-limits';
import type { Tile } from '../board/tile';
import { isValid } from '../board/value';
import { Machine } from '../engine/machine';
import { trace } from '../engine/trace';
import { firstValues, spreadOf, type Spread } from './arrivals';
import { firingFrom, Graph, type Node, type TileNodes } from './graph';

/** What can be said of a tile's timing without running a test. Plain data, and short, since there is one for every tile. */
export interface TileTiming {
  /** The first cycle in which it has a value. Missing if none ever comes. */
  readonly first?: number;
  /** The items that its value is made of, such as `A[i-2]`, where `i` is the item that the In tile reads in the same cycle. */
  readonly samples?: readonly string[];
  /** For a tile with several operands: the first firing at which each takes part. */
  readonly operands?: readonly (readonly [Port, number | null])[];
  /** The cycles between its earliest data and its latest operand, if they are out of step. */
  readonly skew?: number;
  /** On an Out tile that writes before any input can have reached it: the cycle in which input first does. */
  readonly leaksUntil?: number;
}

const MOST_STREAMS = 6;
const MOST_LEAK_WORK = 1_000_000;

/** By `cellId`. */
export function timingOf(board: Board): Map<number, TileTiming> {
  if (board.totals.tiles > SIZE_LIMITS.tiles) return new Map();
  const graph = new Graph(board);
  const first = firstValues(graph);
  const spreads = board.streams.in
    .toSorted()
    .slice(0, MOST_STREAMS)
    .map((stream) => spreadOf(graph, first, stream));
  const dataAt = ({ index }: Node): number => Math.min(...spreads.map(({ from }) => from[index]!));

  const early = [...graph.top].filter(
    ([{ type }, { own }]) => type === 'out' && first[own.index]! < dataAt(own) && dataAt(own) < Infinity,
  );
  const leaks = confirmedLeaks(board, new Map(early.map(([tile, { own }]) => [tile, dataAt(own)])));

  const timing = new Map<number, TileTiming>();
  for (const [tile, nodes] of graph.top) {
    const samples = spreads.flatMap((spread) => sampleOf(spread, nodes.own) ?? []);
    timing.set(cellId(tile), {
      first: finite(first[nodes.own.index]!),
      samples: samples.length > 0 ? samples : undefined,
      leaksUntil: leaks.get(tile),
      ...(nodes.operands.length > 1 && tile.type !== 'custom' && operandTiming(nodes, first, dataAt)),
    });
  }
  return timing;
}

const finite = (cycle: number): number | undefined => (cycle < Infinity ? cycle : undefined);

function sampleOf({ stream, from, lag, blended }: Spread, node: Node): string | undefined {
  if (from[node.index] === Infinity) return undefined;
  return `${stream}[${blended.has(node) ? '≤' : ''}i${lag[node.index] ? `-${lag[node.index]}` : ''}]`;
}

/** A constant that comes before the data is not out of step: it is still there when the data arrives. */
function operandTiming({ own, operands }: TileNodes, first: Float64Array, dataAt: (node: Node) => number): TileTiming {
  const times = operands.map(({ port, from }) => {
    const data = finite(dataAt(from));
    return { port, isData: data !== undefined, cycle: firingFrom((data ?? first[from.index]!) + 1, own.period) };
  });
  const coming = times.filter(({ cycle }) => cycle < Infinity);
  const leading = coming.some(({ isData }) => isData) ? coming.filter(({ isData }) => isData) : coming;
  const skew = Math.max(...coming.map(({ cycle }) => cycle)) - Math.min(...leading.map(({ cycle }) => cycle));
  return { operands: times.map(({ port, cycle }) => [port, finite(cycle) ?? null]), skew: skew > 0 ? skew : undefined };
}

/** Runs the board without input, since a gate on the way may well stop the constant. */
function confirmedLeaks(board: Board, suspects: ReadonlyMap<Tile, number>): Map<Tile, number> {
  const leaks = new Map<Tile, number>();
  if (suspects.size === 0) return leaks;
  const cycles = Math.min(
    [...suspects.values()].reduce((a, b) => Math.max(a, b)),
    MOST_LEAK_WORK / board.totals.tiles,
  );
  const machine = new Machine(board, 0);
  for (const values of trace(machine, machine.netlist.top, { name: '', inputs: new Map(), outputs: new Map() }, cycles)) {
    board.tiles.forEach((tile, index) => {
      const until = isValid(values[index]!) && suspects.get(tile);
      if (until && machine.cycle < until) leaks.set(tile, until);
    });
  }
  return leaks;
}
