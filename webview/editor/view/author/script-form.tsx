import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { firstScript, type ScriptView } from '../../../../src/features';
import type { BoardView } from '../../../../src/protocol';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { keyEdit } from '../../model/state/edits';
import { useEditor } from '../common/editor-context';
import { CheckedField } from './checked-field';
import { Draws } from './draws';
import { NumberField, settingOf } from './number-field';

/** The line break at its end makes a block of even one line. */
const scriptEdit = (text: string) => keyEdit(['generate', 'script'], `${text.trim()}\n`);

export function AddScript({ view: { testStreams } }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const hasStreams = testStreams.in.length + testStreams.out.length > 0;
  return (
    <>
      <p class="aside">
        A script in JavaScript can make tests that no formula can.{!hasStreams && ' It needs a listed test to name its streams.'}
      </p>
      <Button unavailable={!hasStreams} onClick={() => editor.edits.editPuzzle(scriptEdit(firstScript(testStreams)))}>
        Add a script
      </Button>
    </>
  );
}

function Preview({ seed }: { seed: number }): JSX.Element {
  const { shown, stale } = useEditor().scriptTyping.preview.value;
  const message = shown?.error ?? shown?.warning;
  return (
    <div class="script-preview" role="group" aria-label="What the script gives" aria-busy={stale}>
      <div aria-live="polite">
        {message && (
          <p class="problem">
            <Icon name={shown?.error ? 'error' : 'warning'} />
            <span>{message}</span>
          </p>
        )}
      </div>
      {!shown && <p class="aside">The script is running…</p>}
      {!!shown?.draws.length && <Draws draws={shown.draws} seed={seed} />}
    </div>
  );
}

export function ScriptForm({ view: { script, count, seed, line } }: { view: ScriptView }): JSX.Element {
  const editor = useEditor();
  useEffect(() => () => editor.scriptTyping.type(undefined), [script]);
  return (
    <>
      <div class="script">
        <CheckedField
          label="Script"
          rows={10}
          value={script}
          editFor={(text) => (text.trim() ? scriptEdit(text) : 'The script must return { inputs, outputs }.')}
          onDraft={(text) => editor.scriptTyping.type(text)}
        />
      </div>
      <Preview seed={seed} />
      <p class="aside">
        It runs once for each test, and has <code>test</code>, <code>random(lo, hi)</code>, <code>list(n, f)</code> and{' '}
        <code>NA</code>.
      </p>
      <div class="pair">
        <NumberField label="Tests" setting={settingOf('count')} value={count} />
        <NumberField label="Seed" setting={settingOf('seed')} value={seed} />
      </div>
      <Button onClick={() => editor.host.send({ kind: 'showText', line, column: 0 })}>Edit the script as text</Button>
      <Button onClick={() => editor.edits.setKey(['generate'], null)}>Remove generated tests</Button>
    </>
  );
}
