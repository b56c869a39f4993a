export interface BeamProblem {
  readonly start: Uint8Array;
  /** Moves are numbered from 0. */
  readonly moves: number;
  /** Makes the move in place, or returns false if it is not legal. */
  readonly apply: (state: Uint8Array, move: number) => boolean;
  /** A whole number that guesses how far the goal is, and is 0 only there. */
  readonly distance: (state: Uint8Array) => number;
  readonly depth: number;
  /** How many bytes of states to look at in all, which sets the width of the beam. */
  readonly effort: number;
}

function hashOf(state: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < state.length; index++) hash = Math.imul(hash ^ (hash >>> 15) ^ state[index]!, 0x2c1b3c6d);
  return hash ^ (hash >>> 16) || 1;
}

const MEMORY_SLOTS = 1 << 19;
const WIDEST = 4000;

/**
 * Beam search: a breadth-first search that keeps, at each depth, only the states that `distance` puts nearest to the goal.
 * That bounds its time and memory and gives short solutions, but it can miss the goal. It then gives the path to the nearest
 * state that it saw, and the caller finishes with a method that always works.
 */
export function beamSearch({ start, moves, apply, distance, depth, effort }: BeamProblem): { path: number[]; arrived: boolean } {
  const size = start.length;
  const width = Math.min(WIDEST, Math.floor(effort / (size * moves * depth)));
  const seen = new Int32Array(MEMORY_SLOTS);
  const state = new Uint8Array(size);
  const children = new Uint8Array(width * moves * size);
  const parents = new Uint8Array(width * size + size);
  parents.set(start);
  /**
   * For each depth, the states that were kept, each as `parent * moves + move`, where `parent` is an index in the layer
   * before.
   */
  const layers: number[][] = [];
  let best = { distance: distance(start), depth: 0 };

  for (let count = Math.min(1, width); count > 0 && layers.length < depth && best.distance > 0;) {
    const byDistance: (number[] | undefined)[] = [];
    for (let parent = 0; parent < count; parent++) {
      const before = parents.subarray(parent * size, (parent + 1) * size);
      for (let move = 0; move < moves; move++) {
        state.set(before);
        if (!apply(state, move)) continue;
        const hash = hashOf(state);
        if (seen[hash & (MEMORY_SLOTS - 1)] === hash) continue;
        seen[hash & (MEMORY_SLOTS - 1)] = hash;
        children.set(state, (parent * moves + move) * size);
        (byDistance[distance(state)] ??= []).push(parent * moves + move);
      }
    }
    const kept: number[] = [];
    byDistance.forEach((group = []) => kept.push(...group.slice(0, width - kept.length)));
    kept.forEach((child, place) => parents.set(children.subarray(child * size, (child + 1) * size), place * size));
    layers.push(kept);
    count = kept.length;
    const closest = byDistance.findIndex(Boolean);
    if (count > 0 && closest < best.distance) best = { distance: closest, depth: layers.length };
  }

  const path: number[] = [];
  for (let layer = best.depth - 1, place = 0; layer >= 0; layer--) {
    const child = layers[layer]![place]!;
    path.push(child % moves);
    place = Math.floor(child / moves);
  }
  return { path: path.reverse(), arrived: best.distance === 0 };
}
