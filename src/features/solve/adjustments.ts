import {
  asPlacedIn,
  CATALOG,
  cellId,
  cellsOf,
  COMBINING_TYPES,
  directionOf,
  gridOf,
  linkedTile,
  neighbour,
  newTile,
  opposite,
  PORTS,
  PROPERTIES,
  propertyOf,
  sharedProperties,
  SLOWEST_SPEED,
  withProperty,
  withSetting,
  type Board,
  type Cell,
  type Direction,
  type Port,
  type PropertyName,
  type PropertyValue,
  type Puzzle,
  type Tile,
} from '../../model';
import { upTo } from './vocabulary';

const MOST_REPEATS = 12;
const SMALL_NUMBERS = upTo(-2, 10);
const USUAL_SPEEDS = upTo(1, 3);

/** A small change to the player's board, as the tiles that it puts down. It may break the limits. */
export type Adjustment = readonly Tile[];

/** The smallest first: a setting, a port, a type, a new tile, or both ends of a link. `numbers` are worth trying as values. */
export function* adjustmentsOf(puzzle: Puzzle, numbers: readonly number[]): Generator<Adjustment> {
  const { board } = puzzle;
  const relevant = tilesFeedingOutputs(board);
  const own = relevant.filter(({ fixed }) => !fixed);
  const links = relinkings(board, relevant);
  const withOtherProperty = (tile: Tile): Tile[] =>
    CATALOG[tile.type].properties.flatMap((name) => {
      const others = [...new Set(valuesToTry(puzzle, tile, name, numbers))].filter((value) => value !== propertyOf(tile, name));
      return others.map((value) => withProperty(tile, name, value));
    });

  yield* eachAlone(own.flatMap(withOtherProperty));
  for (const tile of own) yield* eachAlone(withOtherSettings(puzzle, tile, numbers));
  yield* eachAlone(atOtherSpeeds(own, upTo(1, SLOWEST_SPEED)));
  yield* links.filter(({ length }) => length === 1);
  yield* eachAlone(own.flatMap(asOtherTypes));
  const fillers = gapsBefore(puzzle, relevant).flatMap(fillersOf);
  yield* eachAlone(fillers);
  yield* eachAlone(fillers.flatMap(withOtherProperty));
  yield* links.filter(({ length }) => length === 2);
}

/** The likeliest ones, which are few enough to try in pairs: a check box, a port, or a usual speed. */
export function minorAdjustmentsOf(board: Board): Adjustment[] {
  const relevant = tilesFeedingOutputs(board);
  const own = relevant.filter(({ fixed }) => !fixed);
  const toggled = own.flatMap((tile) => {
    const flags = CATALOG[tile.type].properties.filter((name) => PROPERTIES[name].kind === 'flag');
    return flags.map((name) => withProperty(tile, name, !propertyOf(tile, name)));
  });
  const ports = relinkings(board, relevant).filter(({ length }) => length === 1);
  return [...eachAlone(toggled), ...ports, ...eachAlone(atOtherSpeeds(own, USUAL_SPEEDS))];
}

const eachAlone = (tiles: readonly Tile[]): Adjustment[] => tiles.map((tile) => [tile]);

const atOtherSpeeds = (tiles: readonly Tile[], speeds: readonly number[]): Tile[] =>
  speeds.flatMap((speed) => tiles.filter((tile) => tile.speed !== speed).map((tile) => ({ ...tile, speed })));

function withOtherSettings(puzzle: Puzzle, custom: Tile, numbers: readonly number[]): Tile[] {
  const asPlaced = asPlacedIn(custom);
  return [...(puzzle.board.partOf(custom)?.parameters ?? [])].flatMap(([label, [constant]]) => {
    const values = constant ? valuesToTry(puzzle, asPlaced(constant), 'value', numbers) : [];
    return [...new Set(values)].map((value) => withSetting(custom, label, Number(value)));
  });
}

function asOtherTypes(tile: Tile): Tile[] {
  const others = COMBINING_TYPES.includes(tile.type) ? COMBINING_TYPES.filter((type) => type !== tile.type) : [];
  return others.map((type) => ({ ...tile, type, properties: sharedProperties(tile, type) }));
}

type Gap = Cell & Pick<Tile, 'in' | 'out'>;

/** The empty cells that these tiles' in ports face, each with the ports that would link it to its neighbours. */
function gapsBefore({ board: { grid }, shape }: Puzzle, tiles: readonly Tile[]): Gap[] {
  const faced = gridOf(tiles.flatMap((tile) => tile.in.map((port) => neighbour(tile, port))));
  const empty = [...faced.values()].filter((cell) => !grid.has(cellId(cell))).filter(cellsOf(shape));
  const facing = (cell: Cell, direction: Direction): Port[] =>
    PORTS.filter((port) => grid.get(cellId(neighbour(cell, port)))?.[direction].includes(opposite(port)));
  return empty.map((cell) => ({ ...cell, in: facing(cell, 'out'), out: facing(cell, 'in') }));
}

function fillersOf(gap: Gap): Tile[] {
  const types = gap.in.length > 0 ? COMBINING_TYPES : (['constant'] as const);
  return types.map((type) => ({ ...newTile(gap, type), ...gap }));
}

/** The tiles from which a link leads, however indirectly, to an Out tile. Changing any other cannot alter the output. */
function tilesFeedingOutputs({ tiles, grid }: Board): Tile[] {
  const found = new Set(tiles.filter(({ type }) => type === 'out'));
  for (const tile of found) {
    for (const port of tile.in) found.add(linkedTile(grid, tile, port) ?? tile);
  }
  return [...found];
}

function valuesToTry({ tests }: Puzzle, tile: Tile, name: PropertyName, numbers: readonly number[]): readonly PropertyValue[] {
  const present = propertyOf(tile, name);
  switch (PROPERTIES[name].kind) {
    case 'flag':
      return [!present];
    case 'number':
      return [...numbers, Number(present) + 1, Number(present) - 1, 0 - Number(present), ...SMALL_NUMBERS];
    case 'count':
      return [null, ...upTo(1, MOST_REPEATS)];
    case 'port':
      return [null, ...tile.in];
    case 'stream':
      return tests.streams[tile.type === 'in' ? 'in' : 'out'];
    case 'integer':
    case 'path':
      return [];
  }
}

const hasLoosePorts = ({ fixed, type }: Tile): boolean => !fixed && type !== 'custom';

const relinkings = (board: Board, tiles: readonly Tile[]): Adjustment[] =>
  tiles.flatMap((tile) => PORTS.map((port) => relinked(board, tile, port)));

/** Cuts the link that comes in on this port, or makes one. Gives no tiles if that cannot be done. */
function relinked({ grid }: Board, tile: Tile, port: Port): Adjustment {
  const sender = grid.get(cellId(neighbour(tile, port)));
  if (!sender) return [];
  const ends: [Tile, Port, Direction][] = [
    [tile, port, 'in'],
    [sender, opposite(port), 'out'],
  ];
  const closedEnds = ends.filter(([end, side, direction]) => directionOf(end, side) !== direction);
  if (closedEnds.length > 0) {
    const canOpen =
      (tile.type !== 'in' || propertyOf(tile, 'onDemand')) &&
      closedEnds.every(([end, side]) => hasLoosePorts(end) && !directionOf(end, side));
    if (!canOpen) return [];
    return closedEnds.map(([end, side, direction]) => ({ ...end, [direction]: [...end[direction], side].sort() }));
  }
  const cut = ends.find(([end, side]) => hasLoosePorts(end) && propertyOf(end, 'resetPort') !== side);
  if (!cut) return [];
  const [end, side, direction] = cut;
  return [{ ...end, [direction]: end[direction].filter((other) => other !== side) }];
}
