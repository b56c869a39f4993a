import { GameError } from '../game';
import { filled, range } from '../grid';
import type { Random } from '../random';
import { cellsFor, type CubeParams, type CubeState } from './rules';
import { SOLIDS } from './solids';
import { allTrips, routesTo, tripsBySlot } from './trips';

/** Gives each face a blue cell of its own, from among those whose colour can reach it. */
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
