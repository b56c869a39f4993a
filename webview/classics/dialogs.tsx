import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  checkedLaunch,
  CLASSIC_ACTION_NAMES,
  CLASSIC_ACTIONS,
  DECIMAL_PATTERN,
  GameError,
  gameErrorOf,
  type ParamField,
} from '../../src/classics';
import { Button, Checkbox, Choice, TextField } from '../shared/toolkit';
import { keysOf } from './keyboard';
import { startAnother } from './perform';
import { dialog, focusGrid, type Session } from './state';

type Values = Readonly<Record<string, string | number | boolean>>;

const close = (): void => document.querySelector('dialog')?.close();

function Dialog({ title, onEnter, children }: { title: string; onEnter?: () => void; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const closed = (): void => {
    dialog.value = undefined;
    focusGrid();
  };
  // A field keeps Enter to itself, and must first take what was typed.
  const onKeyDown = ({ key, target }: KeyboardEvent): unknown =>
    key === 'Enter' && (target as Element).closest('vscode-text-field, vscode-checkbox') && onEnter && setTimeout(onEnter);
  return (
    <dialog ref={element} aria-label={title} onClose={closed} onKeyDownCapture={onKeyDown}>
      <h1>{title}</h1>
      {children}
    </dialog>
  );
}

export function ControlsDialog({ current }: { current: Session }): JSX.Element {
  const common = CLASSIC_ACTION_NAMES.filter(keysOf).map((action) => [keysOf(action), CLASSIC_ACTIONS[action].title] as const);
  return (
    <Dialog title="Controls">
      {[current.view.help, common].map((rows) => (
        <dl>{rows.map(([keys, meaning]) => [<dt>{keys}</dt>, <dd>{meaning}</dd>])}</dl>
      ))}
      <p class="aside">Where the game has a use for a key, that comes first.</p>
      <div class="button-row">
        <Button onClick={close}>Close</Button>
      </div>
    </Dialog>
  );
}

function numberIn({ label, fractional }: ParamField, typed: string): number {
  const text = typed.trim().replace(',', '.');
  if (text.length < 15 && new RegExp(fractional ? `^(${DECIMAL_PATTERN})$` : '^\\d+$').test(text)) return Number(text);
  throw new GameError(`${label} must be ${fractional ? 'a number' : 'a whole number'}, 0 or more.`);
}

export function CustomDialog({ current }: { current: Session }): JSX.Element {
  const { game, params, seed } = current.midEnd.puzzle;
  const first = params as Values;
  const values = useSignal(first);
  const keepsSeed = useSignal(false);
  const fault = useSignal<string>();
  const isTyped = ({ key, choices }: ParamField): boolean => !choices && typeof first[key] === 'number';

  const submit = (): void => {
    fault.value = gameErrorOf(() => {
      const numbers = game.fields
        .filter(isTyped)
        .map((field) => [field.key, numberIn(field, String(values.value[field.key]))] as const);
      const id =
        game.writeParams({ ...values.value, ...Object.fromEntries(numbers) }, true) + (keepsSeed.value ? `#${seed}` : '');
      checkedLaunch({ game: game.name, id, puzzle15: current.puzzle15 });
      close();
      startAnother(current, id);
    });
  };
  const control = (field: ParamField): JSX.Element => {
    const { key, label, choices } = field;
    const value = values.value[key]!;
    const set = (next: Values[string]): undefined => {
      values.value = { ...values.value, [key]: next };
    };
    if (isTyped(field)) return <TextField label={label} value={String(value)} onCommit={set} />;
    return choices ? (
      <Choice label={label} value={value} options={choices} onChange={set} />
    ) : (
      <Checkbox label={label} value={!!value} onChange={set} />
    );
  };
  return (
    <Dialog title="Custom Game" onEnter={submit}>
      {game.fields.map(control)}
      {seed && (
        <Checkbox label="Keep this puzzle's seed" value={keepsSeed.value} onChange={(keeps) => (keepsSeed.value = keeps)} />
      )}
      {fault.value && (
        <p class="field-error prose" role="alert">
          {fault.value}
        </p>
      )}
      <div class="button-row">
        <Button appearance="primary" onClick={submit}>
          Start
        </Button>
        <Button onClick={close}>Cancel</Button>
      </div>
    </Dialog>
  );
}
