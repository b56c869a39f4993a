import type { JSX } from 'preact';
import { CLASSIC_ACTIONS, type ClassicAction } from '../../src/classics';
import { Button } from '../shared/toolkit';
import { keysOf } from './keyboard';
import { ask, isAvailable, paramsOf, perform } from './perform';
import { PresetList } from './presets';
import { focusGrid, viewChanges, type Session } from './state';

/** A click hands the keys back to the grid. Someone who came by Tab keeps their place. */
export const clicked =
  (press: () => void) =>
  (event: MouseEvent): void => {
    if (event.detail > 0) focusGrid();
    press();
    viewChanges.value++;
  };

export const buttonsFor =
  (current: Session) =>
  (action: ClassicAction, label: string): JSX.Element => (
    <Button
      title={[CLASSIC_ACTIONS[action].title, keysOf(action) && `(${keysOf(action)})`].join(' ').trim()}
      unavailable={!isAvailable(action, current)}
      onClick={clicked(() => perform(action))}
    >
      {label}
    </Button>
  );

function GameButtons({ current: { view } }: { current: Session }): JSX.Element {
  // Reading the signal renders this again when the view changes.
  void viewChanges.value;
  return (
    <>
      {view.buttons?.map(({ label, press, isOn }) => (
        <Button key={label} appearance={isOn?.() ? 'primary' : 'secondary'} pressed={isOn?.()} onClick={clicked(press)}>
          {label}
        </Button>
      ))}
    </>
  );
}

export function Toolbar({ current }: { current: Session }): JSX.Element {
  const { name } = current.midEnd.puzzle.game;
  const params = paramsOf(current);
  const button = buttonsFor(current);
  return (
    <header class="toolbar">
      <div class="button-row">
        {button('new', 'New')}
        <PresetList current={current} />
        {button('custom', 'Custom…')}
        {button('specific', 'Specific…')}
        {name === 'fifteen' && (
          <Button onClick={clicked(() => ask({ kind: 'askForPuzzle15', line: current.puzzle15 ?? params }))}>puzzle15…</Button>
        )}
      </div>
      <div class="button-row">
        {button('restart', 'Restart')}
        {button('undo', 'Undo')}
        {button('redo', 'Redo')}
        {button('hint', 'Hint')}
        {button('solve', 'Solve')}
        <GameButtons current={current} />
      </div>
    </header>
  );
}
