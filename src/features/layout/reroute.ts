import { Dice } from './dice';
import { Layout, type Site } from './layout';
import type { Netlist } from './netlist';
import { LANE, WIRE, type Piece } from './occupancy';
import { Router } from './router';

export interface Rerouted {
  /** With a path for each connection but the unlaid, and the delay that it has now. */
  readonly netlist: Netlist;
  /** The connections that could be laid only with another delay, and those that could not be laid at all. */
  readonly mistimed: readonly number[];
  readonly unlaid: readonly number[];
}

/** By connection: its last piece, if it is laid. */
export type Ends = readonly (Piece | undefined)[];

/** In cells visited, which is a few milliseconds. */
const USUAL_EFFORT = 30_000;
const EFFORT_A_CYCLE = 4;
const MOST_ROUNDS = 60;
/** Wires get so many rounds to make way for each other before they may cross. */
const ROUNDS_WITHOUT_CROSSING = 12;
const MARGIN = 4;
const CLASH = 4;
export const FORBIDDEN = 1e6;

/** The netlist as it is given, with room around it for its longest wire. */
export function layoutOf(netlist: Netlist, site: Site): Layout {
  const longest = netlist.connections.reduce((most, { delay }) => Math.max(most, delay), 0);
  const layout = new Layout(netlist, site, MARGIN + Math.ceil(Math.sqrt(longest)));
  layout.layAsGiven();
  return layout;
}

/** A router that lays a wire on another sooner than it gives up a delay. */
export function negotiatorFor(layout: Layout): Router {
  const lane = (layout.site.crossing?.tiles ?? 0) / 2;
  const prices = { wire: 1, copy: 1, lane, clash: CLASH, mistimed: FORBIDDEN, misordered: 2 * CLASH };
  return new Router(layout, prices, new Dice(1));
}

const byDelayIn =
  ({ least }: Layout) =>
  (a: number, b: number): number =>
    least[a]! - least[b]!;

export interface Patience {
  readonly rounds: number;
  /** In cells visited: by all searches, and by each. */
  readonly effort: number;
  readonly effortEach: number;
}

/**
 * Lays the connections that are at fault, and moves others only to make way. This is negotiated congestion: wires may lie on
 * each other at first, and each round makes the cells that they fight over dearer, until the one that has another way takes
 * it. Gives the last pieces of the round that had the fewest faults. A connection that is not laid stays near its `given` one.
 */
export function negotiate(layout: Layout, router: Router, given: Ends, { rounds, effort, effortEach }: Patience): Ends {
  const { occupancy } = layout;
  const all = [...given.keys()];
  const dice = new Dice(1);
  const lastWork = router.work + effort;
  let best = { faults: Infinity, ends: given };
  for (let round = 0; round < rounds && router.work < lastWork; round++) {
    const faulty = all.filter((connection) => layout.isFaulty(connection)).sort(byDelayIn(layout));
    const contested: number[] = [];
    router.dropInvitations();
    for (const connection of faulty) {
      for (let piece = layout.ends[connection]; piece; piece = piece.parent) {
        if (piece.kind === LANE && occupancy.lanes[piece.cell] === 2) router.invite(piece.cell);
        if (!occupancy.isClashing(piece)) continue;
        router.tolls[piece.cell]! += 1;
        if (piece.kind === WIRE) contested.push(piece.cell);
      }
    }
    if (round >= ROUNDS_WITHOUT_CROSSING && contested.length > 0) router.invite(dice.pick(contested));
    const before = [...layout.ends];
    for (const connection of faulty) layout.rip(connection);
    if (round % 2 === 1) faulty.reverse();
    for (const connection of faulty) {
      const near = before[connection] ?? given[connection];
      const end = router.find(connection, FORBIDDEN, effortEach + EFFORT_A_CYCLE * Math.abs(layout.least[connection]!), near);
      if (end) layout.lay(connection, end);
    }
    if (layout.faults < best.faults) best = { faults: layout.faults, ends: [...layout.ends] };
    // A connection that finds no way even over other wires gains nothing from more rounds.
    if (layout.faults === 0 || (round > 0 && layout.faults === layout.unlaid)) break;
  }
  return best.ends;
}

/** Lays the connections that have no path, or whose path no longer fits. No two operators may share a cell. */
export function reroute(netlist: Netlist, site: Site, effort = USUAL_EFFORT): Rerouted {
  const all = [...netlist.connections.keys()];
  const layout = layoutOf(netlist, site);
  const given = [...layout.ends];
  const router = negotiatorFor(layout);
  const effortEach = effort / 20;
  layAll(layout, negotiate(layout, router, given, { rounds: MOST_ROUNDS, effort, effortEach }));

  // What is still at fault gives up its delay. The wires that were there first keep theirs.
  const isAsGiven = (connection: number): number => Number(layout.ends[connection] === given[connection]);
  const dropped: number[] = [];
  for (const connection of all.toSorted((a, b) => isAsGiven(a) - isAsGiven(b))) {
    if (!layout.isFaulty(connection)) continue;
    layout.rip(connection);
    dropped.push(connection);
  }
  router.dropInvitations();
  router.tolls.fill(0);
  Object.assign(router.prices, { clash: FORBIDDEN, misordered: FORBIDDEN, mistimed: CLASH });
  for (const connection of dropped.sort(byDelayIn(layout))) {
    const end = router.find(connection, FORBIDDEN, effortEach + EFFORT_A_CYCLE * Math.abs(layout.least[connection]!));
    if (end) layout.lay(connection, end);
  }
  return {
    netlist: layout.toNetlist(),
    mistimed: dropped.filter((connection) => layout.ends[connection] && layout.isFaulty(connection)),
    unlaid: dropped.filter((connection) => !layout.ends[connection]),
  };
}

function layAll(layout: Layout, ends: Ends): void {
  for (const [connection, end] of ends.entries()) {
    layout.rip(connection);
    if (end) layout.lay(connection, end);
  }
}
