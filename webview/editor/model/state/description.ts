import { counted, grouped } from '../../../../src/base';
import { cellId, cellName, NA, PORT_NAMES, sameCell, valueText, type Cell, type EditableBoard } from '../../../../src/model';
import { arrivalText, timingWarnings } from '../../../../src/run';
import { describeTile, pastValueOn } from '../../../../src/scene';
import type { EditorState } from './editor-state';
import { traceOf } from './trace';

function describeVacancy(editable: EditableBoard | undefined, cell: Cell): string {
  if (editable?.unreadable.has(cellId(cell))) return 'unknown tile';
  return editable?.isOnBoard(cell) ? 'empty' : 'off the board';
}

/** The cell under the cursor in words, for a screen reader. Values are left out while the run plays. */
export function describeCursor({ board, edits, run, scenes, selection }: EditorState): string {
  const editable = edits.editable.value;
  const cell = selection.cursor.value;
  const tile = editable?.grid.get(cellId(cell));
  const timing = tile && scenes.timingOf.value(tile);
  const value = tile && !run.isPlaying.value ? scenes.valueOn.value?.(tile) : undefined;
  const portValues =
    tile?.type === 'custom' && value !== undefined
      ? tile.out.map((port) => [port, scenes.valueOn.value?.(tile, port) ?? NA] as const)
      : [];
  const notes = (editable?.notes ?? []).filter((note) => sameCell(note, cell));
  const past = tile && value !== undefined && scenes.live.value && pastValueOn(scenes.live.value, tile);
  const selected = selection.occupants.value.length;
  const sentences = [
    tile ? `${describeTile(tile)}.` : `${cellName(cell)}, ${describeVacancy(editable, cell)}.`,
    value !== undefined && `Value ${valueText(value)}.`,
    past && `Last value ${valueText(past.value)}, in cycle ${grouped(past.cycle)}.`,
    ...portValues.map(([port, given]) => `${PORT_NAMES[port]} gives ${valueText(given)}.`),
    ...(tile && scenes.flow.value ? traceOf(scenes.flow.value, tile).sentences : []),
    ...notes.map(({ text }) => `Note: ${text}`),
    run.marks.value.breakpoints.some(([id]) => id === cellId(cell)) && 'Breakpoint.',
    ...(timing ? [arrivalText(timing), ...timingWarnings(timing)] : []),
    ...(board.view.value?.problems ?? []).filter((problem) => problem.cell === cellId(cell)).map(({ message }) => message),
    selected > 1 && `${counted(selected, 'tile')} selected.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
