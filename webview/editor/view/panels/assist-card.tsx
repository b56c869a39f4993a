import type { JSX } from 'preact';
import { Button, TextField } from '../../../shared/toolkit';
import type { Preview } from '../../model/gestures/preview';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';
import './assist-card.css';

/** The class of the card that tells of a preview. */
export const toneOf = ({ refused, warns }: Preview): string => (refused ? 'error' : warns ? 'warning' : '');

export function AssistCard(): JSX.Element | null {
  const editor = useEditor();
  const now = editor.gestures.current.value;
  const shown = editor.gestures.preview.value;
  if (now.kind !== 'assisting' || !shown) return null;
  const { withDelay, delay = '', proposal, verb } = now;
  function setDelay(typed: string): undefined {
    editor.assistance.setDelay(typed);
  }
  function end(kind: 'confirm' | 'cancel'): void {
    editor.perform({ kind });
    focusBoard();
  }
  return (
    <div class={`card assist ${toneOf(shown)}`} role="group" aria-label="Proposal">
      <p aria-live="polite">{shown.label}</p>
      {withDelay && proposal && <TextField label="Cycles" value={delay} onCommit={setDelay} />}
      <Button appearance="primary" title="Enter" unavailable={!proposal || shown.refused} onClick={() => end('confirm')}>
        {verb}
      </Button>
      <Button title="Esc" onClick={() => end('cancel')}>
        Cancel
      </Button>
    </div>
  );
}
