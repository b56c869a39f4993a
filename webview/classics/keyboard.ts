import { CLASSIC_ACTION_NAMES, CLASSIC_ACTIONS, type ClassicAction } from '../../src/classics';
import { latinKey } from '../shared/input';
import { perform } from './perform';
import { hasMoveTo, tell } from './playing';
import { dialog, session, task, viewChanges, type Session } from './state';
import { stopTask } from './task';

/**
 * The keys of an action in this game. With puzzle15's options, plain letters are left out: they all go to the game, which
 * answers an unused one with its list of keys.
 */
const activeKeys = (action: ClassicAction): string[] =>
  CLASSIC_ACTIONS[action].keys.filter((key: string) => session.peek()?.puzzle15 === undefined || !/^[a-z]$/.test(key));

export const keysOf = (action: ClassicAction): string =>
  activeKeys(action)
    .map((key) => key.replace(/\b[a-z]/g, (initial) => initial.toUpperCase()))
    .join(', ');

function actionFor(key: string, { ctrlKey, metaKey, shiftKey }: KeyboardEvent): ClassicAction | undefined {
  const letter = key.toLowerCase();
  // Cmd stands for Ctrl, but Cmd+Q stays the system's.
  const chord =
    ctrlKey || (metaKey && letter !== 'q') ? `ctrl+${shiftKey && key !== '_' ? 'shift+' : ''}${letter}` : metaKey ? '' : letter;
  return CLASSIC_ACTION_NAMES.find((action) => activeKeys(action).includes(chord));
}

/**
 * Whether a repeat of a held key must be ignored: Undo and Redo stop at the ends of this game's moves, and Quit closes only
 * one tab.
 */
function overshoots(action: ClassicAction, current: Session | undefined): boolean {
  if (action === 'undo' || action === 'redo') return !!current && !hasMoveTo(action, current);
  return action === 'quit';
}

const validKeys = ({ view }: Session): string =>
  `The valid keys are ${view.help
    .slice(0, -1)
    .map(([keys, meaning]) => `${keys} (${meaning.toLowerCase()})`)
    .join(' and ')}. The Controls button lists the rest.`;

/** Says whether the key was used. The game's own keys come before the common ones. */
function useKey(event: KeyboardEvent): boolean {
  const key = latinKey(event);
  const current = session.peek();
  const control = (event.target as Element).closest('vscode-button, vscode-dropdown')?.localName;
  const isPlain = event.getModifierState('AltGraph') || !(event.ctrlKey || event.metaKey || event.altKey);
  if (dialog.peek() || /^(Shift|Tab|CapsLock|NumLock|AltGraph|Dead|F\d+)$/.test(key)) return false;
  if (isPlain && (control === 'vscode-dropdown' || (control && (key === ' ' || key === 'Enter')))) return false;
  if (key === 'Escape' && task.peek()) stopTask();
  else if (!(isPlain && current?.view.key({ key, shiftKey: event.shiftKey }))) {
    const action = event.altKey ? undefined : actionFor(key, event);
    if (action && event.repeat && overshoots(action, current)) return true;
    if (action) perform(action);
    else if (isPlain && current?.puzzle15 !== undefined && key !== 'Escape') tell(validKeys(current));
    else return false;
  }
  return true;
}

export function listenToKeys(afterKey: () => void): void {
  document.addEventListener('keydown', (event) => {
    if (!useKey(event)) return;
    event.preventDefault();
    // A key that reaches the window goes on to VS Code, where Ctrl+Q quits.
    event.stopPropagation();
    viewChanges.value++;
    afterKey();
  });
}
