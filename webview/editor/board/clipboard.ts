import { paste, pasteBack, readingOrder, sameCell, type Cell, type Tile, type TileChange } from '../../../src/model';
import { Notation } from '../../../src/text';
import { send } from '../../shared/host';
import { act, workbench } from '../editing';
import { cursor, targetTiles } from '../selection';
import { tell } from '../state';
import { putDown } from './arrange';

const YAML = new Notation(false);

let lastCut: { readonly at: Cell; readonly changes: readonly TileChange[] } | undefined;

/** The tiles become lines of a file, ready to paste under `tiles:`. Without an event's data, the host writes the clipboard. */
export function copyTiles(cut: boolean, data?: DataTransfer | null): void {
  const tiles = targetTiles.value.toSorted(readingOrder);
  if (tiles.length === 0) return tell('No tile is selected.');
  const text = tiles.map((tile) => `  ${YAML.cell(tile, false)}: ${YAML.tile(tile)}\n`).join('');
  data?.setData('text/plain', text);
  send({ kind: 'copied', text, write: !data });
  const changes = cut ? act({ kind: 'remove', cells: tiles }) : undefined;
  lastCut = changes && { at: cursor.value, changes };
}

/** If the cursor has stayed where it was since these tiles were cut, they go back. */
export function pasteTiles(tiles: readonly Tile[]): void {
  const editable = workbench.value;
  if (!editable) return;
  const back = lastCut && sameCell(lastCut.at, cursor.value) ? pasteBack(editable, tiles, lastCut.changes) : undefined;
  putDown(back ?? paste(editable, tiles, cursor.value));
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
