import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { grouped } from '../../../../src/base';
import type { BoardView } from '../../../../src/protocol';
import { DEFAULT_SPEED, SPEEDS, type Speed } from '../../../../src/run';
import { Icon } from '../../../shared/icon';
import { Button, Dropdown } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';

const speedLabel = (speed: Speed): string =>
  speed === 'flat out' ? 'Flat out' : `${grouped(speed)} ${speed === 1 ? 'cycle' : 'cycles'}/s`;
const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, speedLabel(speed)] as const);

export function Toolbar({ view: { runnable } }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  // Picked out one by one, so that the toolbar does not render on every frame.
  const playing = editor.run.isPlaying.value;
  const over = editor.run.isAtLastCycle.value;
  const speed = useComputed(() => editor.run.frame.value?.speed ?? DEFAULT_SPEED).value;
  const controls = [
    { command: 'step', name: 'Step', title: 'Run one cycle', unavailable: !runnable || over },
    { command: 'play', name: 'Play', title: 'Run this test, then check all the others', unavailable: !runnable || playing },
    { command: 'pause', name: 'Pause', title: 'Stop at this cycle', unavailable: !playing },
    { command: 'reset', name: 'Reset', title: 'Go back to cycle 0', unavailable: !runnable },
  ] as const;

  return (
    <div class="toolbar" role="group" aria-label="Run">
      {controls.map(({ command, name, title, unavailable }) => (
        <Button
          key={command}
          appearance={command === 'play' ? 'primary' : 'secondary'}
          label={name}
          title={title}
          unavailable={unavailable}
          onClick={() => editor.debugging.control(command)}
        >
          <Icon name={command} />
          <span class="button-text">{name}</span>
        </Button>
      ))}
      <Dropdown
        label="Play speed"
        value={speed}
        options={SPEED_OPTIONS}
        onChange={(chosen) => editor.host.send({ kind: 'setSpeed', speed: chosen })}
      />
    </div>
  );
}
