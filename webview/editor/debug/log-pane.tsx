import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { grouped } from '../../../src/base';
import type { LogLine } from '../../../src/run';
import { send } from '../../shared/host';
import { logLines } from './log';

function Lines({ lines }: { lines: readonly LogLine[] }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [lines]);
  return (
    <section class="log" aria-label="Log" ref={box}>
      <ol>
        {lines.map(({ cycle, text }, index) => (
          <li key={index}>
            <button class="link" title="Go to this cycle" onClick={() => send({ kind: 'seek', cycle })}>
              Cycle {grouped(cycle)}
            </button>{' '}
            <samp>{text}</samp>
          </li>
        ))}
      </ol>
    </section>
  );
}

export const LogPane = (): JSX.Element | null => (logLines.value.length > 0 ? <Lines lines={logLines.value} /> : null);
