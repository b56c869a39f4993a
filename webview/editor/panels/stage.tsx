import type { JSX } from 'preact';
import { grouped } from '../../../src/base';
import type { BoardView } from '../../../src/protocol';
import { CELL_RADIUS, centreOf, shifted } from '../../../src/scene';
import { isError } from '../../../src/text';
import { toScreen, viewport } from '../../shared/camera';
import { send } from '../../shared/host';
import { Icon } from '../../shared/icon';
import { Button } from '../../shared/toolkit';
import { AssistCard } from '../assist/assist-card';
import { BoardCanvas } from '../board/board-canvas';
import { preview } from '../board/gesture';
import { Breadcrumb } from '../debug/breadcrumb';
import { notice, showsTiming } from '../state';
import { ActionButton } from './action-button';
import { AfterBoard } from './after-board';

function FirstError({ view }: { view: BoardView }): JSX.Element | null {
  const [first, ...others] = view.problems.filter(isError);
  if (!first) return null;
  const { line, column, message } = first;
  return (
    <div class="card error" role="alert">
      <Icon name="error" />
      <p>
        {view.access === 'broken' && <strong>The file cannot be read, and is left as it is. </strong>}
        Line {line + 1}: {message}
        {others.length > 0 && <span class="aside"> ({grouped(others.length)} more in Problems)</span>}
      </p>
      <Button onClick={() => send({ kind: 'showText', line, column })}>Open as Text</Button>
    </div>
  );
}

const Notice = (): JSX.Element => <div aria-live="assertive">{notice.value && <p class="card notice">{notice.value}</p>}</div>;

/** Stands above the end of the wire or move, leaning inwards near an edge so that it is never cut off. */
function PreviewLabel(): JSX.Element {
  const shown = preview.value?.inCard ? undefined : preview.value;
  const { x, y } = shown ? toScreen(shifted(centreOf(shown.at), 0, -CELL_RADIUS)) : { x: 0, y: 0 };
  const share = Math.min(1, Math.max(0, x / viewport.value.width));
  const style = { left: `${100 * share}%`, top: `${Math.max(50, y)}px`, translate: `${-100 * share}% -100%` };
  return (
    <div aria-live="polite">
      {shown && (
        <p class={`card preview ${shown.refused ? 'error' : ''}`} style={style}>
          {shown.label}
        </p>
      )}
    </div>
  );
}

/** The canvas, and what floats over it. Messages float so that the board never shifts under the pointer. */
export function Stage({ view }: { view: BoardView }): JSX.Element {
  return (
    <div class={`stage ${view.access}`}>
      <BoardCanvas />
      <Breadcrumb view={view} />
      <div class="view-buttons">
        <AfterBoard>
          <ActionButton kind="hint" icon="hint" />
          <ActionButton kind="toggleTiming" icon="timing" pressed={showsTiming.value} />
          <ActionButton kind="zoomOut" icon="zoomOut" />
          <ActionButton kind="zoomIn" icon="zoomIn" />
          <ActionButton kind="fit" icon="fit" />
          <ActionButton kind="showKeys" icon="keys" />
        </AfterBoard>
      </div>
      <PreviewLabel />
      <div class="cards">
        <Notice />
        <AssistCard />
        <FirstError view={view} />
      </div>
    </div>
  );
}
