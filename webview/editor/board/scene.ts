import { computed } from '@preact/signals';
import { cellId, NA, PORTS, type Cell } from '../../../src/model';
import type { TileTiming } from '../../../src/run';
import type { Scene } from '../../../src/scene';
import type { Severity } from '../../../src/text';
import { workbench } from '../editing';
import { board, frame, showsTiming, timing } from '../state';

/** Where each cell stands in the lists that come from the host. */
const indexes = computed(() => new Map(board.value?.tiles.map((tile, index) => [cellId(tile), index])));

const faults = computed(() => {
  const worst = new Map<number, Severity>();
  for (const { cell, severity } of board.value?.problems ?? [])
    if (cell !== undefined && worst.get(cell) !== 'error') worst.set(cell, severity);
  return worst;
});

export const timingOf = computed(() => {
  const marks = timing.value?.marks;
  const places = indexes.value;
  return (cell: Cell): TileTiming | undefined => marks?.[places.get(cellId(cell)) ?? -1] ?? undefined;
});

/** Missing at cycle 0. */
export const valueOn = computed((): Scene['valueOn'] => {
  const now = frame.value;
  if (!now?.values.length) return undefined;
  const places = indexes.value;
  const customPorts = new Map(now.customPorts.map(([cell, port, value]) => [`${cell} ${port}`, value]));
  return (tile, port) =>
    (tile.type === 'custom' && port !== undefined
      ? customPorts.get(`${cellId(tile)} ${port}`)
      : now.values[places.get(cellId(tile)) ?? -1]) ?? NA;
});

const phase = computed((): Scene['phase'] => {
  const [view, places] = [frame.value?.phase, indexes.value];
  const indexOf = (cell: Cell): number => places.get(cellId(cell)) ?? -1;
  return (
    view && {
      name: view.name,
      observed: (tile, port) => view.observed[indexOf(tile) * PORTS.length + port] ?? NA,
      fires: (tile) => view.firing[indexOf(tile)] === 1,
    }
  );
});

/** Without what changes from cycle to cycle. */
export const stillScene = computed((): Scene | undefined => {
  const editable = workbench.value;
  if (!editable) return undefined;
  return {
    grid: editable.grid,
    unreadable: [...editable.unreadable.values()],
    isOnBoard: editable.isOnBoard,
    faults: faults.value,
    timingOf: showsTiming.value ? timingOf.value : undefined,
  };
});

export const scene = computed(
  (): Scene | undefined => stillScene.value && { ...stillScene.value, valueOn: valueOn.value, phase: phase.value },
);
