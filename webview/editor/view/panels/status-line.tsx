import type { JSX } from 'preact';
import { counted, grouped } from '../../../../src/base';
import type { BoardView, Frame } from '../../../../src/protocol';
import { isOver, suiteStateText } from '../../../../src/run';
import { isError } from '../../../../src/text';
import { Icon } from '../../../shared/icon';
import { Button } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';

const PHASE_TEXT = {
  observe: 'observe: tiles read their in ports',
  execute: 'execute: tiles that fire make a value',
  publish: 'publish: values go to the out ports',
};

const isWaiting = ({ awaitsScript, problems }: BoardView): boolean => awaitsScript && !problems.some(isError);

function wording(
  view: BoardView,
  { progress, cycle, interrupted, seed, phase, hit, awaitsSilence }: Frame,
): { headline: string; detail: string } {
  if (isWaiting(view)) return { headline: 'Making the tests', detail: "· the puzzle's script is running" };
  if (!view.runnable)
    return {
      headline: 'Cannot run',
      detail: `until ${counted(view.problems.filter(isError).length, 'error')} ${view.problems.filter(isError).length === 1 ? 'is' : 'are'} mended`,
    };
  const { headline, detail } = suiteStateText(progress, cycle);
  if (interrupted) return { headline, detail: '· the board changed, so the run was reset' };
  if (hit || phase) return { headline, detail: `· ${phase ? PHASE_TEXT[phase.name] : (hit?.text ?? '')}` };
  if (awaitsSilence) return { headline, detail: `· no more output may come, up to cycle ${grouped(view.limits.cycles)}` };
  return { headline, detail: seed !== undefined && isOver(progress) ? `${detail} (seed ${seed})` : detail };
}

export function StatusLine({ view }: { view: BoardView }): JSX.Element | null {
  const editor = useEditor();
  const now = editor.run.frame.value;
  if (!now) return null;
  const { progress } = now;
  const { headline, detail } = wording(view, now);
  const failed = (!view.runnable && !isWaiting(view)) || progress.kind === 'failed';
  function playTest(index: number): void {
    editor.host.send({ kind: 'chooseTest', test: index });
    editor.debugging.control('play');
  }
  return (
    <div class="status">
      {failed ? <Icon name="error" /> : progress.kind === 'passed' && <Icon name="pass" />}
      {/* Busy while playing, so that a screen reader does not count the cycles aloud. */}
      <p role="status" aria-busy={now.playing} title={`${headline} ${detail}`}>
        <strong>{headline}</strong>
        {detail && ` ${detail}`}
      </p>
      {progress.kind === 'failed' && progress.test !== editor.run.test.value?.index && (
        <Button onClick={() => playTest(progress.test)}>Watch it fail</Button>
      )}
    </div>
  );
}
