import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import type { ToReview } from '../../src/protocol';
import { receive, send } from '../shared/host';
import { ComparisonPage } from './comparison-page';
import { LeaguePage } from './league-page';
import { ScoresPage } from './scores-page';
import './review.css';
import './league.css';

const content = signal<ToReview>({ kind: 'waiting' });

function Page(): JSX.Element {
  const shown = content.value;
  if (shown.kind === 'waiting') return <p class="loading">Running the tests…</p>;
  if (shown.kind === 'league') return <LeaguePage league={shown} />;
  return shown.kind === 'scores' ? <ScoresPage scores={shown} /> : <ComparisonPage comparison={shown} />;
}

receive((message: ToReview) => (content.value = message));
render(<Page />, document.getElementById('root') ?? document.body);
send({ kind: 'ready' });
