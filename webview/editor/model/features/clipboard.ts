import { paste, pasteBack, readingOrder, sameCell, type Cell, type Tile, type TileChange } from '../../../../src/model';
import { Notation } from '../../../../src/text';
import type { EditorState } from '../state/editor-state';
import { NO_TILE_SELECTED } from '../state/selection';
import type { SomeActions } from './actions';
import type { Building } from './building';

const YAML = new Notation(false);

type WriteText = (text: string) => void;

/** Tiles are copied as lines of a file, ready to paste under `tiles:`. The host reads pasted text, and sends back tiles. */
export class Clipboard {
  readonly actions = {
    cut: () => this.cut(),
    copy: () => this.copy(),
    paste: () => this.requestPaste(),
  } satisfies SomeActions;

  private lastCut: { readonly at: Cell; readonly changes: readonly TileChange[] } | undefined;
  /** What waits for the host's answer to a paste. Missing while no answer is due. */
  private waiting: (() => void)[] | undefined;

  constructor(
    private readonly state: EditorState,
    private readonly building: Building,
  ) {}

  /** Gives the tiles that were copied. Without `write`, the host writes the clipboard. */
  copy(write?: WriteText): readonly Tile[] {
    const tiles = this.state.selection.targetTiles.value.toSorted(readingOrder);
    if (tiles.length === 0) {
      this.state.notice.tell(NO_TILE_SELECTED);
      return tiles;
    }
    const text = tiles.map((tile) => `  ${YAML.cell(tile, false)}: ${YAML.tile(tile)}\n`).join('');
    write?.(text);
    this.state.host.send({ kind: 'copied', text, write: !write });
    this.lastCut = undefined;
    return tiles;
  }

  cut(write?: WriteText): void {
    const tiles = this.copy(write);
    if (tiles.length === 0) return;
    const changes = this.state.edits.act({ kind: 'remove', cells: tiles });
    if (changes) this.lastCut = { at: this.state.selection.cursor.value, changes };
  }

  /** Without a text, the host reads the clipboard. */
  requestPaste(text?: string): void {
    // Reading the clipboard may wait for the player's leave, so nothing is held up for that.
    if (text !== undefined) this.waiting ??= [];
    this.state.host.send({ kind: 'paste', text });
  }

  get isPasting(): boolean {
    return !!this.waiting;
  }

  /** Runs a task once the paste that is under way has become an edit, or at once if there is none. */
  afterPaste(task: () => void): void {
    if (this.waiting) this.waiting.push(task);
    else task();
  }

  /** The host has answered, with tiles or with a notice. */
  endPaste(): void {
    const tasks = this.waiting ?? [];
    this.waiting = undefined;
    for (const task of tasks) task();
  }

  /** If the cursor is where it was when these tiles were cut, they go back as they were. */
  paste(tiles: readonly Tile[]): void {
    const editable = this.state.edits.editable.value;
    if (!editable) return;
    const cursor = this.state.selection.cursor.value;
    const back = this.lastCut && sameCell(this.lastCut.at, cursor) ? pasteBack(editable, tiles, this.lastCut.changes) : undefined;
    this.building.putDown(back ?? paste(editable, tiles, cursor));
  }
}
