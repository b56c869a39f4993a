import { computed } from '@preact/signals-core';
import { cellId, cellsOf, NA, occupantOf, PORTS, type Cell, type Flow } from '../../../../src/model';
import type { TileTiming } from '../../../../src/run';
import { noteCards, ZOOM_FOR, type Scene } from '../../../../src/scene';
import type { Severity } from '../../../../src/text';
import type { Edits } from './edits';
import type { Modes } from './modes';
import { indexerOf, valuesIn } from './shot-values';
import type { ShownBoard } from './shown-board';
import type { ShownRun } from './shown-run';
import { steady } from './steady';

/** Puts the board, the pending edits and the run together as a scene to draw. */
export class Scenes {
  private readonly indexOf = computed(() => indexerOf(this.board.view.value?.tiles ?? []));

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

  private readonly timings = steady(() => {
    const marks = this.board.timing.value?.marks;
    return new Map(this.board.view.value?.tiles.map((tile, index) => [cellId(tile), marks?.[index] ?? undefined]));
  });

  readonly timingOf = computed(() => {
    const timings = this.timings.value;
    return (cell: Cell): TileTiming | undefined => timings.get(cellId(cell));
  });

  /** Missing at cycle 0. */
  readonly valueOn = computed((): Scene['valueOn'] => {
    const frame = this.run.frame.value;
    return frame?.values.length ? valuesIn(frame, this.indexOf.value) : undefined;
  });

  readonly lastWrites = steady(() => new Map(this.run.frame.value?.lastWrites));

  private readonly shape = steady(() => this.board.view.value?.shape);
  readonly isOnBoard = computed(() => this.shape.value && cellsOf(this.shape.value));

  /** The host's answer to an edit mostly repeats what the page has shown already, and then changes nothing here. */
  private readonly tiles = steady(() => this.edits.editable.value?.grid);
  private readonly parts = steady(() => new Map(this.board.view.value?.partFlows));
  readonly flow = computed((): Flow | undefined => this.tiles.value && { grid: this.tiles.value, parts: this.parts.value });

  private readonly rest = steady(() => {
    const editable = this.edits.editable.value;
    return (
      editable && {
        unreadable: [...editable.unreadable.values()],
        notes: noteCards(editable.notes, (cell) => !!occupantOf(editable, cell)),
        faults: this.faults.value,
      }
    );
  });

  /** Without timing, and without what changes from cycle to cycle. */
  readonly still = computed((): Scene | undefined => {
    const flow = this.flow.value;
    const rest = this.rest.value;
    const isOnBoard = this.isOnBoard.value;
    return flow && rest && isOnBoard && { ...flow, ...rest, isOnBoard };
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

  /** Leaves out what is too small to see, so that a change to it causes no repaint. */
  seenAt(zoom: number): Scene | undefined {
    const scene = zoom >= ZOOM_FOR.links ? this.live.value : this.still.value;
    return scene && zoom >= ZOOM_FOR.details && this.modes.showsTiming.value
      ? { ...scene, timingOf: this.timingOf.value }
      : scene;
  }

  constructor(
    private readonly board: ShownBoard,
    private readonly run: ShownRun,
    private readonly edits: Edits,
    private readonly modes: Modes,
  ) {}
}
