import TinyQueue from 'tinyqueue';
import { firingFrom, type Graph, type Node } from './graph';

interface Event {
  readonly cycle: number;
  readonly node: Node;
}

const eventQueue = <E extends Event>(first: E[]): TinyQueue<E> => new TinyQueue(first, (a, b) => a.cycle - b.cycle);

/** For each node, the first cycle in which it can have a value, or Infinity. Assumes streams without gaps, and no value dropped for being zero. */
export function firstValues({ nodes }: Graph): Float64Array {
  const first = new Float64Array(nodes.length).fill(Infinity);
  const arrived = new Uint8Array(nodes.length);
  const queue = eventQueue(nodes.filter(({ isSource }) => isSource).map((node) => ({ cycle: 1, node })));
  for (let event = queue.pop(); event; event = queue.pop()) {
    const { cycle, node } = event;
    if (first[node.index]! < Infinity || ++arrived[node.index]! < node.needs) continue;
    first[node.index] = cycle;
    for (const { to, delay } of node.readers) queue.push({ cycle: firingFrom(cycle + delay, to.period), node: to });
  }
  return first;
}

/** How one input stream spreads over the board. */
export interface Spread {
  readonly stream: string;
  /** For each node, the first cycle in which its value depends on the stream, or Infinity. */
  readonly from: Float64Array;
  /** How many items behind the one being read is the newest that it depends on. */
  readonly lag: Float64Array;
  /** The nodes that depend on older items too. */
  readonly blended: ReadonlySet<Node>;
}

/** `age` is the cycles since the item was read, `every` the cycles between values, and `pace` the cycles between reads. */
interface Item extends Event {
  readonly age: number;
  readonly every: number;
  readonly pace: number;
}

export function spreadOf({ nodes }: Graph, first: Float64Array, stream: string): Spread {
  const [from, lag] = [new Float64Array(nodes.length).fill(Infinity), new Float64Array(nodes.length)];
  const blended = new Set<Node>();
  const sources = nodes.filter((node) => node.stream === stream);
  const queue = eventQueue<Item>(sources.map((node) => ({ cycle: 1, node, age: 0, every: node.period, pace: node.period })));
  for (let item = queue.pop(); item; item = queue.pop()) {
    const { cycle, node, age, every, pace } = item;
    const behind = Math.floor(age / pace);
    if (from[node.index]! < Infinity) {
      if (behind !== lag[node.index]) blended.add(node);
      lag[node.index] = Math.min(behind, lag[node.index]!);
      continue;
    }
    [from[node.index], lag[node.index]] = [cycle, behind];
    if (node.keeps) blended.add(node);
    for (const { to, delay } of node.readers) {
      const fires = Math.max(firingFrom(cycle + delay, to.period), first[to.index]!);
      // A tile that fires late takes the latest value, not the first.
      const wait = delay + ((fires - cycle - delay) % every);
      if (fires < Infinity) queue.push({ cycle: fires, node: to, age: age + wait, every: Math.max(every, to.period), pace });
    }
  }
  for (const node of blended) for (const { to } of node.readers) blended.add(to);
  return { stream, from, lag, blended };
}
