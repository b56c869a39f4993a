import TinyQueue from 'tinyqueue';
import type { Job } from '../../base';
import { firingFrom, STEPS_A_PIECE, type Graph, type Node } from './graph';

// Both searches are Dijkstra's, with cycles for distances. A value never arrives before it is sent, so the first event
// that completes a node is the earliest that can.

interface Event {
  readonly cycle: number;
  readonly node: Node;
}

const eventQueue = <E extends Event>(first: E[]): TinyQueue<E> => new TinyQueue(first, (a, b) => a.cycle - b.cycle);

/** For each node, the first cycle in which it can have a value, or Infinity. A gap in a stream or a dropped zero makes it later. */
export function* earliestValues({ nodes }: Graph): Job<Float64Array> {
  const earliest = new Float64Array(nodes.length).fill(Infinity);
  const arrived = new Uint8Array(nodes.length);
  const queue = eventQueue(nodes.filter(({ isSource }) => isSource).map((node) => ({ cycle: 1, node })));
  for (let steps = 1; queue.length > 0; steps++) {
    if (steps % STEPS_A_PIECE === 0) yield;
    const { cycle, node } = queue.pop()!;
    if (earliest[node.index]! < Infinity || ++arrived[node.index]! < node.needs) continue;
    earliest[node.index] = cycle;
    for (const { to, delay } of node.readers) queue.push({ cycle: firingFrom(cycle + delay, to.period), node: to });
  }
  return earliest;
}

/** How a node depends on some In tiles. */
export interface Dependence {
  /** The first cycle in which its value can depend on them. */
  readonly from: number;
  /** It depends on no item newer than this many before the one being read. */
  lag: number;
  /** Whether it may depend on older items too. */
  isBlended: boolean;
}

/** `age` is the cycles since the item was read, `every` the cycles between values, and `pace` the cycles between reads. */
interface Item extends Event {
  readonly age: number;
  readonly every: number;
  readonly pace: number;
  /** Whether a tile on its way may have dropped it. */
  readonly isGated: boolean;
  /** Whether later values have other ages, as behind two speeds of which neither divides the other. */
  readonly isUneven: boolean;
  /** No value on this path is younger. */
  readonly leastAge: number;
}

/**
 * Works out how each node depends on some In tiles, without entering the nodes that are `isClosed`.
 *
 * The first item read is followed along the links in order of arrival. Its age at a node, divided by the cycles between
 * reads, says how many items behind that node is. A node that is reached with two different lags, or that keeps its result,
 * blends several items.
 */
export function* spreadFrom(
  sources: readonly Node[],
  earliest: Float64Array,
  isClosed: (node: Node) => boolean = () => false,
): Job<Map<Node, Dependence>> {
  const reached = new Map<Node, Dependence>();
  const blended = new Set<Node>();
  const queue = eventQueue<Item>(
    sources.map((node) => ({
      cycle: 1,
      node,
      age: 0,
      every: node.period,
      pace: node.period,
      isGated: false,
      isUneven: false,
      leastAge: 0,
    })),
  );
  for (let steps = 1; queue.length > 0; steps++) {
    if (steps % STEPS_A_PIECE === 0) yield;
    const item = queue.pop()!;
    const { cycle, node, age, every, pace } = item;
    const lag = Math.floor(age / pace);
    const known = reached.get(node);
    if (known) {
      if (lag !== known.lag) blended.add(node);
      known.lag = Math.min(lag, known.lag);
      continue;
    }
    reached.set(node, { from: cycle, lag, isBlended: false });
    if (node.keeps) blended.add(node);
    const isGated = item.isGated || node.drops;
    for (const { to, delay } of node.readers) {
      const fires = Math.max(firingFrom(cycle + delay, to.period), earliest[to.index]!);
      if (fires === Infinity || isClosed(to)) continue;
      const idle = fires - cycle - delay;
      const leastAge = item.leastAge + delay;
      // A slow tile takes the latest value that has come. Only a bound on its age is known if values are dropped or uneven.
      const isAgeUnknown = item.isUneven && idle > 0;
      if (isAgeUnknown || (isGated && to.period > every)) blended.add(to);
      queue.push({
        cycle: fires,
        node: to,
        age: isAgeUnknown ? leastAge : age + delay + (idle % every),
        every: Math.max(every, to.period),
        pace,
        isGated,
        isUneven: item.isUneven || (to.period % every !== 0 && every % to.period !== 0),
        leastAge,
      });
    }
  }
  for (const node of blended) {
    const dependence = reached.get(node);
    if (!dependence) continue;
    dependence.isBlended = true;
    for (const { to } of node.readers) blended.add(to);
  }
  return reached;
}
