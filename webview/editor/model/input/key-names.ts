/** A key event, without the DOM. */
export interface KeyInput {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly numLock: boolean;
}

const SHIFTED: Partial<Record<string, string>> = { '?': 'shift+/', '+': 'shift+=' };

/** The key as the table of actions writes it. */
export function nameOfKey({ key, code, shiftKey, altKey, ctrlKey, metaKey, numLock }: KeyInput, isMac: boolean): string {
  if (altKey || (isMac ? ctrlKey : metaKey)) return '';
  const mod = ctrlKey || metaKey ? 'mod+' : '';
  // Digits go by physical key, so that Shift+1 is the same on every layout.
  const [, block, digit] = /^(Digit|Numpad)([1-9])$/.exec(code) ?? [];
  // Windows reports Shift with a key of the numeric pad as the plain navigation key.
  const hiddenShift = block === 'Numpad' && key !== digit && numLock;
  if (digit) return `${mod}${shiftKey || hiddenShift ? 'shift+' : ''}[${code}]`;
  // Punctuation goes by the character, since layouts differ in which keys type it.
  if (/^[?.,+=-]$/.test(key)) return mod + (SHIFTED[key] ?? key);
  const latin = /^[ -~]+$/.test(key) ? key : code.replace('Key', '');
  return `${mod}${shiftKey ? 'shift+' : ''}${latin.replace('Arrow', '').toLowerCase()}`;
}
