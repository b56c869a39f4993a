import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dropdown } from '../shared/toolkit';
import { paramsOf, startAnother } from './perform';
import { focusGrid, type Session } from './state';

const listOf = ({ target }: Event): HTMLElement => (target as Element).closest('[role=combobox]')!;

const isOpen = (event: Event): boolean => listOf(event).ariaExpanded === 'true';

/**
 * The toolkit's list reports a choice however it is left, and for every arrow key while it is closed. Here a choice
 * replaces the game, so only Enter, Space or a click on an option makes one.
 */
export function PresetList({ current }: { current: Session }): JSX.Element {
  const { presets } = current.midEnd.puzzle.game;
  const params = paramsOf(current);
  const reported = useRef<string | undefined>(undefined);
  // Each use ends with a new list, which shows the game that is in play.
  const uses = useSignal(0);
  const reset = (): void => {
    reported.current = undefined;
    uses.value++;
  };
  const leave = (isChosen: boolean): void => {
    const preset = reported.current;
    focusGrid();
    reset();
    if (isChosen && preset) startAnother(current, preset);
  };
  const openToBrowse = (event: KeyboardEvent): void => {
    const browses = /^(Arrow(Up|Down)|Home|End|\S)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (browses && !isOpen(event)) listOf(event).click();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // An open list takes Tab, and only closes.
    if (event.key === 'Escape' || (event.key === 'Tab' && event.defaultPrevented)) leave(false);
    else if ((event.key === 'Enter' || event.key === ' ') && !isOpen(event)) leave(true);
  };
  const onClick = (event: MouseEvent): void => {
    if (!isOpen(event)) leave(event.target !== listOf(event));
  };
  return (
    <div class="presets" onKeyDownCapture={openToBrowse} onKeyDown={onKeyDown} onClick={onClick} onFocusOut={reset}>
      <Dropdown
        key={uses.value}
        label="Type"
        value={params}
        options={presets.some(([each]) => each === params) ? presets : [...presets, [params, params]]}
        onChange={(preset) => (reported.current = preset)}
      />
    </div>
  );
}
