import type { JSX } from 'preact';
import { parseInteger } from '../../src/board/number-text';
import { LONGEST_ROUTE } from '../../src/route/route';
import { gesture, preview } from '../board/gesture';
import { perform } from '../board/perform';
import { Button, TextField } from '../panels/toolkit';
import { focusBoard } from '../state';
import './assist-card.css';

function end(kind: 'confirm' | 'cancel'): void {
  perform({ kind });
  focusBoard();
}

export function AssistCard(): JSX.Element | null {
  const [now, shown] = [gesture.value, preview.value];
  if (now.kind !== 'assisting' || !shown) return null;
  const { withCycles, cycles, proposal, verb } = now;
  const setDelay = (text: string): string | undefined => {
    const wanted = parseInteger(text, 1, LONGEST_ROUTE);
    if (typeof wanted === 'string') return wanted;
    if (withCycles) gesture.value = withCycles(wanted);
    return undefined;
  };
  return (
    <div class={`card assist ${shown.refused ? 'error' : ''}`} role="group" aria-label="Proposal">
      <p aria-live="polite">{shown.label}</p>
      {withCycles && proposal && <TextField label="Cycles" value={String(cycles ?? '')} onCommit={setDelay} />}
      <Button appearance="primary" title="Enter" unavailable={!proposal || shown.refused} onClick={() => end('confirm')}>
        {verb}
      </Button>
      <Button title="Esc" onClick={() => end('cancel')}>
        Cancel
      </Button>
    </div>
  );
}
