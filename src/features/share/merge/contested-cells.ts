import { groupedBy } from '../../../base';
import {
  cellId,
  cellName,
  cellWithId,
  gridOf,
  neighbour,
  PORTS,
  readingOrder,
  type Cell,
  type Tile,
  type TileGrid,
} from '../../../model';
import { Notation, type PuzzleFile } from '../../../text';
import { isMissingFrom, MoveSearch, type Path } from './moves';
import { changedSide, each, type Three } from './three-way';

const YAML = new Notation(false);

const contentOf = (tile: Tile | undefined): string | undefined => tile && `${tile.fixed} ${YAML.tile(tile)}`;
const typeOf = ({ type }: Tile): string => type;
const gridIn = ({ fixed, tiles }: PuzzleFile): TileGrid =>
  gridOf([...fixed, ...tiles].flatMap(({ tile }) => tile ?? []).sort(readingOrder));
const missingFrom = (other: TileGrid, grid: TileGrid): Tile[] => [...grid.values()].filter((tile) => isMissingFrom(other, tile));

function differingCells(a: TileGrid, b: TileGrid): Set<number> {
  const cells = new Set([...a.keys(), ...b.keys()]);
  return new Set([...cells].filter((id) => contentOf(a.get(id)) !== contentOf(b.get(id))));
}

/** Flood-fills from each cell where the two sides have different types, through neighbours whose type either side has changed. */
function unevenPatches(grids: Three<TileGrid>, differing: ReadonlySet<number>): Set<number> {
  const typesOn = (id: number): Three<string | undefined> => each(grids, (grid) => grid.get(id)?.type);
  const isRetyped = (id: number): boolean => new Set(typesOn(id)).size > 1;
  const cells = new Set([...differing].filter((id) => typesOn(id)[1] !== typesOn(id)[2]));
  for (const id of cells) {
    const neighbours = PORTS.map((port) => cellId(neighbour(cellWithId(id), port)));
    for (const next of neighbours) if (!cells.has(next) && isRetyped(next)) cells.add(next);
  }
  return cells;
}

/** The cells of the tiles that both sides have moved alike, about which there is nothing to settle. */
function movedAlike(grids: Three<TileGrid>, differing: ReadonlySet<number>): Set<number> {
  const [base, ours] = grids;
  const uneven = unevenPatches(grids, differing);
  const isShared = (tile: Tile): boolean => !differing.has(cellId(tile)) && !uneven.has(cellId(tile));
  const gone = groupedBy(missingFrom(ours, base).filter(isShared), typeOf);
  const come = missingFrom(base, ours).filter(isShared);
  return new Set(come.flatMap(({ type }) => gone.get(type)?.pop() ?? []).map(cellId));
}

/** A tile that has gone may have been moved and edited, so it is paired with a new one of its type. */
function editedMoves(gone: readonly Tile[], come: readonly Tile[]): Path[] {
  const comeByType = groupedBy(come, typeOf);
  return [...groupedBy(gone, typeOf)].flatMap(([type, tiles]) => {
    const ends = comeByType.get(type) ?? [];
    return ends.length === 0 ? [] : tiles.map((tile, index) => [tile, ends[Math.min(index, ends.length - 1)]!]);
  });
}

/**
 * The fallback when the search for moves gives up: any tile in the box around its type's old and new cells may have moved
 * too.
 */
function tilesBetween(base: TileGrid, gone: readonly Tile[], come: readonly Tile[]): Path[] {
  const all = groupedBy(base.values(), typeOf);
  const comeByType = groupedBy(come, typeOf);
  return [...groupedBy(gone, typeOf)].flatMap(([type, tiles]) => {
    if (!comeByType.has(type)) return [];
    const ends = [...tiles, ...(comeByType.get(type) ?? [])];
    const spans = (['q', 'r'] as const).map((axis) => {
      const sorted = ends.map((cell) => cell[axis]).sort((a, b) => a - b);
      return (cell: Cell): boolean => sorted[0]! <= cell[axis] && cell[axis] <= sorted.at(-1)!;
    });
    const between = all.get(type)?.filter((tile) => spans.every((isWithin) => isWithin(tile))) ?? [];
    return between.map((tile) => [tile]);
  });
}

function possibleMoves(base: TileGrid, side: TileGrid, isShared: (tile: Tile) => boolean): Path[] {
  const gone = missingFrom(side, base);
  const come = missingFrom(base, side);
  const search = new MoveSearch(base, side);
  const isTraced = gone.every((tile) => search.trace(tile));
  // Tiles can also change places, with none leaving a cell empty.
  for (const tile of base.values()) if (!isMissingFrom(side, tile) && !isShared(tile) && !search.trace(tile)) break;

  const starts = new Set(search.paths.map((path) => cellId(path[0]!)));
  const ends = new Set(search.paths.map((path) => cellId(path.at(-1)!)));
  const untraced = gone.filter((tile) => !starts.has(cellId(tile)));
  const unexplained = isTraced ? come.filter((tile) => !ends.has(cellId(tile))) : come;
  return [...search.paths, ...editedMoves(untraced, unexplained), ...(isTraced ? [] : tilesBetween(base, untraced, come))];
}

/**
 * The cells that cannot be merged one by one: those on the way of a tile that one side may have moved, if the other side
 * has changed any of them, and those where one side has a fixed tile and the other a player's.
 */
export function contestedCells(files: Three<PuzzleFile>): string[] {
  const grids = each(files, gridIn);
  const [base, ours, theirs] = grids;
  const differing = differingCells(ours, theirs);
  const isShared = (tile: Tile): boolean => !differing.has(cellId(tile));
  const settled = movedAlike(grids, differing);

  const disturbed = (side: TileGrid, other: TileGrid): number[] => {
    const touched = differingCells(base, other);
    const paths = touched.size > 0 ? possibleMoves(base, side, isShared) : [];
    // The other side may well have put the same tile where a path ends.
    const isDisturbed = (path: readonly number[]): boolean =>
      !settled.has(path[0]!) && path.some((id, at) => touched.has(id) && (at < path.length - 1 || differing.has(id)));
    return paths
      .map((path) => path.map(cellId))
      .filter(isDisturbed)
      .flat();
  };
  const changedByBoth = [...differing].filter((id) => !changedSide(each(grids, (grid) => contentOf(grid.get(id)))));
  const cells = [...disturbed(ours, theirs), ...disturbed(theirs, ours), ...changedByBoth];
  return [...new Set(cells)].map((id) => cellName(cellWithId(id)));
}
