import { cellId, neighbour, PORTS, sameCell, type Cell, type Port } from '../../src/board/hex';
import { withinCoordinateLimit } from '../../src/board/shape';
import { act, armed, cursor, workbench } from '../state';
import { moveTile, placeArmed } from './actions';
import { reveal } from './camera';
import { cancelGesture, gesture } from './pointer';

/** Up and down zigzag, so that the cursor keeps to a column. Ports for even rows, then odd ones. */
const ARROWS: Partial<Record<string, readonly [Port, Port]>> = {
  ArrowRight: [1, 1],
  ArrowLeft: [4, 4],
  ArrowUp: [0, 5],
  ArrowDown: [2, 3],
};

/** By physical key, so that Shift+1 is the same on every layout. */
function digitOf(event: KeyboardEvent): { digit: number; shifted: boolean } | undefined {
  const [, block, digit] = /^(Digit|Numpad)([1-9])$/.exec(event.code) ?? [];
  if (!digit) return undefined;
  // Windows reports Shift with a key of the numeric pad as the plain navigation key.
  const hiddenShift = block === 'Numpad' && event.key !== digit && event.getModifierState('NumLock');
  return { digit: Number(digit), shifted: event.shiftKey || hiddenShift };
}

function stepCursor(cell: Cell, to: Cell, withTile: boolean): void {
  if (!withinCoordinateLimit(to)) return;
  if (withTile) moveTile(cell, to);
  else cursor.value = to;
  reveal(cursor.value);
}

function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const cell = cursor.value;
  const key = digitOf(event);
  if (key) {
    const port = PORTS[key.digit - 1];
    if (!key.shifted) return () => act({ kind: 'setSpeed', cell, speed: key.digit });
    return port === undefined ? undefined : () => act({ kind: 'cyclePort', cell, port });
  }
  const step = ARROWS[event.key]?.[cell.r & 1];
  if (step !== undefined) return () => stepCursor(cell, neighbour(cell, step), event.shiftKey);

  switch (event.key) {
    case 'Delete':
    case 'Backspace': {
      const bench = workbench.value;
      const occupied = bench?.grid.has(cellId(cell)) || bench?.unreadable.some((other) => sameCell(other, cell));
      return () => occupied && act({ kind: 'remove', cell });
    }
    case 'Enter':
    case ' ':
      return () => placeArmed(cell);
    case 'Escape':
      if (gesture.value.kind !== 'idle') return cancelGesture;
      return armed.value && (() => (armed.value = undefined));
    default:
      return undefined;
  }
}

export function onBoardKey(event: KeyboardEvent): void {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  // A key that reaches the window goes on to the workbench, whatever preventDefault says.
  event.stopPropagation();
  action();
}
