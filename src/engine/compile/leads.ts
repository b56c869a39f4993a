import TinyQueue from 'tinyqueue';
import type { Job } from '../job';
import type { Update } from './schedule';

/** Any stage of the search is a right answer, so it ends when it has looked at this many limits for each register. */
const PATIENCE = 1200;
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
  /** Of the last search that came here. */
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
 * their readers. That is a linear program, whose dual is a flow of least cost: one unit from each newest to some oldest.
 */
export function* bestLeads(updates: readonly Update[], watched: readonly number[]): Job<number[]> {
  const [newest, oldest] = [updates.map(() => new Place(0, false)), updates.map(() => new Place(-1, true))];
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

  let [visits, pause] = [0, 0];
  for (const { register } of updates.toReversed()) {
    if (oldest[register]!.limits.length > 0) visits += sendUnit(newest[register]!, register);
    if (visits > PATIENCE * updates.length) break;
    if (visits < pause) continue;
    pause = visits + VISITS_A_PIECE;
    yield;
  }
  return newest.map(({ cycle }) => cycle - present.cycle);
}

/** Dijkstra's search for the nearest place that wants flow, after which the way there has no slack. Gives the count of limits visited. */
function sendUnit(start: Place, search: number): number {
  const queue = new TinyQueue<{ place: Place; distance: number; via?: Limit; order: number }>(
    [{ place: start, distance: 0, order: 0 }],
    (a, b) => a.distance - b.distance || a.order - b.order,
  );
  const visited: Place[] = [];
  let end = start;
  for (let next; !end.wantsFlow && (next = queue.pop());) {
    const { place, distance } = next;
    if (place.search === search) continue;
    [place.search, place.distance, place.via] = [search, distance, next.via];
    const order = visited.push((end = place));
    for (const via of place.limits) {
      const { from, to, slack, flow } = via;
      if (from === place) queue.push({ place: to, distance: distance + slack + from.cycle - to.cycle, via, order });
      else if (flow > 0) queue.push({ place: from, distance, via, order });
    }
  }
  end.wantsFlow = false;
  for (const place of visited) place.cycle += place.distance - end.distance;
  for (let place = end, via; (via = place.via); place = via.to === place ? via.from : via.to)
    via.flow += via.to === place ? 1 : -1;
  return visited.reduce((count, { limits }) => count + limits.length, 0);
}
