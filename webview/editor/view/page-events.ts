import type { Editor } from '../model/editor';
import type { KeyInput } from '../model/input/key-names';
import { isBoard } from './common/focus';

function inputOf(event: KeyboardEvent): KeyInput {
  const { key, code, shiftKey, altKey, ctrlKey, metaKey } = event;
  return { key, code, shiftKey, altKey, ctrlKey, metaKey, numLock: event.getModifierState('NumLock') };
}

export function listenToKeys({ keyboard, pointer }: Editor): void {
  for (const kind of ['keydown', 'keyup'] as const) document.addEventListener(kind, ({ altKey }) => pointer.setAlt(altKey));
  document.addEventListener('keydown', (event) => {
    const { toBrowser, toVsCode } = keyboard.down(inputOf(event), isBoard(event.target) ? 'board' : 'elsewhere');
    if (!toBrowser) event.preventDefault();
    if (!toVsCode) event.stopPropagation();
  });
  document.addEventListener('keyup', (event) => keyboard.up(inputOf(event)));
}

/** The events go to the document, since a canvas is not editable. */
export function listenToClipboard({ clipboard }: Editor): void {
  for (const kind of ['copy', 'cut', 'paste'] as const) {
    document.addEventListener(kind, (event) => {
      if (!isBoard(document.activeElement)) return;
      event.preventDefault();
      const data = event.clipboardData;
      if (kind === 'paste') clipboard.requestPaste(data?.getData('text/plain'));
      else clipboard[kind](data ? (text) => data.setData('text/plain', text) : undefined);
    });
  }
}

export function followPageWidth({ panes }: Editor): void {
  function measure(): void {
    // A hidden tab may have no width, and must come back as it was left.
    if (innerWidth > 0) panes.pageWidth.value = innerWidth;
  }
  window.addEventListener('resize', measure);
  measure();
}
