import {
  CATALOG,
  cellId,
  cellOf,
  FIRST_STREAM,
  isPlainWire,
  linkedTile,
  PORTS,
  withPort,
  type Cell,
  type EditableBoard,
  type Rearrange,
  type Refusal,
  type StreamsByDirection,
  type Tile,
} from '../../model';
import { needsOrder, type Connection } from '../layout/netlist';
import { Area, type Workpiece } from './area';
import { connectionsOver, NO_WIRE, type Link } from './link';
import { proposalOf, type Proposal } from './proposal';
import { shove } from './shove';

/** A tile that is to go into a wire. */
export interface Dropped {
  readonly tile: Tile;
  /** Where it stands now, unless it is new. */
  readonly from?: Cell;
  /** Those of its part, if it is a custom tile. */
  readonly streams?: StreamsByDirection;
}

/** A source would cut the wire, since what it gives does not come from its operand. */
export const fitsInAWire = ({ type }: Pick<Tile, 'type'>): boolean => CATALOG[type].operands.needed > 0;

/** A piece of wire that another tile may take the place of. */
export function wireOn({ grid }: EditableBoard, cell: Cell): Tile | undefined {
  const tile = grid.get(cellId(cell));
  if (!tile || !isPlainWire(tile) || tile.fixed || tile.label || tile.in.length > 1) return undefined;
  return PORTS.some((port) => linkedTile(grid, tile, port)) ? tile : undefined;
}

const withPortsClosed = (editable: EditableBoard, tile: Tile): Tile =>
  PORTS.reduce((closing, port) => withPort(editable, closing, port, undefined), tile);

/** The tile takes the place and the ports of a piece of wire, so no delay changes. */
export function dropOnWire(editable: EditableBoard, { tile, from, streams }: Dropped, wire: Tile): Proposal<Rearrange> {
  const linked: Tile = { ...withPortsClosed(editable, tile), ...cellOf(wire), in: wire.in, out: wire.out };
  const mapped = [
    ...wire.in.map((port) => [port, streams?.in[0] ?? FIRST_STREAM.in] as const),
    ...wire.out.map((port) => [port, streams?.out[0] ?? FIRST_STREAM.out] as const),
  ];
  const to = tile.type === 'custom' ? { ...linked, portStreams: Object.fromEntries(mapped) } : linked;
  const changes = from ? [{ from: cellOf(wire) }, { from: cellOf(from), to }] : [{ from: cellOf(wire), to }];
  return {
    intent: { kind: 'rearrange', changes },
    remarks: [tile.type === 'custom' ? 'its part adds its own delay' : 'same delay'],
    warnings: [],
  };
}

/** Makes room for a new tile between two neighbours. What passes between them then takes a cycle more. */
export function dropOnLink(workpiece: Workpiece, { tile, streams }: Dropped, link: Link): Proposal<Rearrange> | Refusal {
  const area = Area.around(workpiece, [link.cell])!;
  const before = area.read();
  const [index = -1] = connectionsOver(before, link);
  const split = before.connections[index];
  if (!split) return NO_WIRE;
  const added = before.operators.length;
  const isCustom = tile.type === 'custom';
  const arriving: Connection = {
    ...split,
    to: added,
    toStream: isCustom ? (streams?.in[0] ?? FIRST_STREAM.in) : undefined,
    resets: false,
    path: undefined,
  };
  const leaving: Connection = {
    from: added,
    fromStream: isCustom ? (streams?.out[0] ?? FIRST_STREAM.out) : undefined,
    to: split.to,
    toStream: split.toStream,
    rank: split.rank,
    resets: split.resets,
    delay: 0,
  };
  const operator = { tile: { ...tile, ...link.cell }, isRigid: false, isOrdered: needsOrder(tile, 1) };
  const wanted = {
    operators: [...before.operators, operator],
    connections: [...before.connections.with(index, arriving), leaving],
  };
  const demand = { area, before, wanted };
  const shoved = shove(demand);
  if (!shoved) return { refusal: 'No room was found for a tile between these two.' };
  const proposal = proposalOf(demand, shoved);
  return { ...proposal, remarks: ['1 cycle more', ...proposal.remarks] };
}
