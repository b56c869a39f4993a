import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../src/base';
import type { BoardView } from '../../../src/protocol';
import { send } from '../../shared/host';
import { perform } from '../board/perform';
import { ActionButton } from '../panels/action-button';
import { atLastCycle, frame } from '../state';
import { isUnderWay } from './inside';
import { showsWaves } from './waves';

function Scrubber({ runnable }: { runnable: boolean }): JSX.Element {
  const { cycle = 0, reached = 0, end } = frame.value ?? {};
  // While it is dragged, the thumb follows the pointer and the track keeps its length, whatever the host says meanwhile.
  const [held, setHeld] = useState<{ cycle: number; length: number }>();
  const length = held?.length ?? Math.max(1, cycle, end?.cycle ?? reached);
  const seek = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    setHeld(held && { length, cycle: valueAsNumber });
    send({ kind: 'seek', cycle: valueAsNumber });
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
      <button class="link position" title="Go to Cycle… (J)" disabled={!runnable} onClick={() => perform({ kind: 'askCycle' })}>
        {grouped(cycle)}
        <span class="aside">{` / ${grouped(length)}${end ? '' : '+'}`}</span>
      </button>
    </>
  );
}

export function TimelineBar({ view: { runnable, expectsOutput } }: { view: BoardView }): JSX.Element {
  const passes = useComputed(() => frame.value?.standing?.kind === 'passed').value;
  return (
    <div class="timeline" role="group" aria-label="Time">
      <ActionButton kind="reverse" icon="reverse" unavailable={!isUnderWay.value} />
      <ActionButton kind="stepBack" icon="stepBack" unavailable={!isUnderWay.value} />
      <ActionButton kind="stepPhase" icon="stepPhase" unavailable={!runnable || atLastCycle.value} />
      <Scrubber runnable={runnable} />
      <ActionButton kind="toFailure" icon="target" unavailable={!runnable || !expectsOutput || passes} />
      <ActionButton kind="toggleWaves" icon="waves" pressed={showsWaves.value} />
    </div>
  );
}
