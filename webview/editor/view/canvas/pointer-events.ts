import { followWheel, pointOf } from '../../../shared/camera-events';
import { buttonOf, RIGHT_BUTTON } from '../../../shared/input';
import { IS_MAC } from '../../../shared/platform';
import type { Editor } from '../../model/editor';
import type { PointerInput } from '../../model/gestures/gesture';

function inputOf(event: PointerEvent): PointerInput {
  const { pointerId, button, shiftKey, altKey, ctrlKey, metaKey } = event;
  return { at: pointOf(event), isTouch: event.pointerType === 'touch', pointerId, button, shiftKey, altKey, ctrlKey, metaKey };
}

/** The canvas's handlers, which pass its events on to the editor. */
export const pointerHandlers = ({ camera, pointer }: Editor) => ({
  onPointerDown: (event: PointerEvent): void => {
    if (buttonOf(event, IS_MAC) <= 1) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    pointer.down(inputOf(event));
  },
  onPointerMove: (event: PointerEvent): void => pointer.move(inputOf(event)),
  onPointerUp: (event: PointerEvent): void => pointer.up(inputOf(event)),
  onPointerCancel: (event: PointerEvent): void => pointer.cancel(inputOf(event)),
  onPointerLeave: (): void => pointer.leave(),
  onDblClick: (event: MouseEvent): void => pointer.doubleClick(pointOf(event)),
  onWheel: (event: WheelEvent): void => followWheel(camera, event),
  // VS Code builds its own menu from the attribute, once the event reaches the window.
  onContextMenu: (event: MouseEvent): void => {
    const isByPointer = buttonOf(event, IS_MAC) === RIGHT_BUTTON;
    const hexpuzzleOnTile = pointer.openMenu(isByPointer ? pointOf(event) : undefined);
    const context = { webviewSection: 'board', preventDefaultContextMenuItems: true, hexpuzzleOnTile };
    (event.currentTarget as HTMLElement).dataset.vscodeContext = JSON.stringify(context);
  },
});
