import { batch, computed, signal } from '@preact/signals-core';
import { cellOf, gridOf, isTile, occupantsOf, sameCell, type Cell, type Occupant } from '../../../../src/model';
import { boxAround, centreOf, distance } from '../../../../src/scene';
import type { Edits } from './edits';
import type { EditorHost } from './host';
import { steady } from './steady';

export const NO_TILE_AT_CURSOR = 'Put the cursor on a tile first.';
export const NO_TILE_SELECTED = 'No tile is selected.';

function middlemost(cells: readonly Cell[]): Cell | undefined {
  const { left, top, right, bottom } = boxAround(cells);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const distances = cells.map((cell) => distance(centreOf(cell), middle));
  return cells[distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity))];
}

/** The cursor and the selected cells. */
export class Selection {
  readonly cursor = signal<Cell>({ q: 0, r: 0 });
  /** Holds no cell twice. */
  private readonly cells = signal<readonly Cell[]>([]);

  /** What stands on the selected cells now. */
  readonly occupants = steady(() => this.occupantsOf(this.cells.value));
  /** What keys, commands and the property pane act on: the selection, or else the cell under the cursor. */
  readonly targets = computed((): readonly Cell[] =>
    this.occupants.value.length > 0 ? this.occupants.value : [this.cursor.value],
  );
  readonly targetTiles = computed(() => this.occupantsOf(this.targets.value).filter(isTile));

  constructor(
    private readonly host: EditorHost,
    private readonly edits: Edits,
  ) {
    if (host.savedView.cursor) this.cursor.value = host.savedView.cursor;
  }

  has(cell: Cell): boolean {
    return this.occupants.value.some((other) => sameCell(other, cell));
  }

  isOccupied(cell: Cell): boolean {
    return this.occupantsOf([cell]).length > 0;
  }

  /** The selected cells together with these. */
  including(cells: readonly Cell[]): Cell[] {
    return [...gridOf([...this.occupants.value, ...cells]).values()];
  }

  /** Sets the cursor and the selection, and leaves the text editor where it is. */
  show(cursor: Cell, cells: readonly Cell[] = []): void {
    batch(() => {
      this.cursor.value = cellOf(cursor);
      this.cells.value = cells;
    });
  }

  /** Sets the cursor and the selection, and has the text editor show the cursor's line. */
  moveCursor(to: Cell, cells: readonly Cell[] = []): void {
    this.show(to, cells);
    this.host.send({ kind: 'revealLine', cell: this.cursor.value });
  }

  /** The cursor goes to the middlemost tile, about which the selection turns. */
  select(cells: readonly Cell[]): void {
    this.moveCursor(middlemost(cells) ?? this.cursor.value, cells);
  }

  toggle(cell: Cell): void {
    this.moveCursor(
      cell,
      this.has(cell) ? this.occupants.value.filter((other) => !sameCell(other, cell)) : this.including([cell]),
    );
  }

  private occupantsOf(cells: readonly Cell[]): Occupant[] {
    const editable = this.edits.editable.value;
    return editable ? occupantsOf(editable, cells) : [];
  }
}
