import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../../src/base';
import type { BoardView } from '../../../../src/protocol';
import { ActionButton } from '../common/action-button';
import { AfterBoard } from '../common/after-board';
import { useEditor } from '../common/editor-context';

function Scrubber({ runnable }: { runnable: boolean }): JSX.Element {
  const editor = useEditor();
  const { cycle = 0, reached = 0, end } = editor.run.frame.value ?? {};
  // While it is dragged, the thumb follows the pointer and the track keeps its length, whatever the host says meanwhile.
  const [held, setHeld] = useState<{ cycle: number; length: number }>();
  const length = held?.length ?? Math.max(1, cycle, end?.cycle ?? reached);
  const seek = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    setHeld(held && { length, cycle: valueAsNumber });
    editor.host.send({ kind: 'seek', cycle: valueAsNumber });
  };
  const release = (): void => setHeld(undefined);
  return (
    <>
      <div class="track" style={{ '--done': (held?.cycle ?? cycle) / length, '--end': (end?.cycle ?? 0) / length }}>
        {end?.failed && <span class="failure" title={`This test fails in cycle ${grouped(end.cycle)}`} />}
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Cycle ${cycle}`}
          min={0}
          max={length}
          value={held?.cycle ?? cycle}
          disabled={!runnable}
          onPointerDown={() => setHeld({ cycle, length })}
          onPointerUp={release}
          onPointerCancel={release}
          onInput={seek}
        />
      </div>
      <button
        class="link position"
        title="Go to Cycle… (J)"
        disabled={!runnable}
        onClick={() => editor.perform({ kind: 'askCycle' })}
      >
        {grouped(cycle)}
        <span class="aside">{` / ${grouped(length)}${end ? '' : '+'}`}</span>
      </button>
    </>
  );
}

export function TimelineBar({ view: { runnable, expectsOutput } }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const passes = useComputed(() => editor.run.frame.value?.standing?.kind === 'passed').value;
  return (
    <div class="timeline" role="group" aria-label="Time">
      <AfterBoard>
        <ActionButton kind="reverse" icon="reverse" unavailable={!editor.run.isUnderWay.value} />
        <ActionButton kind="stepBack" icon="stepBack" unavailable={!editor.run.isUnderWay.value} />
        <ActionButton kind="stepPhase" icon="stepPhase" unavailable={!runnable || editor.run.isAtLastCycle.value} />
        <Scrubber runnable={runnable} />
        <ActionButton kind="toFailure" icon="target" unavailable={!runnable || !expectsOutput || passes} />
        <ActionButton kind="toggleWaves" icon="waves" pressed={editor.waveforms.areShown.value} />
      </AfterBoard>
    </div>
  );
}
