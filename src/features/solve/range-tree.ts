import type { Bounds } from './bounds';

interface Entry {
  readonly values: Float64Array;
}

interface Branch<T> {
  /** Entries whose value in this step is at most `pivot` are under `low`. A branch without `low` lists its entries. */
  readonly step: number;
  readonly pivot: number;
  readonly low: Branch<T> | undefined;
  readonly high: Branch<T> | undefined;
  readonly entries: readonly T[];
}

const MOST_IN_A_LEAF = 4;
/** A split is chosen by how it parts so many of the entries. */
const SAMPLED = 9;

/** A k-d tree over rows of values, which finds those that lie within bounds. NA lies within any. */
export class RangeTree<T extends Entry> {
  /** Branches and entries looked at. */
  visits = 0;
  private readonly root: Branch<T>;
  private nextStep = 0;

  /** Only the first `width` values of a row count. */
  constructor(
    entries: readonly T[],
    private readonly width: number,
  ) {
    this.root = this.branchOf(entries);
  }

  forEachWithin(bounds: Bounds, visit: (entry: T) => void): void {
    this.search(this.root, bounds, visit);
  }

  private search(from: Branch<T>, bounds: Bounds, visit: (entry: T) => void): void {
    const { least, most } = bounds;
    let branch = from;
    for (; branch.low; this.visits++) {
      const reachesHigh = most[branch.step]! > branch.pivot;
      if (reachesHigh && least[branch.step]! <= branch.pivot) this.search(branch.low, bounds, visit);
      branch = reachesHigh ? branch.high! : branch.low;
    }
    for (const entry of branch.entries) {
      const { values } = entry;
      let step = 0;
      while (step < this.width && !(values[step]! < least[step]! || values[step]! > most[step]!)) step++;
      this.visits += 2;
      if (step === this.width) visit(entry);
    }
  }

  private branchOf(entries: readonly T[]): Branch<T> {
    for (let tries = 0; tries < this.width && entries.length > MOST_IN_A_LEAF; tries++) {
      const step = this.nextStep++ % this.width;
      const pivot = pivotOf(entries, step);
      if (pivot === undefined) continue;
      const low = entries.filter(({ values }) => values[step]! <= pivot);
      const high = entries.filter(({ values }) => values[step]! > pivot);
      if (low.length + high.length < entries.length) continue;
      return { step, pivot, low: this.branchOf(low), high: this.branchOf(high), entries: [] };
    }
    return { step: 0, pivot: 0, low: undefined, high: undefined, entries };
  }
}

/** A value near the median that some entry exceeds. */
function pivotOf(entries: readonly Entry[], step: number): number | undefined {
  const sample = new Float64Array(SAMPLED);
  for (let at = 0; at < SAMPLED; at++) sample[at] = entries[Math.floor((at * entries.length) / SAMPLED)]!.values[step]!;
  sample.sort();
  return sample.findLast((value, at) => at <= SAMPLED / 2 && value < sample[SAMPLED - 1]!);
}
