import { GameError } from '../game';
import { filled, range } from '../grid';
import type { Random } from '../random';
import { cellsFor, type CubeParams, type CubeState } from './rules';
import { SOLIDS } from './solids';
import { allTrips, routesTo, tripsBySlot } from './trips';

/**
 * Places one blue cell for each face. On some solids a face can never get the colour of certain cells, so the slots are
 * grouped by whether round trips can carry a colour between them (see trips.ts), and each face draws a cell from its own
 * group. Every group then has as many blue cells as faces, so the puzzle can be solved.
 */
export function generate(params: CubeParams, random: Random): CubeState {
  const { solid } = params;
  const cells = cellsFor(params);
  const faces = filled(SOLIDS[solid].faces, 0);
  for (const at of random.shuffle(range(cells.length))) {
    const state = { solid, cells, at, faces, ground: filled(cells.length, 0) };
    const bySlot = tripsBySlot(allTrips(state));
    const pools: (number[] | undefined)[] = [];
    const isServed = (slot: number): boolean => {
      if (!pools[slot]) {
        const linked = [...routesTo(slot, bySlot).keys()];
        const pool = random.shuffle(linked.filter((other) => other < cells.length && other !== at));
        for (const other of linked) pools[other] = pool;
      }
      const cell = pools[slot]?.pop();
      if (cell !== undefined) state.ground[cell] = 1;
      return cell !== undefined;
    };
    if (faces.every((_, face) => isServed(cells.length + face))) return state;
  }
  throw new GameError('The grid is too small for every face of this solid to meet a blue cell.');
}
