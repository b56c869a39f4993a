import { computed } from '@preact/signals';
import { cellId } from '../../src/board/hex';
import type { Tile } from '../../src/board/tile';
import { isValid, NA } from '../../src/board/value';
import type { Severity } from '../../src/format/problem';
import type { Scene } from '../../src/scene/scene';
import { board, frame, isAhead, workbench } from '../state';

const indexes = computed(() => new Map(board.value?.tiles.map((tile, index) => [tile, index])));

const faults = computed(() => {
  const worst = new Map<number, Severity>();
  for (const { cell, severity } of board.value?.problems ?? [])
    if (cell !== undefined && worst.get(cell) !== 'error') worst.set(cell, severity);
  return worst;
});

/** Missing at cycle 0, and after an edit, which is about to reset the run. */
export const liveValues = computed(() => {
  const values = frame.value?.values;
  if (!values?.length || isAhead.value) return undefined;
  const places = indexes.value;
  return (tile: Tile): number => values[places.get(tile) ?? -1] ?? NA;
});

export const scene = computed((): Scene | undefined => {
  const [bench, valueOf] = [workbench.value, liveValues.value];
  if (!bench) return undefined;
  const silent = new Set(valueOf && frame.value?.silentPorts.map((spot) => spot.join()));
  return {
    grid: bench.grid,
    unreadable: bench.unreadable,
    isOnBoard: bench.isOnBoard,
    faults: faults.value,
    valueOf,
    carries: (tile, port) =>
      !!valueOf && isValid(valueOf(tile)) && (tile.type !== 'custom' || !silent.has(`${cellId(tile)},${port}`)),
  };
});
