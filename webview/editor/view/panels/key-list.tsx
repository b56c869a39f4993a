import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COMMANDS, type Topic } from '../../../../src/protocol';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { keyLabel } from '../common/action-button';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';

type Row = readonly [keys: string, meaning: string];

const rowsOf = (topic: Topic): Row[] =>
  COMMANDS.flatMap(({ topic: own, keys: [key], title }): Row[] =>
    own === topic && key ? [[keyLabel(key), title.replace(/^Place /, '')]] : [],
  );

const GROUPS: readonly (readonly [string, readonly Row[]])[] = [
  [
    'Mouse',
    [
      ['Drag a tile', 'Wire it'],
      ['Click a side', 'Cycle that port'],
      ['Click, then drag', 'Move (or Alt+drag)'],
      ['Click a value', 'Ask why it is so'],
      ['Drag empty cells', 'Select a box'],
      ['Shift+click', 'Add to the selection'],
      ['Space+drag', 'Pan (or middle button)'],
      ['Wheel', 'Zoom'],
    ],
  ],
  [
    'Cursor',
    [
      ['Arrows', 'Move the cursor'],
      ['Home, PgUp', 'Go NW, NE'],
      ['End, PgDn', 'Go SW, SE'],
      ['Shift+these', 'Select on the way'],
    ],
  ],
  ['Build', [['Shift+1…6', 'Cycle a port, NE to NW'], ['1…9', 'Set the speed'], ...rowsOf('Build')]],
  ['Arrange', [...rowsOf('Arrange'), [`${keyLabel('mod+x')}, C, V`, 'Cut, Copy, Paste']]],
  ['Place, or change to', rowsOf('Tiles')],
  ['Run', rowsOf('Run')],
  ['Debug', [['F5', 'Start the Debugger'], ...rowsOf('Debug')]],
  ['View', rowsOf('View')],
  ['While editing the puzzle', rowsOf('Author')],
];

function Dialog(): JSX.Element {
  const editor = useEditor();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function close(): void {
    editor.modes.showsKeys.value = false;
    queueMicrotask(focusBoard);
  }
  function closeOnBackdrop({ target }: MouseEvent): void {
    if (target === dialog.current) dialog.current?.close();
  }
  return (
    <dialog ref={dialog} class="key-list" aria-label="Keys" onClose={close} onClick={closeOnBackdrop}>
      <section>
        <header>
          <h2>Keys</h2>
          <Button appearance="icon" label="Close" onClick={() => dialog.current?.close()}>
            <Icon name="close" />
          </Button>
        </header>
        <div class="groups">
          {GROUPS.map(([title, rows]) => (
            <div key={title}>
              <h3>{title}</h3>
              <dl>
                {rows.map(([keys, meaning]) => (
                  <div key={keys}>
                    <dt>
                      <kbd>{keys}</kbd>
                    </dt>
                    <dd>{meaning}</dd>
                  </div>
                ))}
              </dl>
            </div>
          ))}
        </div>
        <p class="aside">These are the default keys. Each is also a command in Keyboard Shortcuts, under Hexpuzzle.</p>
      </section>
    </dialog>
  );
}

export const KeyList = (): JSX.Element | null => (useEditor().modes.showsKeys.value ? <Dialog /> : null);
