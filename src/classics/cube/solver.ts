import { beamSearch } from '../beam';
import { unsolvable, type CheckTime } from '../game';
import { Random } from '../random';
import { isSolved, play, type CubeState } from './rules';
import { ROLL_DIRECTIONS } from './solids';
import { allTrips, routesTo, tripsBySlot, type Trip } from './trips';
import { distance } from './vector';

const MOST_CELLS_SEARCHED = 255;

/** Finds a short way to the goal, or to somewhere near it. Its states are the solid's cell, the faces and the ground. */
function search({ cells, at, faces, ground }: CubeState): number[] {
  const first = 1 + faces.length;
  const before = new Uint8Array(first);
  const apply = (state: Uint8Array, direction: number): boolean => {
    const { exits, pose } = cells[state[0]!]!;
    const cell = exits[direction];
    if (cell === undefined) return false;
    const { sources } = pose.rolls[direction]!;
    for (let place = 1; place < first; place++) before[place] = state[place]!;
    for (let place = 2; place < first; place++) state[place] = before[1 + sources[place - 1]!]!;
    state[0] = cell;
    state[1] = state[first + cell]!;
    state[first + cell] = before[1 + sources[0]!]!;
    return true;
  };
  // A blue cell that is left far behind costs much more to fetch than one nearby.
  const costs = cells.map((from) => cells.map((to) => Math.round(4 + 2 * distance(from.middle, to.middle))));
  const remaining = (state: Uint8Array): number => {
    if (state.lastIndexOf(0, first - 1) < 1) return 0;
    const from = costs[state[0]!]!;
    let total = 1;
    for (let cell = 0; cell < from.length; cell++) total += state[first + cell]! * from[cell]!;
    return total;
  };
  const start = Uint8Array.from([at, ...faces, ...ground]);
  return beamSearch({ start, moves: ROLL_DIRECTIONS.length, apply, distance: remaining, depth: 8 * faces.length, effort: 4e7 })
    .path;
}

function rollsOf(trip: Trip): number[] {
  const out: number[] = [];
  for (let step = trip; step.shorter; step = step.shorter) out.unshift(step.direction);
  return [...out, ...out.map((direction) => direction ^ 1).reverse()];
}

/**
 * Paints one face after another by round trips (see trips.ts). A chain of exchanges links a bare face to a blue cell; making
 * them in order, and then all but the last in reverse, swaps the chain's two ends and restores all between. A trip is
 * harmless if the two slots that it exchanges have the same colour. This stops early if it needs such a trip and has none.
 */
function paintByTrips(start: CubeState, roll: (directions: readonly number[]) => CubeState): void {
  const [stay, ...trips] = allTrips(start) as [Trip, ...Trip[]];
  const bySlot = tripsBySlot([stay, ...trips]);
  const { length } = start.cells;
  let state = start;
  const colourOf = (slot: number): number => (slot < length ? state.ground[slot]! : state.faces[slot - length]!);
  const isHarmless = ({ exchanged: [one, other] }: Trip): boolean => colourOf(one) === colourOf(other);
  const exchange = (trip: Trip): boolean => {
    if (isHarmless(trip) || isSolved(state)) return true;
    state = roll(rollsOf(trip));
    // Every trip also swaps the first cell with the face on it. A harmless trip swaps them back, and changes nothing else.
    const amends = isHarmless(stay) || isSolved(state) ? stay : trips.find(isHarmless);
    if (amends) state = roll(rollsOf(amends));
    return !!amends;
  };
  while (!isSolved(state)) {
    const routes = [...routesTo(length + state.faces.lastIndexOf(0), bySlot)];
    const [, route] = routes.find(([slot]) => slot < length && colourOf(slot)) ?? [];
    if (!route) throw unsolvable('there are too few blue cells that its faces can meet');
    if (![...route, ...route.slice(0, -1).reverse()].every(exchange)) return;
  }
}

/**
 * A beam search finds a short way to the goal or near it, and round trips paint the faces that are left. If those get stuck,
 * one random roll gives them a new place to start from.
 */
export function solve(start: CubeState, checkTime: CheckTime): string[] {
  const moves: string[] = [];
  let state = start;
  const roll = (directions: readonly number[]): CubeState => {
    for (const move of directions.map((direction) => ROLL_DIRECTIONS[direction]!)) {
      const next = isSolved(state) ? undefined : play(state, move);
      if (next) moves.push(move);
      state = next ?? state;
    }
    return state;
  };
  if (start.cells.length <= MOST_CELLS_SEARCHED) roll(search(start));
  for (const random = new Random('roll'); !isSolved(state); roll([random.below(ROLL_DIRECTIONS.length)])) {
    checkTime();
    paintByTrips(state, roll);
  }
  return moves;
}
