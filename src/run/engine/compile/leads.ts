import TinyQueue from 'tinyqueue';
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
  /** The number of the last search that visited it. */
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
 * Sends one unit to the nearest place that wants flow, by Dijkstra's search with each limit's unused slack as its length. It
 * then shifts the cycles of the places visited, so that the path has no slack left. Gives the count of limits visited.
 */
function sendUnit(start: Place, search: number): number {
  const queue = new TinyQueue<{ place: Place; distance: number; via?: Limit; order: number }>(
    [{ place: start, distance: 0, order: 0 }],
    (a, b) => a.distance - b.distance || a.order - b.order,
  );
  const visited: Place[] = [];
  let end = start;
  while (!end.wantsFlow && queue.length > 0) {
    const next = queue.pop()!;
    const { place, distance } = next;
    if (place.search === search) continue;
    place.search = search;
    place.distance = distance;
    place.via = next.via;
    end = place;
    const order = visited.push(place);
    for (const via of place.limits) {
      const { from, to, slack, flow } = via;
      if ((from === place ? to : from).search === search) continue;
      if (from === place) queue.push({ place: to, distance: distance + slack + from.cycle - to.cycle, via, order });
      else if (flow > 0) queue.push({ place: from, distance, via, order });
    }
  }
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
