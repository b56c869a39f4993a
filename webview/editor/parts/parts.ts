import { effect, signal } from '@preact/signals';
import type { PartView } from '../../../src/features';
import { cellOf, newTile, type Cell, type Intent, type TileType } from '../../../src/model';
import type { PartRequest } from '../../../src/protocol';
import { send } from '../../shared/host';
import type { Target } from '../board/gesture';
import { enter, inside, isUnderWay } from '../debug/inside';
import { armed, tell } from '../state';

export const parts = signal<readonly PartView[]>([]);

/** The file of the custom tile in hand. */
export const armedFile = signal<string | undefined>(undefined);
effect(() => void (armed.value !== 'custom' && (armedFile.value = undefined)));

export function requestPart(request: PartRequest): void {
  // The host takes cells to be those of the top board.
  if (inside.value.length > 0 && (request.kind === 'open' || request.kind === 'extract')) tell('Leave the custom tile first.');
  else send({ kind: 'part', request });
}

export function placement(cell: Cell, type: TileType): Intent {
  const file = armedFile.value;
  return file
    ? { kind: 'insert', tiles: [{ ...newTile(cell, type, { file }), portStreams: {} }] }
    : { kind: 'place', cell, type };
}

/** A running custom tile shows its live board, and a resting one its file. On a port, two clicks mean two turns of it. */
export function openOnDoubleClick({ tile, port }: Target): void {
  if (tile?.type !== 'custom' || port !== undefined) return;
  if (isUnderWay.value || inside.value.length > 0) enter(tile);
  else requestPart({ kind: 'open', cell: cellOf(tile) });
}
