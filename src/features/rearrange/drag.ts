import { counted, quoted } from '../../base';
import {
  cellId,
  cellName,
  decide,
  DIRECTIONS,
  gridOf,
  isPlainWire,
  isTile,
  linkedTile,
  occupantsOf,
  operandOrderMatters,
  propertyOf,
  transformedCell,
  transformedTile,
  turnedPort,
  whyNotFree,
  withChanges,
  type Cell,
  type EditableBoard,
  type Refusal,
  type Tile,
  type TileChange,
  type TileGrid,
  type Transform,
} from '../../model';
import type { Connection, Netlist } from '../layout/netlist';
import { reroute } from '../layout/reroute';
import { Area, type Workpiece } from './area';
import { leewayOfConstants } from './leeway';
import { proposalOf, shortName, timingWarnings, type Proposal } from './proposal';
import { shove, type Demand, type Shoved } from './shove';
import { StreamOrder } from './stream-order';

/** For the tries after the first has failed, which must fit in the same frame. */
const EFFORTS = { elastic: 4_000, anyhow: 2_000 };

/** The links between these tiles and all others. */
function countOuterLinks(grid: TileGrid, tiles: TileGrid): number {
  let count = 0;
  for (const tile of tiles.values()) {
    for (const direction of DIRECTIONS) {
      for (const port of tile[direction]) {
        const other = linkedTile(grid, tile, port);
        if (other && !tiles.has(cellId(other))) count++;
      }
    }
  }
  return count;
}

function streamWarnings({ grid }: EditableBoard, changes: readonly TileChange[]): string[] {
  const moves = new Map<number, Cell>();
  for (const { from, to } of changes) if (from && to?.type === 'out') moves.set(cellId(from), to);
  const stream = moves.size > 0 ? new StreamOrder(grid).upsetBy((tile) => moves.get(cellId(tile)) ?? tile) : undefined;
  return stream === undefined ? [] : [`The Out tiles of ${quoted(stream)} write in another order`];
}

const ownTilesOn = (editable: EditableBoard, cells: readonly Cell[]): Map<number, Tile> =>
  gridOf(occupantsOf(editable, cells).filter((occupant): occupant is Tile => isTile(occupant) && !occupant.fixed));

/** Operands count from the north-east port, so a turn can change their order. */
function isReordered(tile: Tile, by: Transform): boolean {
  const ports = tile.in.filter((port) => port !== propertyOf(tile, 'resetPort')).map((port) => turnedPort(port, by));
  return operandOrderMatters(tile) && ports.some((port, index) => port < (ports[index - 1] ?? 0));
}

function blockedLandings(editable: EditableBoard, tiles: TileGrid, by: Transform): Cell[] {
  const vacated = new Set(tiles.keys());
  return [...tiles.values()].map((tile) => transformedCell(tile, by)).filter((cell) => whyNotFree(editable, cell, vacated));
}

const standsApart = (editable: EditableBoard, tiles: TileGrid, by: Transform): boolean =>
  blockedLandings(editable, tiles, by).length === 0 && countOuterLinks(editable.grid, tiles) === 0;

/** Whether tiles can go as they are, with no wire to lay again and nothing to push aside. */
export function goesFreely(editable: EditableBoard, cells: readonly Cell[], by: Transform): boolean {
  const tiles = ownTilesOn(editable, cells);
  const isWiredOutOfOrder = (tile: Tile): boolean =>
    isReordered(tile, by) && tile.in.some((port) => linkedTile(editable.grid, tile, port));
  return ![...tiles.values()].some(isWiredOutOfOrder) && standsApart(editable, tiles, by);
}

/** Moves tiles with their ports as they are, and leaves their wires behind. */
export function moveAlone(editable: EditableBoard, cells: readonly Cell[], by: Transform): Proposal {
  const intent = { kind: 'transform', cells, by } as const;
  const outcome = decide(editable, intent);
  if ('refusal' in outcome) return { intent, remarks: [], warnings: [] };
  const tiles = ownTilesOn(editable, cells);
  const cut = countOuterLinks(editable.grid, tiles);
  const made = countOuterLinks(withChanges(editable, outcome.changes).grid, gridOf(outcome.changes.map(({ to }) => to!)));
  const warnings = [
    ...(cut > 0 ? [`Cuts ${counted(cut, 'link')}`] : []),
    ...(made > 0 ? [`Makes ${counted(made, 'link')}`] : []),
    ...[...tiles.values()].filter((tile) => isReordered(tile, by)).map((tile) => `Reorders the operands of ${shortName(tile)}`),
    ...streamWarnings(editable, outcome.changes),
  ];
  return { intent, remarks: [], warnings };
}

/**
 * Moves or turns tiles, and takes their wires along. Without warnings, the board gives the same outputs in the same cycles. If that
 * cannot be had, their wires grow, and a wire that finds no way at all is cut.
 */
export function drag(workpiece: Workpiece, cells: readonly Cell[], by: Transform): Proposal | Refusal {
  const { editable } = workpiece;
  const tiles = ownTilesOn(editable, cells);
  const landings = [...tiles.values()].map((tile) => transformedCell(tile, by));
  const canBePushed = (cell: Cell): boolean => editable.isOnBoard(cell) && editable.grid.get(cellId(cell))?.fixed === false;
  const hasUnreadable = cells.some((cell) => editable.unreadable.get(cellId(cell))?.fixed === false);
  if (goesFreely(editable, cells, by) || hasUnreadable) return moveAlone(editable, cells, by);
  const wall = blockedLandings(editable, tiles, by).find((cell) => !canBePushed(cell));
  if (wall) return { refusal: whyNotFree(editable, wall)! };

  const area = Area.around(workpiece, [...tiles.values(), ...landings]);
  if (!area) return { ...moveAlone(editable, cells, by), remarks: ['too much to take the wires along'] };
  const demand = demandOf(area, tiles, by);
  const exact = shove(demand);
  if (exact) {
    const proposal = proposalOf(demand, exact);
    return { ...proposal, remarks: [claimFor(demand, exact), ...proposal.remarks] };
  }
  // Only the order of operands is at stake, which is less to mend than cut wires.
  if (standsApart(editable, tiles, by)) return moveAlone(editable, cells, by);
  const shoved = shove({ ...demand, ...loosened(demand) }) ?? laidAnyhow(demand);
  if (!shoved) return { refusal: `There is no room to push the tile on ${cellName(blockedOperator(demand)!)} aside.` };
  const proposal = proposalOf(demand, shoved);
  const warnings = [
    ...timingWarnings(demand, shoved),
    ...streamWarnings(editable, proposal.intent.changes),
    ...portWarnings(shoved.netlist),
  ];
  return warnings.length > 0
    ? { ...proposal, warnings }
    : { ...proposal, remarks: [claimFor(demand, shoved), ...proposal.remarks] };
}

function claimFor({ before: { operators, connections } }: Demand, { netlist, lags }: Shoved): string {
  const isSame = connections.every(({ from, to, delay }, index) => {
    const gain = (lags.get(to) ?? 0) - (lags.get(from) ?? 0);
    return netlist.connections[index]!.delay === delay + gain;
  });
  const onlyWiresSlid = [...lags.keys()].every((operator) => isPlainWire(operators[operator]!.tile));
  return isSame && onlyWiresSlid ? 'timing kept' : 'outputs keep their timing';
}

/** Selected wires go as they are, except the stubs of those that lead out of the selection. */
function heldAmong(area: Area, tiles: TileGrid): Map<number, Tile> {
  const { operators, connections } = area.read();
  const isHeld = (operator: number): boolean => tiles.has(cellId(operators[operator]!.tile));
  const held = new Map(tiles);
  for (const { from, to, path = [] } of connections)
    if (isHeld(from) !== isHeld(to)) for (const step of path) held.delete(cellId(step));
  return held;
}

function demandOf(area: Area, tiles: TileGrid, by: Transform): Demand {
  const kept = tiles.size > 1 ? heldAmong(area, tiles) : tiles;
  const before = area.read(kept);
  const isHeld = (operator: number): boolean => kept.has(cellId(before.operators[operator]!.tile));
  const operators = before.operators.map((operator, index) =>
    isHeld(index) ? { ...operator, tile: transformedTile(operator.tile, by) } : operator,
  );
  const isInside = ({ from, to, path = [] }: Connection): boolean =>
    isHeld(from) && isHeld(to) && path.every((step) => tiles.has(cellId(step)));
  const connections = before.connections.map((connection) =>
    isInside(connection)
      ? { ...connection, path: connection.path?.map((step) => ({ ...step, ...transformedCell(step, by) })) }
      : connection,
  );
  const held = [...operators.keys()].filter(isHeld);
  const shift = by.turns === 0 && !by.mirror ? by.shift : undefined;
  return { area, before, wanted: { operators, connections }, held, shift, mayRetime: true, leeway: leewayOfConstants(before) };
}

/** Lets the wires of the dragged tiles grow, and of those that they land on. A constant that feeds nothing else still comes along. */
function loosened({ wanted: { operators, connections }, held = [] }: Demand): Partial<Demand> {
  const isHeld = new Set(held);
  const landings = gridOf(held.map((operator) => operators[operator]!.tile));
  const goes = (operator: number): boolean => landings.has(cellId(operators[operator]!.tile));
  const comesAlong = (operator: number): boolean =>
    !goes(operator) &&
    !operators[operator]!.isRigid &&
    operators[operator]!.tile.type === 'constant' &&
    connections.filter(({ from, to }) => from === operator || to === operator).length === 1;
  const elastic = [...connections.keys()].filter((index) => {
    const { from, to } = connections[index]!;
    return (goes(from) || goes(to)) && !(isHeld.has(from) && isHeld.has(to)) && !comesAlong(from);
  });
  return { leeway: new Map(elastic.map((index) => [index, Infinity])), mayRetime: false, effort: EFFORTS.elastic };
}

function blockedOperator({ wanted: { operators } }: Demand): Cell | undefined {
  const grid = gridOf(operators.map(({ tile }) => tile));
  return operators.find(({ tile }) => grid.get(cellId(tile)) !== tile)?.tile;
}

function laidAnyhow(demand: Demand): Shoved | undefined {
  if (blockedOperator(demand)) return undefined;
  return { netlist: reroute(demand.wanted, demand.area.site, EFFORTS.anyhow).netlist, lags: new Map() };
}

/** Loose ports that have come to face each other are closed, which wakes a tile that needs all its operands. */
function portWarnings({ operators }: Netlist): string[] {
  const tiles = operators.map(({ tile }) => tile);
  const grid = gridOf(tiles);
  const isClosed = (tile: Tile): boolean => tile.in.some((port) => linkedTile(grid, tile, port));
  return operators
    .filter(({ tile, isRigid }) => !isRigid && isClosed(tile))
    .map(({ tile }) => `Closes a loose port on ${cellName(tile)}`);
}
