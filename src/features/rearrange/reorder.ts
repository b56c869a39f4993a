import { operandOrderMatters, PORTS, sameCell, type Cell, type Rearrange, type Refusal } from '../../model';
import { Area, type Workpiece } from './area';
import { proposalOf, shortName, type Proposal } from './proposal';
import { shove } from './shove';

/** Makes a tile's second operand its first, and the first its last. All delays stay. */
export function swapOperands(workpiece: Workpiece, cell: Cell): (Proposal<Rearrange> & { readonly heading: string }) | Refusal {
  const area = Area.around(workpiece, [cell])!;
  const before = area.read();
  const sink = before.operators.findIndex(({ tile }) => sameCell(tile, cell) && operandOrderMatters(tile));
  const [first, second] = before.connections.filter(({ to }) => to === sink).sort((a, b) => a.rank - b.rank);
  if (!first || !second) return { refusal: 'Choose a tile with two operands whose order matters.' };
  const connections = before.connections.map((connection) =>
    connection === first ? { ...first, rank: PORTS.length, path: undefined } : connection,
  );
  const demand = { area, before, wanted: { ...before, connections } };
  const shoved = shove(demand);
  if (!shoved) return { refusal: 'No way was found to swap these operands with the same delays.' };
  return {
    ...proposalOf(demand, shoved),
    heading: `${shortName(before.operators[second.from]!.tile)} becomes the first operand`,
  };
}
