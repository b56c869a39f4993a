// What a key or a click means, on any keyboard layout and any system. The editor's model uses it, so it knows no DOM.

export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
}

export const RIGHT_BUTTON = 2;

const SIGNS: Partial<Record<string, string>> = { BracketLeft: '[', BracketRight: ']', Comma: ',', Period: '.' };

/** What the key types. On a layout of another script, such as Cyrillic, it is what that key types on a US keyboard. */
export function latinKey({ key, code, shiftKey }: KeyPress): string {
  if (/^[ -~]+$/.test(key)) return key;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return (shiftKey ? letter : (letter?.toLowerCase() ?? SIGNS[code])) ?? key;
}

export type EditingCommand = 'save' | 'undo' | 'redo' | 'selectAll';

/** The system's usual shortcuts. */
export function editingCommandOf(press: KeyPress, isMac: boolean): EditingCommand | undefined {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  if (altKey || metaKey !== isMac || ctrlKey === isMac) return undefined;
  const letter = latinKey(press).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  if (shiftKey) return undefined;
  if (letter === 's') return 'save';
  if (letter === 'a') return 'selectAll';
  return letter === 'y' && !isMac ? 'redo' : undefined;
}

/** On a Mac, Ctrl+click is a right click, though the browser reports the left button. */
export const buttonOf = ({ button, ctrlKey }: { readonly button: number; readonly ctrlKey: boolean }, isMac: boolean): number =>
  isMac && ctrlKey && button === 0 ? RIGHT_BUTTON : button;
