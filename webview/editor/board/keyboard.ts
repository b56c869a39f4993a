import { COMMANDS } from '../../../src/protocol';
import { settings } from '../state';
import { perform } from './perform';
import { spaceHeld } from './pointer';

const ACTIONS = new Map(COMMANDS.flatMap(({ keys, action }) => keys.map((key) => [key, action] as const)));
export const IS_MAC = navigator.userAgent.includes('Mac');

/** The key as the table of actions writes it. */
function keyOf(event: KeyboardEvent): string | undefined {
  const { key, code, shiftKey } = event;
  if (event.altKey || (IS_MAC ? event.ctrlKey : event.metaKey)) return undefined;
  const mod = event.ctrlKey || event.metaKey ? 'mod+' : '';
  // Digits go by physical key, so that Shift+1 is the same on every layout.
  const [, block, digit] = /^(Digit|Numpad)([1-9])$/.exec(code) ?? [];
  // Windows reports Shift with a key of the numeric pad as the plain navigation key.
  const hiddenShift = block === 'Numpad' && key !== digit && event.getModifierState('NumLock');
  if (digit) return `${mod}${shiftKey || hiddenShift ? 'shift+' : ''}[${code}]`;
  // Punctuation goes by what it types, whatever it takes to type it.
  if (/^[?.,]$/.test(key)) return mod + (key === '?' ? 'shift+/' : key);
  const latin = /^[ -~]+$/.test(key) ? key : code.replace('Key', '');
  return `${mod}${shiftKey ? 'shift+' : ''}${latin.replace('Arrow', '').toLowerCase()}`;
}

/** The key after Ctrl+K ends one of VS Code's chords. */
let inChord = false;

/** VS Code learns that the focus has left the board a moment late, and must not take a field's keys for the board's meanwhile. */
export function keepKeysOffBoard(event: KeyboardEvent): void {
  if (/^(Shift|Control|Meta|Alt)$/.test(event.key)) return;
  const key = keyOf(event) ?? '';
  if (!inChord && (event.target as Element).id !== 'board' && ACTIONS.has(key)) event.stopPropagation();
  inChord = key === 'mod+k' && !inChord;
}

export const keyHandlers = {
  onKeyDown(event: KeyboardEvent): void {
    if (inChord) return;
    if (event.key === ' ') spaceHeld.value = true;
    const action = ACTIONS.get(keyOf(event) ?? '');
    if (action || event.key === ' ') event.preventDefault();
    if (!action || !settings.value.instantKeys) return;
    // A key that reaches the window goes on to VS Code, whatever preventDefault says, and its binding would act again.
    event.stopPropagation();
    perform(action);
  },

  onKeyUp(event: KeyboardEvent): void {
    if (event.key === ' ') spaceHeld.value = false;
  },
};
