import type { JSX } from 'preact';
import { grouped } from '../../src/board/words';
import { isError } from '../../src/format/problem';
import type { BoardView } from '../../src/protocol/to-view';
import { BoardCanvas } from '../board/board-canvas';
import { fit, zoomBy } from '../board/camera';
import { send } from '../host';
import { notice } from '../state';
import { Icon } from './icon';
import { Button } from './toolkit';

const ZOOM_STEP = 1.3;
const VIEW_BUTTONS = [
  { icon: 'zoomOut', label: 'Zoom out', action: () => zoomBy(1 / ZOOM_STEP) },
  { icon: 'zoomIn', label: 'Zoom in', action: () => zoomBy(ZOOM_STEP) },
  { icon: 'fit', label: 'Fit to view', action: fit },
] as const;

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

/** The canvas, and what floats over it. Messages float so that the board never shifts under the pointer. */
export function Stage({ view }: { view: BoardView }): JSX.Element {
  return (
    <div class={`stage ${view.access}`}>
      <BoardCanvas />
      <div class="view-buttons">
        {VIEW_BUTTONS.map(({ icon, label, action }) => (
          <Button key={icon} appearance="icon" label={label} title={label} onClick={action}>
            <Icon name={icon} />
          </Button>
        ))}
      </div>
      <div class="cards">
        <Notice />
        <FirstError view={view} />
      </div>
    </div>
  );
}
