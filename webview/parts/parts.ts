import { effect, signal } from '@preact/signals';
import type { TileType } from '../../src/board/catalog';
import { cellOf, type Cell } from '../../src/board/hex';
import { newTile } from '../../src/board/tile';
import type { Intent } from '../../src/intent/intent';
import type { PartView } from '../../src/parts/shelf';
import type { PartRequest } from '../../src/protocol/to-host';
import type { Target } from '../board/gesture';
import { send } from '../host';
import { armed, frame } from '../state';

export const parts = signal<readonly PartView[]>([]);

/** The file of the custom tile in hand. */
export const armedFile = signal<string | undefined>(undefined);
effect(() => void (armed.value !== 'custom' && (armedFile.value = undefined)));

export const requestPart = (request: PartRequest): void => send({ kind: 'part', request });

export function placement(cell: Cell, type: TileType): Intent {
  const file = armedFile.value;
  return file
    ? { kind: 'insert', tiles: [{ ...newTile(cell, type, { file }), portStreams: {} }] }
    : { kind: 'place', cell, type };
}

/** Only while editing, and not on a port, where two clicks mean two turns of it. */
export function openOnDoubleClick({ tile, port }: Target): void {
  const editing = !frame.value || (frame.value.cycle === 0 && !frame.value.playing);
  if (editing && tile?.type === 'custom' && port === undefined) requestPart({ kind: 'open', cell: cellOf(tile) });
}
