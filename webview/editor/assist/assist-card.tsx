import type { JSX } from 'preact';
import { Button, TextField } from '../../shared/toolkit';
import { gesture, preview } from '../board/gesture';
import { perform } from '../board/perform';
import { focusBoard } from '../state';
import './assist-card.css';

function end(kind: 'confirm' | 'cancel'): void {
  perform({ kind });
  focusBoard();
}

export function AssistCard(): JSX.Element | null {
  const now = gesture.value;
  const shown = preview.value;
  if (now.kind !== 'assisting' || !shown) return null;
  const { withDelay, delay = '', proposal, verb } = now;
  function setDelay(typed: string): undefined {
    if (withDelay) gesture.value = withDelay(typed);
  }
  return (
    <div class={`card assist ${shown.refused ? 'error' : ''}`} role="group" aria-label="Proposal">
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
