import type { Job } from '../../../base';
import type { Update } from './schedule';

/** The search stops when it has looked at this many limits for each register. */
const MOST_LIMITS_A_REGISTER = 1200;
const VISITS_A_PIECE = 10_000;

/** Says that `to` stands at most `slack` above `from`. */
interface Limit {
  readonly from: Place;
  readonly to: Place;
  readonly slack: number;
  flow: number;
}

/** An unknown: the cycle of a register's newest value, or of the oldest that a reader needs. */
class Place {
  readonly limits: Limit[] = [];
  /** The number of the last search that reached it, how far it was, and by which limit. */
  search = -1;
  distance = 0;
  via: Limit | undefined;

  constructor(
    public cycle: number,
    public wantsFlow: boolean,
  ) {}

  limit(to: Place, slack: number): void {
    const limit = { from: this, to, slack, flow: 0 };
    this.limits.push(limit);
    to.limits.push(limit);
  }
}

/**
 * For each register, how many cycles ahead of the watched ones to work it out, so that the fewest values have to wait for
 * their readers. This is minimum-register retiming, after Leiserson and Saxe.
 *
 * A register's value is kept from its `newest` cycle back to the `oldest` that a reader needs, so the sum of those spans is
 * to be least, under limits on the differences between cycles. The dual of that linear program is a flow of least cost, with
 * one unit from each newest to some oldest and the limits as edges. It is found by successive shortest paths, in which the
 * cycles serve as the potentials. They keep within every limit after each path, so the search may stop at any point. Once all
 * units are sent, flow runs only along limits with no slack left, which proves that no other timing keeps fewer values.
 */
export function* bestLeads(updates: readonly Update[], watched: readonly number[]): Job<number[]> {
  const newest = updates.map(() => new Place(0, false));
  const oldest = updates.map(() => new Place(-1, true));
  const present = new Place(0, false);
  for (const register of watched) {
    present.limit(newest[register]!, 0);
    newest[register]!.limit(present, 0);
  }
  for (const { register, reads } of updates) {
    for (const read of reads) {
      newest[read]!.limit(newest[register]!, 1);
      newest[register]!.limit(oldest[read]!, -1);
    }
  }

  let visits = 0;
  let pause = 0;
  for (const { register } of updates.toReversed()) {
    if (oldest[register]!.limits.length > 0) visits += sendUnit(newest[register]!, register);
    if (visits > MOST_LIMITS_A_REGISTER * updates.length) break;
    if (visits < pause) continue;
    pause = visits + VISITS_A_PIECE;
    yield;
  }
  return newest.map(({ cycle }) => cycle - present.cycle);
}

/**
 * Dijkstra's search for the nearest place that wants flow, with each limit's unused slack as its length. The lengths are small
 * whole numbers, so the queue is a list for each distance. Gives the places visited, nearest first.
 */
function searchFrom(start: Place, search: number): Place[] {
  const queues: (Place[] | undefined)[] = [];
  const reach = (place: Place, distance: number, via?: Limit): void => {
    if (place.search === search && place.distance <= distance) return;
    place.search = search;
    place.distance = distance;
    place.via = via;
    queues[distance] ??= [];
    queues[distance].push(place);
  };
  reach(start, 0);
  const visited: Place[] = [];
  for (let distance = 0; distance < queues.length; distance++) {
    for (const place of queues[distance] ?? []) {
      if (place.distance < distance) continue;
      visited.push(place);
      if (place.wantsFlow) return visited;
      for (const via of place.limits) {
        if (via.from === place) reach(via.to, distance + via.slack + place.cycle - via.to.cycle, via);
        else if (via.flow > 0) reach(via.from, distance, via);
      }
    }
  }
  return visited;
}

/** Sends one unit along a shortest path, and shifts the places visited so that it has no slack left. Gives the count of their limits. */
function sendUnit(start: Place, search: number): number {
  const visited = searchFrom(start, search);
  const end = visited.at(-1)!;
  end.wantsFlow = false;
  for (const place of visited) place.cycle += place.distance - end.distance;
  for (let place = end; place.via;) {
    const { via } = place;
    const isForwards = via.to === place;
    via.flow += isForwards ? 1 : -1;
    place = isForwards ? via.from : via.to;
  }
  return visited.reduce((count, { limits }) => count + limits.length, 0);
}
