import { groupedBy, type Job } from '../../base';
import { propertyOf } from '../../model';
import { isLocked, START, type Freedom, type Slack } from './freedom';
import type { Netlist } from './netlist';
import type { Prober } from './prober';

type Terms = Slack['terms'];

/** The steps by which a slack is tried. One that bears the last is taken to have no limit. */
const REACHES = [1, 2, 5, 12, 30];
const NO_LIMIT = 1_000;
/** A slack that slows the board down is not worth trying any further than this. */
const MOST_SLOWING = 12;
/** Pairs are long shots, so only so many are tried. */
const MOST_PAIRS = 150;

const termsOf = (connections: readonly number[]): Terms => connections.map((connection) => ({ connection, weight: 1 }));

export function addedBy(netlist: Netlist, slacks: readonly Pick<Slack, 'terms'>[], stretches: readonly number[]): number[] {
  const added = netlist.connections.map(() => 0);
  for (const [index, { terms }] of slacks.entries())
    for (const { connection, weight } of terms) added[connection]! += weight * stretches[index]!;
  return added;
}

/**
 * Finds by trial which delays may change beyond retiming: that of a constant that is in time anyway, of a wire to a slow tile,
 * or of all the wires that close one loop. Only changes that retiming and the slacks found so far cannot make are tried.
 */
export function* slacksOf(netlist: Netlist, freedom: Freedom, prober: Prober): Job<Slack[]> {
  const usual = yield* prober.cyclesOf(netlist);
  if (usual === undefined) return [];
  const slacks: Slack[] = [];
  const known = new Span();
  const tried = new Set<string>();
  const effectOf = effectsIn(netlist, freedom);

  /** Gives whether the terms are new, and hold the board back. */
  function* consider(terms: Terms, triesShorter: boolean): Job<boolean> {
    if (prober.isSpent) return false;
    const effect = effectOf(addedBy(netlist, [{ terms }], [1]));
    const key = effect.join();
    if (tried.has(key) || known.holds(effect)) return false;
    tried.add(key);
    const probe = (steps: number): ReturnType<Prober['cyclesWith']> =>
      prober.cyclesWith(netlist, freedom, addedBy(netlist, [{ terms }], [steps]));
    const longer = yield* probe(1);
    const nearest = typeof longer === 'number' || !triesShorter ? longer : yield* probe(-1);
    if (typeof nearest !== 'number') return true;
    const cycles = (nearest - usual!) * (nearest === longer ? 1 : -1);
    const most = nearest === longer ? yield* reachOf(probe, 1, cycles > 1 ? MOST_SLOWING : NO_LIMIT, false) : 0;
    const least = -(yield* reachOf(
      (steps) => probe(-steps),
      nearest === longer ? 0 : 1,
      NO_LIMIT,
      most === NO_LIMIT && cycles === 0,
    ));
    slacks.push({ terms, least, most, cycles });
    if (least < 0 && most > 0) known.add(effect);
    return least === 0 && cycles !== 0;
  }

  const { operators, connections } = netlist;
  const loose = [...connections.keys()].filter((index) => !isLocked(netlist, connections[index]!));
  const isFromSource = (index: number): boolean => operators[connections[index]!.from]!.tile.type === 'constant';
  const taut: number[] = [];
  for (const index of loose.toSorted((a, b) => Number(isFromSource(b)) - Number(isFromSource(a))))
    if (yield* consider(termsOf([index]), true)) taut.push(index);
  const ends = [groupedBy(loose, (index) => connections[index]!.from), groupedBy(loose, (index) => connections[index]!.to)];
  const free = new Set(slacks.filter(({ least, most }) => least < 0 && most > 0).map(({ terms }) => terms[0]!.connection));
  for (const group of [...loopCuts(netlist, loose), ...ends.flatMap((groups) => [...groups.values()])])
    yield* consider(termsOf(group.filter((index) => !free.has(index))), true);
  const loosest = new Set(slacks.map(({ terms }) => terms[0]!.connection));
  const pairs = taut.flatMap((first, place) => taut.slice(0, place).map((second) => [first, second]));
  for (const pair of pairs.slice(0, MOST_PAIRS))
    yield* consider(
      termsOf(pair),
      pair.some((index) => loosest.has(index)),
    );
  return slacks;
}

/** The most steps that pass, given that `passed` do. If `isHopeful`, steps that cannot be tried count as passed. */
function* reachOf(
  probe: (steps: number) => ReturnType<Prober['cyclesWith']>,
  passed: number,
  limit: number,
  isHopeful: boolean,
): Job<number> {
  let good = passed;
  let bad = Infinity;
  while (bad - good > 1) {
    const steps = bad === Infinity ? REACHES.find((reach) => reach > good) : (good + bad) >> 1;
    if (steps === undefined || steps > limit) return limit;
    const cycles = yield* probe(steps);
    if (cycles === 'impossible' && isHopeful) return limit;
    if (typeof cycles === 'number') good = steps;
    else bad = steps;
  }
  return good;
}

/**
 * Sets of connections that may close a loop together. A value that comes round a loop arrives later than the tile's first
 * operand did, by the length of the loop. So those that are late by the same time are a set, as are those that reach back over
 * the same cycle.
 */
function* loopCuts(netlist: Netlist, loose: readonly number[]): Generator<number[]> {
  for (const waitsForAll of [true, false]) {
    const times = firstTimes(netlist, waitsForAll);
    const timesOf = (index: number): { from: number; to: number; lag: number } => {
      const { from, to, delay } = netlist.connections[index]!;
      return { from: times[from]!, to: times[to]!, lag: times[from]! + delay + 1 - times[to]! };
    };
    const late = loose.filter((index) => timesOf(index).lag > 0 && timesOf(index).lag < Infinity);
    yield* groupedBy(late, (index) => timesOf(index).lag).values();
    for (const time of new Set(times)) yield late.filter((index) => timesOf(index).to <= time && time <= timesOf(index).from);
    for (const least of new Set(late.map((index) => timesOf(index).lag)))
      yield late.filter((index) => timesOf(index).lag >= least);
  }
}

/** The soonest cycle in which each operator can have a value that does not come from an endless constant. */
function firstTimes({ operators, connections }: Netlist, waitsForAll: boolean): number[] {
  const isEndless = operators.map(({ tile }) => tile.type === 'constant' && propertyOf(tile, 'repeat') === null);
  const operands = groupedBy(
    connections.filter(({ from, resets }) => !isEndless[from] && !resets),
    ({ to }) => to,
  );
  const times = operators.map((_, index): number => (operands.has(index) || isEndless[index] ? Infinity : 1));
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const [to, own] of operands) {
      const { tile } = operators[to]!;
      const arrivals = own.map(({ from, delay }) => times[from]! + delay + 1);
      const soonest = waitsForAll && propertyOf(tile, 'needsAll') ? Math.max(...arrivals) : Math.min(...arrivals);
      const time = tile.type === 'constant' ? 1 : soonest;
      if (time >= times[to]!) continue;
      times[to] = time;
      isSettled = false;
    }
  }
  return times;
}

/**
 * What is left of a change of delays once retiming has taken out all that it can. Retiming can cancel the change on every
 * connection of a spanning forest, so two changes are alike exactly if they then agree on the other connections.
 */
function effectsIn({ connections }: Netlist, { clocks, strides }: Freedom): (added: readonly number[]) => number[] {
  const clockOf = (operator: number): number => (strides[clocks[operator]!]! > 1 ? START : clocks[operator]!);
  const links = connections.map(({ from, to }, index) => ({ index, from: clockOf(from), to: clockOf(to) }));
  const forest: { index: number; parent: number; child: number; sign: number }[] = [];
  const reached = new Set<number>();
  for (const root of strides.keys()) {
    const queue = reached.has(root) ? [] : [root];
    reached.add(root);
    for (const parent of queue) {
      for (const { index, from, to } of links) {
        const child = from === parent ? to : to === parent ? from : parent;
        if (reached.has(child)) continue;
        reached.add(child);
        queue.push(child);
        forest.push({ index, parent, child, sign: from === parent ? 1 : -1 });
      }
    }
  }
  return (added) => {
    const shifts = strides.map(() => 0);
    for (const { index, parent, child, sign } of forest) shifts[child] = shifts[parent]! - sign * added[index]!;
    return links.map(({ index, from, to }) => added[index]! + shifts[to]! - shifts[from]!);
  };
}

/** The linear span of some vectors, by Gaussian elimination. */
class Span {
  private readonly rows: { readonly pivot: number; readonly row: readonly number[] }[] = [];

  holds(vector: readonly number[]): boolean {
    return pivotOf(this.reduced(vector)) < 0;
  }

  add(vector: readonly number[]): void {
    const row = this.reduced(vector);
    this.rows.push({ pivot: pivotOf(row), row });
  }

  private reduced(vector: readonly number[]): readonly number[] {
    return this.rows.reduce(
      (rest, { pivot, row }) =>
        rest[pivot] ? rest.map((value, index) => value - (rest[pivot]! / row[pivot]!) * row[index]!) : rest,
      vector,
    );
  }
}

const pivotOf = (vector: readonly number[]): number => vector.findIndex((value) => Math.abs(value) > 1e-9);
