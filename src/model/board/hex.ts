/** An axial coordinate on a pointy-top grid: `q` grows to the east, `r` to the south-east. */
export interface Cell {
  readonly q: number;
  readonly r: number;
}

/** A side of a hexagon, clockwise from north-east. Players count these from 1. */
export type Port = 0 | 1 | 2 | 3 | 4 | 5;
export type Direction = 'in' | 'out';

export const PORTS: readonly Port[] = [0, 1, 2, 3, 4, 5];
export const PORT_NAMES = ['NE', 'E', 'SE', 'SW', 'W', 'NW'] as const;
export const DIRECTIONS: readonly Direction[] = ['in', 'out'];

const STEP_Q = [1, 1, 0, -1, -1, 0] as const;
const STEP_R = [-1, 0, 1, 1, 0, -1] as const;
const OPPOSITE = [3, 4, 5, 0, 1, 2] as const;
const IDS_A_ROW = 32768;

export const neighbour = ({ q, r }: Cell, port: Port): Cell => ({ q: q + STEP_Q[port], r: r + STEP_R[port] });

export const opposite = (port: Port): Port => OPPOSITE[port];

/** A set of ports as six bits. */
export function maskOf(ports: readonly Port[]): number {
  let mask = 0;
  for (const port of ports) mask |= 1 << port;
  return mask;
}

const PORT_LISTS = Array.from({ length: 64 }, (_, mask) => PORTS.filter((port) => mask & (1 << port)));

/** In port order. The lists are shared, so a change to many tiles makes no new ones. */
export const portsIn = (mask: number): readonly Port[] => PORT_LISTS[mask] ?? [];

export const cellName = ({ q, r }: Cell): string => `${q},${r}`;

/** A small integer to key maps by. Distinct for all cells within the coordinate limit and their neighbours. */
export const cellId = ({ q, r }: Cell): number => r * IDS_A_ROW + q;

export function cellWithId(id: number): Cell {
  const r = Math.round(id / IDS_A_ROW) + 0;
  return { q: id - r * IDS_A_ROW, r };
}

export const sameCell = (a: Cell, b: Cell): boolean => a.q === b.q && a.r === b.r;

export const readingOrder = (a: Cell, b: Cell): number => a.r - b.r || a.q - b.q;

export const stepsFromOrigin = ({ q, r }: Cell): number => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

export const plus = (a: Cell, b: Cell): Cell => ({ q: a.q + b.q, r: a.r + b.r });

export const minus = (a: Cell, b: Cell): Cell => ({ q: a.q - b.q, r: a.r - b.r });

export const stepsBetween = (a: Cell, b: Cell): number => stepsFromOrigin(minus(a, b));

/** Only the coordinates of something that stands on a cell. */
export const cellOf = ({ q, r }: Cell): Cell => ({ q, r });

export const portTowards = (from: Cell, to: Cell): Port | undefined => PORTS.find((port) => sameCell(neighbour(from, port), to));

/** The centre, then ring after ring around it, each starting to the east. */
export function* spiral(centre: Cell, radius: number): Generator<Cell> {
  yield centre;
  for (let ring = 1; ring <= radius; ring++) {
    let cell: Cell = { q: centre.q + ring, r: centre.r };
    for (const port of [3, 4, 5, 0, 1, 2] as const) {
      for (let step = 0; step < ring; step++) {
        yield cell;
        cell = neighbour(cell, port);
      }
    }
  }
}
