import { cellId, cellOf, PORT_NAMES, portTowards, sameCell, type Cell } from '../../src/board/hex';
import { linkedTile, operandOrderMatters } from '../../src/board/tile';
import { counted } from '../../src/board/words';
import type { Workbench } from '../../src/intent/workbench';
import { route } from '../../src/route/route';
import type { Assisting } from './assistance';

interface Ends {
  readonly from: Cell;
  readonly to: Cell;
  /** Without it, the shortest. */
  readonly cycles?: number;
  readonly pinned?: boolean;
}

export function routing(bench: Workbench, ends: Ends): Assisting {
  const { from, to, cycles, pinned } = ends;
  const base = {
    kind: 'assisting',
    at: to,
    verb: 'Lay Wire',
    pinned,
    aim: (cell: Cell, pins = false): Assisting => routing(bench, { ...ends, to: cellOf(cell), pinned: pins }),
    withCycles: (wanted: number): Assisting => routing(bench, { ...ends, cycles: Math.max(1, wanted) }),
  } as const;
  if (sameCell(from, to) || !bench.grid.has(cellId(to)))
    return { ...base, proposal: undefined, label: 'Click the tile to route to, or move the cursor there.' };
  const found = route(bench, from, to, cycles);
  if ('refusal' in found) return { ...base, cycles, proposal: found, label: '' };
  const { path } = found;
  const delay = `${cycles === undefined ? 'Shortest:' : 'Exactly'} ${counted(path.length - 1, 'cycle')}`;
  const label = `${delay} · ${counted(path.length - 2, 'Equal tile')}${placeAmongOperands(bench, path)}`;
  return { ...base, cycles: path.length - 1, proposal: { kind: 'wire', path }, label };
}

function placeAmongOperands({ grid }: Workbench, path: readonly Cell[]): string {
  const tile = grid.get(cellId(path.at(-1)!))!;
  const port = portTowards(tile, path.at(-2)!)!;
  const others = tile.in.filter((other) => linkedTile(grid, tile, other));
  if (!operandOrderMatters(tile) || others.length === 0) return '';
  return ` · arrives on ${PORT_NAMES[port]} as operand ${others.filter((other) => other < port).length + 1}`;
}
