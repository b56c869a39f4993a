import { CATALOG, PROPERTIES, type PropertyName, type PropertyValue, type TileType } from './catalog';
import { cellId, cellName, sameCell, type Cell, type Direction, type Port } from './hex';
import { allowanceFor, type Limits } from './puzzle';
import { directionOf, newTile, propertyOf, type Tile, type TileGrid } from './tile';
import { counted } from './words';

/** One gesture of the player. */
export type Intent =
  | { kind: 'place'; cell: Cell; type: TileType }
  | { kind: 'move'; cell: Cell; to: Cell }
  | { kind: 'remove'; cell: Cell }
  | { kind: 'cyclePort'; cell: Cell; port: Port }
  | { kind: 'mapPort'; cell: Cell; port: Port; stream: string }
  | { kind: 'setSpeed'; cell: Cell; speed: number }
  | { kind: 'setProperty'; cell: Cell; name: PropertyName; value: PropertyValue };

/** A tile added (`to` alone), removed (`from` alone), or moved or changed (both). */
export interface TileChange {
  readonly from?: Cell;
  readonly to?: Tile;
  /** Write this field even if it reads the same, since its present text may be an error that read as the default. */
  readonly rewrite?: PropertyName | 'speed';
}

export type Outcome = TileChange | { readonly refusal: string };

/** What deciding on an intent needs. The host and the canvas both have it, so the canvas can show the result at once. */
export interface Workbench {
  readonly grid: TileGrid;
  /** Cells whose tile has no readable type. */
  readonly unreadable: readonly (Cell & { readonly fixed: boolean })[];
  readonly isOnBoard: (cell: Cell) => boolean;
  readonly limits: Limits;
  readonly usage: ReadonlyMap<TileType, number>;
  readonly testStreams: Readonly<Record<Direction, readonly string[]>>;
  readonly partStreams: (tile: Tile) => Readonly<Record<Direction, readonly string[]>> | undefined;
}

const FIRST_STREAM = { in: 'A', out: 'X' } as const;

export function tilesLeft({ limits, usage }: Pick<Workbench, 'limits' | 'usage'>, type: TileType): number {
  const used = [...usage.values()].reduce((sum, count) => sum + count, 0);
  return Math.max(0, Math.min(allowanceFor(limits, type) - (usage.get(type) ?? 0), (limits.total ?? Infinity) - used));
}

export function whyNoneLeft(bench: Pick<Workbench, 'limits' | 'usage'>, type: TileType): string | undefined {
  if (tilesLeft(bench, type) > 0) return undefined;
  const allowed = allowanceFor(bench.limits, type);
  const noun = `${CATALOG[type].title} tile`;
  if (allowed === 0) return `This puzzle allows no ${noun}s.`;
  if ((bench.usage.get(type) ?? 0) >= allowed) return `This puzzle allows only ${counted(allowed, noun)}.`;
  return `This puzzle allows only ${counted(bench.limits.total ?? 0, 'tile')} in all.`;
}

export function whyNotFree(bench: Workbench, cell: Cell): string | undefined {
  if (!bench.isOnBoard(cell)) return `${cellName(cell)} is not on the board.`;
  const taken = bench.grid.has(cellId(cell)) || bench.unreadable.some((other) => sameCell(other, cell));
  return taken ? `There is already a tile on ${cellName(cell)}.` : undefined;
}

export function decide(bench: Workbench, intent: Intent): Outcome {
  const { cell } = intent;
  if (intent.kind === 'place') {
    const refusal = whyNotFree(bench, cell) ?? whyNoneLeft(bench, intent.type);
    return refusal ? { refusal } : { to: placed(bench, cell, intent.type) };
  }
  const tile = bench.grid.get(cellId(cell));
  const occupant = tile ?? bench.unreadable.find((other) => sameCell(other, cell));
  if (!occupant) return { refusal: `There is no tile on ${cellName(cell)}.` };
  if (occupant.fixed) return { refusal: 'This tile is fixed: it is part of the puzzle.' };
  if (intent.kind === 'remove') return { from: cell };
  if (!tile) return { refusal: 'This tile has no known type. Mend it in the text, or delete it.' };

  switch (intent.kind) {
    case 'move': {
      const refusal = whyNotFree(bench, intent.to);
      return refusal ? { refusal } : { from: cell, to: { ...tile, q: intent.to.q, r: intent.to.r } };
    }
    case 'cyclePort':
      return { from: cell, to: withNextDirection(bench, tile, intent.port) };
    case 'mapPort':
      if (tile.type !== 'custom' || !directionOf(tile, intent.port))
        return { refusal: 'Only an open port of a custom tile has a stream.' };
      return { from: cell, to: { ...tile, portStreams: { ...tile.portStreams, [intent.port]: intent.stream } } };
    case 'setSpeed':
      return { from: cell, to: { ...tile, speed: intent.speed }, rewrite: 'speed' };
    case 'setProperty':
      if (!CATALOG[tile.type].properties.includes(intent.name)) return { refusal: `This tile has no ${intent.name}.` };
      return { from: cell, to: withUsableReset(withProperty(tile, intent.name, intent.value)), rewrite: intent.name };
  }
}

/** A new stream tile takes the first stream that has no tile yet. */
function placed(bench: Workbench, cell: Cell, type: TileType): Tile {
  if (type !== 'in' && type !== 'out') return newTile(cell, type);
  const taken = new Set([...bench.grid.values()].filter((tile) => tile.type === type).map((tile) => propertyOf(tile, 'stream')));
  return newTile(cell, type, { stream: firstFree(bench.testStreams[type], taken) ?? FIRST_STREAM[type] });
}

const firstFree = (names: readonly string[], taken: ReadonlySet<string | undefined>): string | undefined =>
  names.find((name) => !taken.has(name)) ?? names[0];

function withNextDirection(bench: Workbench, tile: Tile, port: Port): Tile {
  const current = directionOf(tile, port);
  const next = current === undefined ? 'in' : current === 'in' ? 'out' : undefined;
  const ports = (direction: Direction): Port[] =>
    [...tile[direction].filter((other) => other !== port), ...(next === direction ? [port] : [])].sort();
  const turned = withUsableReset({ ...tile, in: ports('in'), out: ports('out') });
  if (tile.type !== 'custom') return turned;

  const { [port]: _previous, ...portStreams } = tile.portStreams ?? {};
  if (!next) return { ...turned, portStreams };
  const taken = new Set(tile[next].map((other) => tile.portStreams?.[other]));
  const stream = firstFree(bench.partStreams(tile)?.[next] ?? [], taken) ?? FIRST_STREAM[next];
  return { ...turned, portStreams: { ...portStreams, [port]: stream } };
}

function withProperty(tile: Tile, name: PropertyName, value: PropertyValue): Tile {
  const { [name]: _previous, ...others } = tile.properties;
  return { ...tile, properties: value === PROPERTIES[name].default ? others : { ...others, [name]: value } };
}

/** A reset port goes when its port or `keep` does, so that one gesture never leaves an error behind. */
function withUsableReset(tile: Tile): Tile {
  const port = propertyOf(tile, 'resetPort');
  return port === null || (propertyOf(tile, 'keep') && tile.in.includes(port)) ? tile : withProperty(tile, 'resetPort', null);
}
