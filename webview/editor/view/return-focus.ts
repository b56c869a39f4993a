import { focusBoard, isBoard } from './common/focus';

const TAKES_TYPING = 'vscode-text-field, vscode-text-area, input, [aria-expanded="true"][role="combobox"]';

/** An open list takes the first Esc, and a dialog its own. */
function onEscape(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.key !== 'Escape' || event.defaultPrevented || isBoard(target) || target.closest('dialog')) return;
  event.stopPropagation();
  focusBoard();
}

/** The author's forms are filled in one after another, so there the focus stays. */
function onClick(event: MouseEvent): void {
  const byKeyboard = event.detail === 0;
  if (byKeyboard || !(event.target as Element).closest('.tools, .tile-pane, .run-bar, .view-buttons, .sash, .fold, .pane-tabs'))
    return;
  // Later, when a list that was clicked has opened or closed.
  setTimeout(() => {
    const isBusy = document.activeElement?.closest(`dialog, ${TAKES_TYPING}`) ?? getSelection()?.type === 'Range';
    if (!isBusy && document.hasFocus()) focusBoard();
  });
}

/** The board's keys work only while it has the focus, so Esc and a click on one of its controls lead back to it. */
export function returnFocusToBoard(): void {
  // VS Code focuses the page, not an element in it, when the tab becomes active.
  window.addEventListener('focus', () => {
    if (document.activeElement === document.body) focusBoard();
  });
  document.addEventListener('keydown', onEscape);
  document.addEventListener('click', onClick, { capture: true });
}
