import { atOnce, type Job } from '../../base';
import { cellId, propertyOf, SIZE_LIMITS, type Board, type Port } from '../../model';
import { earliestValues, latestValues, spreadFrom, type Dependence } from './arrivals';
import { firingFrom, Graph, STEPS_A_PIECE, type Node, type TileNodes } from './graph';

/** What the wiring says of a tile's timing, whichever test is run. A cycle that can never come is Infinity. */
export interface TileWiring {
  /** The first cycle in which it can have a value. */
  readonly earliest: number;
  /** The first cycle in which its value can depend on input. */
  readonly inputFrom: number;
  /** The items that its value is made of, such as `A[i-2]`, where `i` is the item that the In tile reads in the same cycle. */
  readonly samples?: readonly string[];
  /** For a tile with several operands. */
  readonly operands?: readonly OperandWiring[];
  /** Whether values can reach it, though never enough for it to make one. */
  readonly lacksOperands: boolean;
  /** The cycles between its earliest input and its latest operand, if they are out of step. */
  readonly skew?: number;
}

export interface OperandWiring {
  readonly port: Port;
  /** The first firing at which it can take part. */
  readonly earliest: number;
  readonly carriesInput: boolean;
  /** The first firing at which it can bring input, if it carries any, and otherwise `earliest`. */
  readonly due: number;
}

/** A tile lists the items of this many streams, and then `MORE_SAMPLES`. */
const MOST_SAMPLES = 6;
const MORE_SAMPLES = 'more';

type Wiring = ReadonlyMap<number, TileWiring>;

const traced = new WeakMap<Board, Wiring>();

export const wiringOf = (board: Board): Wiring => atOnce(tracingWires(board));

/** By `cellId`. Empty for a board that is too large to run. */
export function* tracingWires(board: Board): Job<Wiring> {
  const wiring = traced.get(board) ?? (yield* tracingAnew(board));
  traced.set(board, wiring);
  return wiring;
}

function* tracingAnew(board: Board): Job<Wiring> {
  const wiring = new Map<number, TileWiring>();
  if (board.totals.tiles > SIZE_LIMITS.tiles) return wiring;
  const graph = yield* Graph.building(board);
  const earliest = yield* earliestValues(graph);
  const latest = board.totals.properties.has('needsAll') ? yield* latestValues(graph) : undefined;
  const input = yield* spreadFrom([...graph.inputs.values()].flat(), earliest);
  const samples = yield* samplesOf(graph, earliest);
  for (const [tile, nodes] of graph.top) {
    const combines = nodes.operands.length > 1 && tile.type !== 'custom' && tile.type !== 'in';
    const operands = combines ? operandsOf(nodes, earliest, input) : undefined;
    const needsAll = propertyOf(tile, 'needsAll');
    const lastChances = nodes.operands.map(({ from }) =>
      needsAll ? firingFrom(latest![from.index]! + 1, nodes.own.period) : Infinity,
    );
    const canHaveValue = ({ index }: Node): boolean => earliest[index]! < Infinity;
    wiring.set(cellId(tile), {
      earliest: earliest[nodes.own.index]!,
      inputFrom: input.get(nodes.own)?.from ?? Infinity,
      samples: samples.get(nodes.own),
      operands,
      lacksOperands: tile.type !== 'custom' && !canHaveValue(nodes.own) && nodes.operands.some(({ from }) => canHaveValue(from)),
      skew: operands && skewOf(operands, lastChances, needsAll),
    });
    if (wiring.size % STEPS_A_PIECE === 0) yield;
  }
  return wiring;
}

/**
 * A stream is not followed past a node whose list is full, since every list after it is full too. That bounds the work for
 * each node.
 */
function* samplesOf({ inputs }: Graph, earliest: Float64Array): Job<Map<Node, string[]>> {
  const samples = new Map<Node, string[]>();
  const isFull = (node: Node): boolean => (samples.get(node)?.length ?? 0) > MOST_SAMPLES;
  for (const stream of [...inputs.keys()].filter(Boolean).sort()) {
    for (const [node, dependence] of yield* spreadFrom(inputs.get(stream)!, earliest, isFull)) {
      const list = samples.get(node) ?? [];
      list.push(list.length < MOST_SAMPLES ? sampleText(stream, dependence) : MORE_SAMPLES);
      samples.set(node, list);
    }
    yield;
  }
  return samples;
}

const sampleText = (stream: string, { lag, isBlended }: Dependence): string =>
  `${stream}[${isBlended ? '≤' : ''}i${lag ? `-${lag}` : ''}]`;

function operandsOf({ own, operands }: TileNodes, earliest: Float64Array, input: ReadonlyMap<Node, Dependence>): OperandWiring[] {
  return operands.map(({ port, from }) => {
    const sent = earliest[from.index]!;
    const inputSent = input.get(from)?.from;
    return {
      port,
      earliest: firingFrom(sent + 1, own.period),
      carriesInput: inputSent !== undefined,
      due: firingFrom((inputSent ?? sent) + 1, own.period),
    };
  });
}

/**
 * A constant that comes early is not out of step if it is still there when the input, or all that `needsAll` waits for,
 * arrives. For each operand, `lastChances` has the last firing in which it can take part.
 */
function skewOf(operands: readonly OperandWiring[], lastChances: readonly number[], needsAll: boolean): number | undefined {
  const coming = operands.filter(({ due }) => due < Infinity);
  const last = Math.max(...coming.map(({ due }) => due));
  const passing = operands.filter(({ carriesInput }, index) => carriesInput || lastChances[index]! < last);
  const leading = needsAll || coming.some(({ carriesInput }) => carriesInput) ? passing : coming;
  const skew = last - Math.min(...leading.map(({ due }) => due));
  return skew > 0 ? skew : undefined;
}
