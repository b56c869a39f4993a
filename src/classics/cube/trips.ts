// A round trip rolls the solid out along a path and back again. Each roll swaps the colours of a cell and a face, and the way
// back undoes every swap but the farthest. So a trip leaves the solid as it stood, and exchanges the colours of just two
// slots, and then those of the first cell and the face on it. A slot is a cell or a face; the faces are numbered after the
// cells.
import { range } from '../grid';
import type { CubeState } from './rules';

export interface Trip {
  /** The trip that turns back one roll sooner, and the direction of the roll from there. */
  readonly shorter?: Trip;
  readonly direction: number;
  readonly cell: number;
  /** The slot of each face at the far end. */
  readonly faces: readonly number[];
  readonly exchanged: readonly [number, number];
}

/** The shortest trip to each way of standing on each cell, shortest first. The first stays where it is. */
export function allTrips({ cells, at, faces: { length } }: CubeState): Trip[] {
  const trips: Trip[] = [
    { direction: -1, cell: at, faces: range(length).map((face) => cells.length + face), exchanged: [at, cells.length] },
  ];
  const keyOf = (cell: number, faces: readonly number[]): number => (cell * length + faces[0]!) * length + faces[1]!;
  const seen = new Set([keyOf(at, trips[0]!.faces)]);
  for (const shorter of trips) {
    const { exits, pose } = cells[shorter.cell]!;
    exits.forEach((cell, direction) => {
      if (cell === undefined) return;
      const faces = pose.rolls[direction]!.sources.map((source) => shorter.faces[source]!);
      if (seen.has(keyOf(cell, faces))) return;
      seen.add(keyOf(cell, faces));
      const origin = (slot: number): number => {
        for (let step = shorter; step.shorter; step = step.shorter)
          slot = slot === step.cell ? step.faces[0]! : slot === step.faces[0] ? step.cell : slot;
        return slot;
      };
      trips.push({ shorter, direction, cell, faces, exchanged: [origin(cell), origin(faces[0]!)] });
    });
  }
  return trips;
}

/** For each slot, the trips that exchange it. */
export function tripsBySlot(trips: readonly Trip[]): Trip[][] {
  const bySlot: Trip[][] = [];
  for (const trip of trips) for (const slot of trip.exchanged) (bySlot[slot] ??= []).push(trip);
  return bySlot;
}

/** Each slot whose colour can come to `home`, nearest first, with the exchanges that bring it. */
export function routesTo(home: number, bySlot: readonly (readonly Trip[] | undefined)[]): Map<number, readonly Trip[]> {
  const routes = new Map<number, readonly Trip[]>([[home, []]]);
  for (const [slot, route] of routes) {
    for (const trip of bySlot[slot] ?? []) {
      const other = trip.exchanged[0] + trip.exchanged[1] - slot;
      if (!routes.has(other)) routes.set(other, [trip, ...route]);
    }
  }
  return routes;
}
