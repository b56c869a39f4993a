import {
  cellId,
  cellName,
  cellOf,
  isValid,
  NA,
  sameCell,
  tileTitle,
  type Board,
  type Cell,
  type Port,
  type Tile,
} from '../../model';

// Where the state of each tile is found among a machine's registers.

/** A board in its place: the top one, or the one inside a custom tile. */
export interface Placement {
  readonly board: Board;
  /** The board runs one cycle in this many. */
  readonly period: number;
  /** By `cellId`, in reading order. */
  readonly sites: ReadonlyMap<number, Site>;
  /** The custom tile around it. */
  readonly around?: Site;
}

/** A tile in one placement of its board. */
export interface Site {
  readonly tile: Tile;
  readonly placement: Placement;
  readonly value: number;
  /** The out ports of a custom tile, which can each hold a different value. */
  readonly ports?: ReadonlyMap<Port, number>;
  /** The in ports that are linked, in port order. */
  readonly inlets: Inlet[];
  /** What it remembers between firings. */
  memory?: number;
  inside?: Placement;
}

export interface Inlet {
  readonly port: Port;
  readonly from: Site;
  /** What the neighbour publishes on this link. */
  readonly arriving: number;
  /** On a slow tile, the latest value that has come since it fired. */
  readonly held?: number;
}

/** Cells from the top board inwards, each but the last a custom tile. */
export type Path = readonly Cell[];

export const read = (registers: Float64Array, register: number | undefined): number =>
  register === undefined ? NA : registers[register]! + 0;

/** Safe for any cell that a user types: one that is out of range or not whole can share its `cellId` with a real one. */
export function siteOn(placement: Placement | undefined, cell: Cell): Site | undefined {
  const site = placement?.sites.get(cellId(cell));
  return site && sameCell(site.tile, cell) ? site : undefined;
}

export function placementAt(top: Placement, path: Path): Placement | undefined {
  return path.reduce<Placement | undefined>((outer, cell) => siteOn(outer, cell)?.inside, top);
}

export function siteAt(top: Placement, path: Path): Site | undefined {
  const cell = path.at(-1);
  return cell && siteOn(placementAt(top, path.slice(0, -1)), cell);
}

export const samePath = (a: Path, b: Path): boolean => a.length === b.length && a.every((cell, at) => sameCell(cell, b[at]!));

export const pathName = (path: Path): string => path.map(cellName).join('/');

export const pathOf = (site: Site | undefined): Cell[] => (site ? [...pathOf(site.placement.around), cellOf(site.tile)] : []);

export const siteName = (site: Site): string => `${tileTitle(site.tile)} on ${pathName(pathOf(site))}`;

export function* allSites({ sites }: Placement): Generator<Site> {
  for (const site of sites.values()) {
    yield site;
    if (site.inside) yield* allSites(site.inside);
  }
}

/** The tile fires on cycle 1 of the top board, and then once in this many. */
export const periodOf = ({ placement, tile }: Site): number => placement.period * tile.speed;

export const firesAt = (site: Site, cycle: number): boolean => cycle > 0 && (cycle - 1) % periodOf(site) === 0;

export const nextFiring = (site: Site, after: number): number => Math.ceil(after / periodOf(site)) * periodOf(site) + 1;

/** The value that an in port reads in a cycle, given the registers of the cycle before. */
export function observed({ arriving, held }: Inlet, before: Float64Array): number {
  return read(before, isValid(before[arriving]!) ? arriving : held);
}

/** The value of each tile of a placement, in reading order. */
export function valuesOf(registers: Float64Array, { sites }: Placement): Float64Array {
  const row = new Float64Array(sites.size);
  let index = 0;
  for (const { value } of sites.values()) row[index++] = read(registers, value);
  return row;
}
