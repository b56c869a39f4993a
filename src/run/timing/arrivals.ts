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

/**
 * For each node, the last cycle in which it can have a value. That is Infinity unless all that feeds it are constants that
 * run out: each node is settled once all its feeders are, so none on a loop or after one ever is.
 */
export function* latestValues({ nodes }: Graph): Job<Float64Array> {
  const feeders = new Int32Array(nodes.length);
  for (const { readers } of nodes) for (const { to } of readers) feeders[to.index]!++;
  const latest = Float64Array.from(nodes, ({ isSource, mostValues, period }) => (isSource ? 1 + (mostValues - 1) * period : 0));
  const settled = nodes.filter(({ index }) => feeders[index] === 0);
  for (const [steps, node] of settled.entries()) {
    if ((steps + 1) % STEPS_A_PIECE === 0) yield;
    for (const { to, delay } of node.readers) {
      latest[to.index] = Math.max(latest[to.index]!, firingFrom(latest[node.index]! + delay, to.period));
      if (--feeders[to.index]! === 0) settled.push(to);
    }
  }
  return latest.map((cycle, index) => (feeders[index] === 0 ? cycle : Infinity));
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
  /** Whether it was read on demand, and so at no known pace. */
  readonly wasAskedFor: boolean;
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
    sources
      .filter(({ index }) => earliest[index]! < Infinity)
      .map((node) => ({
        cycle: earliest[node.index]!,
        node,
        age: 0,
        every: node.period,
        pace: node.period,
        isGated: false,
        isUneven: false,
        wasAskedFor: node.waits,
        leastAge: 0,
      })),
  );
  for (let steps = 1; queue.length > 0; steps++) {
    if (steps % STEPS_A_PIECE === 0) yield;
    const item = queue.pop()!;
    const { cycle, node, age, every, pace } = item;
    const lag = item.wasAskedFor ? 0 : Math.floor(age / pace);
    const known = reached.get(node);
    if (known) {
      if (lag !== known.lag) blended.add(node);
      known.lag = Math.min(lag, known.lag);
      continue;
    }
    reached.set(node, { from: cycle, lag, isBlended: false });
    if (node.keeps || (item.wasAskedFor && !node.waits)) blended.add(node);
    const isGated = item.isGated || node.drops;
    for (const { to, delay } of node.readers) {
      const fires = Math.max(firingFrom(cycle + delay, to.period), earliest[to.index]!);
      if (fires === Infinity || to.waits || isClosed(to)) continue;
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
        wasAskedFor: item.wasAskedFor,
        leastAge,
      });
    }
  }
  for (const node of blended) {
    const dependence = reached.get(node);
    if (!dependence) continue;
    dependence.isBlended = true;
    for (const { to } of node.readers) if (!to.waits) blended.add(to);
  }
  return reached;
}
