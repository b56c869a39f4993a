import type { JSX } from 'preact';
import { cellId, neighbour, operandOrderMatters, PORT_NAMES, valueText, type Cell, type Tile } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { arrivalText, operandText, timingWarnings } from '../../../../src/run';
import type { Severity } from '../../../../src/text';
import { Icon } from '../../../shared/icon';
import { useEditor } from '../common/editor-context';

function LiveValue({ tile }: { tile: Tile }): JSX.Element | null {
  const editor = useEditor();
  const value = editor.scenes.valueOn.value?.(tile);
  return value === undefined ? null : (
    <p>
      In this cycle: <code>{valueText(value)}</code>
    </p>
  );
}

function Operands({ tile }: { tile: Tile }): JSX.Element | null {
  const editor = useEditor();
  const operands = editor.scenes.timingOf.value(tile)?.operands;
  if (!operands) return null;
  return (
    <ul class="operands aside" aria-label="Operands">
      {operands.map(([port, arrival], index) => {
        const samples = editor.scenes.timingOf.value(neighbour(tile, port))?.samples;
        return (
          <li key={port}>
            <b>{`${PORT_NAMES[port]}${index === 0 && operandOrderMatters(tile) ? ' (first)' : ''}`}</b>{' '}
            {operandText(arrival, samples)}
          </li>
        );
      })}
    </ul>
  );
}

/** What is known of one cell, as opposed to what can be set: its value, its timing and its problems. */
export function TileFacts({ view, cell, tile }: { view: BoardView; cell: Cell; tile: Tile | undefined }): JSX.Element {
  const editor = useEditor();
  const timing = tile && editor.scenes.timingOf.value(tile);
  const problems: { severity: Severity; message: string }[] = [
    ...view.problems.filter((problem) => problem.cell === cellId(cell)),
    ...(timing ? timingWarnings(timing) : []).map((message) => ({ severity: 'warning' as const, message })),
  ];
  return (
    <>
      {tile && <LiveValue tile={tile} />}
      {timing && <p class="aside">{arrivalText(timing)}</p>}
      {tile && <Operands tile={tile} />}
      {problems.map(({ severity, message }) => (
        <p key={message} class="problem">
          <Icon name={severity} />
          <span>{message}</span>
        </p>
      ))}
    </>
  );
}
