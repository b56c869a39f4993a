import { computed } from '@preact/signals-core';
import { cellId, NA, occupantOf, PORTS, type Cell } from '../../../../src/model';
import type { TileTiming } from '../../../../src/run';
import { noteCards, type Scene } from '../../../../src/scene';
import type { Severity } from '../../../../src/text';
import type { Edits } from './edits';
import type { Modes } from './modes';
import type { ShownBoard } from './shown-board';
import type { ShownRun } from './shown-run';

/** Puts the board, the pending edits and the run together as a scene to draw. */
export class Scenes {
  /** Finds a cell's place in the lists that come from the host, or -1. */
  private readonly indexOf = computed(() => {
    const indexes = new Map(this.board.view.value?.tiles.map((tile, index) => [cellId(tile), index]));
    return (cell: Cell): number => indexes.get(cellId(cell)) ?? -1;
  });

  private readonly faults = computed(() => {
    const worst = new Map<number, Severity>();
    for (const { cell, severity } of this.board.view.value?.problems ?? [])
      if (cell !== undefined && worst.get(cell) !== 'error') worst.set(cell, severity);
    return worst;
  });

  private readonly phase = computed((): Scene['phase'] => {
    const phase = this.run.frame.value?.phase;
    if (!phase) return undefined;
    const indexOf = this.indexOf.value;
    return {
      name: phase.name,
      observed: (tile, port) => phase.observed[indexOf(tile) * PORTS.length + port] ?? NA,
      fires: (tile) => phase.firing[indexOf(tile)] === 1,
    };
  });

  readonly timingOf = computed(() => {
    const marks = this.board.timing.value?.marks;
    const indexOf = this.indexOf.value;
    return (cell: Cell): TileTiming | undefined => marks?.[indexOf(cell)] ?? undefined;
  });

  /** Missing at cycle 0. */
  readonly valueOn = computed((): Scene['valueOn'] => {
    const frame = this.run.frame.value;
    if (!frame?.values.length) return undefined;
    const indexOf = this.indexOf.value;
    const customPorts = new Map(frame.customPorts.map(([cell, port, value]) => [`${cell} ${port}`, value]));
    return (tile, port) =>
      (tile.type === 'custom' && port !== undefined ? customPorts.get(`${cellId(tile)} ${port}`) : frame.values[indexOf(tile)]) ??
      NA;
  });

  readonly lastWrites = computed(() => new Map(this.run.frame.value?.lastWrites));

  /** Without what changes from cycle to cycle. */
  readonly still = computed((): Scene | undefined => {
    const editable = this.edits.editable.value;
    if (!editable) return undefined;
    return {
      grid: editable.grid,
      unreadable: [...editable.unreadable.values()],
      notes: noteCards(editable.notes, (cell) => !!occupantOf(editable, cell)),
      isOnBoard: editable.isOnBoard,
      faults: this.faults.value,
      timingOf: this.modes.showsTiming.value ? this.timingOf.value : undefined,
    };
  });

  readonly live = computed(
    (): Scene | undefined =>
      this.still.value && {
        ...this.still.value,
        valueOn: this.valueOn.value,
        lastWrites: this.lastWrites.value,
        phase: this.phase.value,
      },
  );

  constructor(
    private readonly board: ShownBoard,
    private readonly run: ShownRun,
    private readonly edits: Edits,
    private readonly modes: Modes,
  ) {}
}
