import { computed, signal } from '@preact/signals-core';
import { cellOf, type Cell } from '../../../../src/model';
import type { BoardView, TimingView } from '../../../../src/protocol';
import { samePath, type Path } from '../../../../src/run';
import { steady } from './steady';

/** The board in view, as the host last sent it. */
export class ShownBoard {
  readonly view = signal<BoardView | undefined>(undefined);
  readonly timing = signal<TimingView | undefined>(undefined);
  /** The cells of the custom tiles around it, outermost first. */
  readonly inside = steady((): Path => this.view.value?.inside.map(cellOf) ?? []);
  readonly isInsidePart = computed(() => this.inside.value.length > 0);

  pathTo(cell: Cell): Path {
    return [...this.inside.value, cellOf(cell)];
  }

  /** The cell of this board that a tile stands on, or of the custom tile that holds it. */
  cellAround(path: Path): Cell | undefined {
    const inside = this.inside.value;
    return samePath(path.slice(0, inside.length), inside) ? path[inside.length] : undefined;
  }

  /** A tile's cell, if it stands on this board itself. */
  ownCell(path: Path): Cell | undefined {
    return path.length === this.inside.value.length + 1 ? this.cellAround(path) : undefined;
  }
}
