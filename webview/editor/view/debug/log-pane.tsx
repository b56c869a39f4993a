import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { grouped } from '../../../../src/base';
import type { LogLine } from '../../../../src/run';
import { useEditor } from '../common/editor-context';

function Lines({ lines }: { lines: readonly LogLine[] }): JSX.Element {
  const editor = useEditor();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [lines]);
  return (
    <section class="log" aria-label="Log" ref={box}>
      <ol>
        {lines.map(({ cycle, text }, index) => (
          <li key={index}>
            <button class="link" title="Go to this cycle" onClick={() => editor.host.send({ kind: 'seek', cycle })}>
              Cycle {grouped(cycle)}
            </button>{' '}
            <samp>{text}</samp>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function LogPane(): JSX.Element | null {
  const lines = useEditor().run.log.value;
  return lines.length > 0 ? <Lines lines={lines} /> : null;
}
