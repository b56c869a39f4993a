import {
  cellId,
  gridOf,
  minus,
  neighbour,
  newTile,
  PORTS,
  portTowards,
  stepsFromOrigin,
  whyNotFree,
  type Cell,
  type EditableBoard,
  type Tile,
} from '../../model';
import type { Crossing } from './boundary';

/** How many cells are tried for the custom tile, besides those on the selection's boundary. */
const MOST_CELLS_TRIED = 24;

/** Where the custom tile stands, and for each crossing the cells from there to one of its doors, both included. */
export interface Layout {
  readonly home: Cell;
  readonly routes: ReadonlyMap<Crossing, readonly Cell[]>;
}

export const linkedDoors = ({ doors }: Crossing): Crossing['doors'][number][] => doors.filter(({ outside }) => outside);

/** A layout for each likely cell. Wires use the cells that the selection leaves, and the free ones around them. */
export function layoutsFor(
  editable: EditableBoard,
  tiles: readonly Tile[],
  crossings: readonly Crossing[],
  wires: number,
): Layout[] {
  const around = tiles
    .flatMap((tile) => PORTS.map((port) => neighbour(tile, port)))
    .filter((cell) => !whyNotFree(editable, cell));
  const room = gridOf<Cell>([...tiles, ...around]);
  const doors = crossings.flatMap(linkedDoors).map(({ tile }) => tile);
  const reach = (cell: Cell): number => doors.reduce((sum, door) => sum + stepsFromOrigin(minus(cell, door)), 0);
  const central = tiles.map((tile) => ({ tile, steps: reach(tile) })).sort((a, b) => a.steps - b.steps);
  const homes = gridOf([...doors, ...central.slice(0, MOST_CELLS_TRIED).map(({ tile }) => tile)]);

  return [...homes.values()].map((home) => {
    const taken = new Set<number>();
    const kept = new Set(doors.map(cellId));
    const routes = new Map<Crossing, readonly Cell[]>();
    for (const crossing of crossings) {
      const goals = new Set(linkedDoors(crossing).map(({ tile }) => cellId(tile)));
      const isOpen = (id: number): boolean => room.has(id) && !taken.has(id) && (goals.has(id) || !kept.has(id));
      const route = goals.size > 0 ? shortestRoute(home, goals, isOpen) : undefined;
      if (!route || taken.size + route.length - 1 > wires) continue;
      routes.set(crossing, route);
      for (const cell of route.slice(1)) taken.add(cellId(cell));
    }
    return { home, routes };
  });
}

function shortestRoute(from: Cell, goals: ReadonlySet<number>, isOpen: (id: number) => boolean): Cell[] | undefined {
  const cameFrom = new Map<number, Cell | undefined>([[cellId(from), undefined]]);
  const queue = [from];
  for (const cell of queue) {
    if (goals.has(cellId(cell))) {
      const route = [];
      for (let step: Cell | undefined = cell; step; step = cameFrom.get(cellId(step))) route.push(step);
      return route.reverse();
    }
    for (const port of PORTS) {
      const next = neighbour(cell, port);
      if (cameFrom.has(cellId(next)) || !isOpen(cellId(next))) continue;
      cameFrom.set(cellId(next), cell);
      queue.push(next);
    }
  }
  return undefined;
}

/** The custom tile, and then its wires. */
export function tilesOf({ home, routes }: Layout, file: string): [Tile, ...Tile[]] {
  let custom: Tile = { ...newTile(home, 'custom', { file }), portStreams: {} };
  const wires: Tile[] = [];
  for (const [crossing, route] of routes) {
    const { direction, stream } = crossing;
    const inwards = direction === 'in' ? 'out' : 'in';
    route.forEach((cell, index) => {
      const before = route[index - 1];
      const next = route[index + 1];
      const doors = linkedDoors(crossing).filter(({ tile }) => cellId(tile) === cellId(cell));
      const outwards = next ? [portTowards(cell, next) ?? 0] : doors.map(({ port }) => port).sort();
      if (before) wires.push({ ...newTile(cell, 'equal'), [direction]: outwards, [inwards]: [portTowards(cell, before)] });
      else {
        const portStreams = { ...custom.portStreams, ...Object.fromEntries(outwards.map((port) => [port, stream])) };
        custom = { ...custom, [direction]: [...custom[direction], ...outwards].sort(), portStreams };
      }
    });
  }
  return [custom, ...wires];
}
