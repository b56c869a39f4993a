import { latinKey, type KeyPress } from '../../../shared/input';

/** A key event, without the DOM. */
export interface KeyInput extends KeyPress {
  readonly numLock: boolean;
}

const SHIFTED: Partial<Record<string, string>> = { '?': 'shift+/', '+': 'shift+=' };

/** The key as the table of actions writes it. */
export function nameOfKey(input: KeyInput, isMac: boolean): string {
  const { code, shiftKey, altKey, ctrlKey, metaKey, numLock } = input;
  const key = latinKey(input);
  // Many layouts type a bracket with AltGr or Option, on the key of a digit.
  if (/^[[\]]$/.test(key) && code.startsWith('Digit') && !metaKey && (altKey || !ctrlKey)) return key;
  if (altKey || (isMac ? ctrlKey : metaKey)) return '';
  const mod = ctrlKey || metaKey ? 'mod+' : '';
  // Digits go by physical key, so that Shift+1 is the same on every layout.
  const [, block, digit] = /^(Digit|Numpad)([1-9])$/.exec(code) ?? [];
  // Windows reports Shift with a key of the numeric pad as the plain navigation key.
  const hiddenShift = block === 'Numpad' && key !== digit && numLock;
  if (digit) return `${mod}${shiftKey || hiddenShift ? 'shift+' : ''}[${code}]`;
  // Punctuation goes by the character, since layouts differ in which keys type it.
  if (/^[?.,+=-]$/.test(key)) return mod + (SHIFTED[key] ?? key);
  return `${mod}${shiftKey ? 'shift+' : ''}${key.replace('Arrow', '').toLowerCase()}`;
}
