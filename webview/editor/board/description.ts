import { computed } from '@preact/signals';
import { counted } from '../../../src/base';
import { cellId, cellName, valueText } from '../../../src/model';
import { arrivalText, timingWarnings } from '../../../src/run';
import { describeTile } from '../../../src/scene';
import { workbench } from '../editing';
import { cursor, selection } from '../selection';
import { board, frame, marks } from '../state';
import { timingOf, valueOn } from './scene';

const playing = computed(() => frame.value?.playing);

/** The cell under the cursor in words, for a screen reader. It leaves out values while they change by the second. */
export const description = computed(() => {
  const [editable, cell] = [workbench.value, cursor.value];
  const tile = editable?.grid.get(cellId(cell));
  const vacancy = editable?.unreadable.has(cellId(cell)) ? 'unknown tile' : editable?.isOnBoard(cell) ? 'empty' : 'off the board';
  const timing = tile && timingOf.value(tile);
  const value = tile && !playing.value ? valueOn.value?.(tile) : undefined;
  const sentences = [
    `${tile ? describeTile(tile) : `${cellName(cell)}, ${vacancy}`}.`,
    value !== undefined && `Value ${valueText(value)}.`,
    marks.value.breakpoints.some(([id]) => id === cellId(cell)) && 'Breakpoint.',
    ...(timing ? [arrivalText(timing), ...timingWarnings(timing)] : []),
    ...(board.value?.problems ?? []).filter((problem) => problem.cell === cellId(cell)).map(({ message }) => message),
    selection.value.length > 1 && `${counted(selection.value.length, 'tile')} selected.`,
  ];
  return sentences.filter(Boolean).join(' ');
});
