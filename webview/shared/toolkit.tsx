// Only this module and toolkit-elements.ts know of the toolkit, which is no longer developed upstream.
import type { Checkbox as CheckboxElement, TextField as TextFieldElement } from '@vscode/webview-ui-toolkit';
import { createElement, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { send } from './host';
import { editingCommandOf } from './input';
import { IS_MAC } from './platform';

/** JSX does not know the toolkit's tags. */
const element = (tag: string, properties: Record<string, unknown>, ...children: ComponentChildren[]): JSX.Element =>
  createElement(tag, properties, ...children);

interface ButtonProps {
  readonly onClick: (event: MouseEvent) => void;
  readonly onPointerDown?: (event: PointerEvent) => void;
  readonly appearance?: 'primary' | 'secondary' | 'icon';
  /** The button stays focusable, so that a keyboard user who has just pressed it keeps their place. */
  readonly unavailable?: boolean;
  readonly pressed?: boolean;
  readonly label?: string;
  readonly title?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Button({
  onClick,
  unavailable,
  pressed,
  label,
  appearance = 'secondary',
  children,
  ...rest
}: ButtonProps): JSX.Element {
  // As properties: the toolkit's button does not pass these attributes on to the real button inside it.
  const states = {
    ariaDisabled: String(!!unavailable),
    ...(label && { ariaLabel: label }),
    ...(pressed !== undefined && { ariaPressed: String(pressed) }),
  };
  return element('vscode-button', { ...rest, ...states, appearance, onClick: unavailable ? undefined : onClick }, children);
}

interface ControlProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

/** `mixed` shows that the things it stands for differ. */
export function Checkbox({
  label,
  value,
  disabled,
  mixed = false,
  onChange,
}: ControlProps<boolean> & { mixed?: boolean }): JSX.Element {
  // The toolkit also fires `change` when `checked` is set from code, and that must not edit the file.
  const changed = ({ currentTarget }: Event): void => {
    if ((currentTarget as CheckboxElement).checked !== value) onChange(!value);
  };
  return element('vscode-checkbox', { onChange: changed, checked: value, indeterminate: mixed, disabled }, label);
}

/** A dropdown's list is fixed to the window, so that a small pane cannot cut it off. */
function placeList({ currentTarget }: Event): void {
  const dropdown = currentTarget as HTMLElement;
  const box = dropdown.getBoundingClientRect();
  for (const side of ['left', 'top', 'bottom', 'width'] as const) dropdown.style.setProperty(`--list-${side}`, `${box[side]}px`);
}

export function Dropdown<Value>({
  label,
  value,
  disabled,
  onChange,
  options,
}: ControlProps<Value> & { options: readonly (readonly [Value, string])[] }): JSX.Element {
  // Each option is a custom element, and slow to make. Until the dropdown is hovered or focused, only the chosen one is made.
  const [isWanted, setWanted] = useState(false);
  const want = (): void => setWanted(true);
  const selected = options.findIndex(([option]) => option === value);
  const dropdown = useRef<HTMLElement & { selectedIndex: number }>(null);
  const changed = (): void => {
    const option = options[isWanted ? (dropdown.current?.selectedIndex ?? -1) : selected];
    if (option && option[0] !== value) onChange(option[0]);
  };
  // The toolkit loses track of its selection when options change under it, so other options make a new dropdown.
  const key = options.map(([, text]) => text).join('\n');
  useLayoutEffect(() => {
    // A new dropdown finds its options in a microtask, and then selects the first.
    queueMicrotask(() => {
      if (dropdown.current) dropdown.current.selectedIndex = isWanted ? selected : Math.min(0, selected);
    });
  }, [key, selected, isWanted]);
  const items = options.map(
    ([, text], index) => (isWanted || index === selected) && element('vscode-option', { value: String(index) }, text),
  );
  return element(
    'vscode-dropdown',
    {
      key,
      ref: dropdown,
      'aria-label': label,
      disabled,
      onChange: changed,
      onPointerEnter: want,
      onFocusIn: want,
      onClickCapture: placeList,
      onKeyDownCapture: placeList,
    },
    items,
  );
}

export function Choice<Value>(props: Parameters<typeof Dropdown<Value>>[0]): JSX.Element {
  return (
    <div class="choice">
      <span aria-hidden="true">{props.label}</span>
      <Dropdown {...props} />
    </div>
  );
}

export interface TextFieldProps extends Omit<ControlProps<string>, 'onChange'> {
  readonly placeholder?: string;
  /** Makes it a text area of this height, in which Enter starts a new line. */
  readonly rows?: number;
  /** Says whether pasted text is a whole new value, to be committed before the field flattens it to one line. */
  readonly replacesAll?: (pasted: string) => boolean;
  /** Takes the text, or gives the reason why not. */
  readonly onCommit: (text: string) => string | undefined;
  /** Follows the text that has been typed and not yet committed. */
  readonly onDraft?: (text: string | undefined) => void;
}

/** Commits on Enter, on leaving the field and on Save, so that half-typed text never reaches the file. */
export function TextField({
  label,
  value,
  disabled,
  placeholder,
  rows,
  onCommit,
  onDraft,
  replacesAll,
}: TextFieldProps): JSX.Element {
  const [error, setError] = useState<string>();
  const field = useRef<TextFieldElement>(null);
  const committed = useRef(value);
  const hasDraft = useRef(false);
  const setDraft = (text: string | undefined): void => {
    if (text !== undefined || hasDraft.current) onDraft?.(text);
    hasDraft.current = text !== undefined;
  };
  const show = (text: string): void => {
    committed.current = text;
    if (field.current) field.current.value = text;
    setError(undefined);
    setDraft(undefined);
  };
  useLayoutEffect(() => {
    show(value);
    return () => setDraft(undefined);
  }, [value]);

  const commit = (text = field.current?.value ?? committed.current): void => {
    const refusal = text === committed.current ? undefined : onCommit(text);
    setError(refusal);
    if (refusal) return;
    committed.current = text;
    setDraft(undefined);
  };
  const onInput = (): void => setDraft(field.current?.value === committed.current ? undefined : field.current?.value);
  const onKeyDown = (event: KeyboardEvent): void => {
    // Enter and Esc belong to an input method while it composes.
    if (event.isComposing) return event.stopPropagation();
    if (event.key === 'Escape') return show(value);
    const command = editingCommandOf(event, IS_MAC);
    if (event.key === 'Enter' && !rows) commit();
    else if (command === 'save') {
      // VS Code would save before the edit arrives, so the save is queued behind it.
      commit();
      send({ kind: 'workbench', command });
    } else if (command) {
      // On a Mac a webview has no default for these keys, and this is the only way to a field's own undo history.
      document.execCommand(command);
    } else return;
    if (command) event.preventDefault();
    // Left to the workbench, undo would undo the document and not the typing.
    event.stopPropagation();
  };
  const pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!replacesAll?.(text)) return;
    event.preventDefault();
    commit(text);
  };
  const properties = { ref: field, disabled, placeholder, onKeyDown, onInput, onPaste: pasted, onFocusOut: () => commit() };
  return (
    <>
      {rows
        ? element('vscode-text-area', { ...properties, rows, resize: 'vertical' }, label)
        : element('vscode-text-field', properties, label)}
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

/** Gives the focus to the text field within an element, with all its text selected. */
export function focusTextIn(holder: Element | null): void {
  const field = holder?.querySelector<TextFieldElement>('vscode-text-field, vscode-text-area');
  field?.control.focus();
  field?.control.select();
}
