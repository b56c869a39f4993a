import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { counted, grouped } from '../../src/base';
import type { ToReview } from '../../src/protocol';
import { receive, send } from '../shared/host';
import { startToolkit } from '../shared/page-scripts';
import { ComparisonPage } from './comparison-page';
import { LeaguePage } from './league-page';
import { ScoresPage } from './scores-page';
import './review.css';
import './league.css';

const content = signal<ToReview>({ kind: 'waiting' });

function Page(): JSX.Element {
  const shown = content.value;
  if (shown.kind === 'waiting') {
    const { done = 0, total } = shown;
    return <p class="loading">Running the tests…{total && ` ${grouped(done)} of ${counted(total, 'file')}`}</p>;
  }
  if (shown.kind === 'league') return <LeaguePage league={shown} />;
  return shown.kind === 'scores' ? <ScoresPage scores={shown} /> : <ComparisonPage comparison={shown} />;
}

receive((message: ToReview) => (content.value = message));
startToolkit();
render(<Page />, document.getElementById('root') ?? document.body);
send({ kind: 'ready' });
