import { readingOrder } from '../../src/board/hex';
import { Notation } from '../../src/format/edit/notation';
import { act } from '../editing';
import { send } from '../host';
import { targetTiles } from '../selection';
import { tell } from '../state';

const YAML = new Notation(false);

/** The tiles become lines of a file, ready to paste under `tiles:`. Without an event's data, the host writes the clipboard. */
export function copyTiles(cut: boolean, data?: DataTransfer | null): void {
  const tiles = targetTiles.value.toSorted(readingOrder);
  if (tiles.length === 0) return tell('No tile is selected.');
  const text = tiles.map((tile) => `  ${YAML.cell(tile, false)}: ${YAML.tile(tile)}\n`).join('');
  data?.setData('text/plain', text);
  send({ kind: 'copied', text, write: !data });
  if (cut) act({ kind: 'remove', cells: tiles });
}

/** The events go to the document, since a canvas is not editable. */
export function listenToClipboard(): void {
  for (const kind of ['copy', 'cut', 'paste'] as const) {
    document.addEventListener(kind, (event) => {
      if (document.activeElement?.id !== 'board') return;
      event.preventDefault();
      if (kind === 'paste') send({ kind: 'paste', text: event.clipboardData?.getData('text/plain') });
      else copyTiles(kind === 'cut', event.clipboardData);
    });
  }
}
