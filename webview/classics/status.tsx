import type { JSX } from 'preact';
import { counted } from '../../src/base';
import { classicNamed } from '../../src/classics';
import { Icon } from '../shared/icon';
import { Button } from '../shared/toolkit';
import { clockText, seconds } from './clock';
import { send } from './host';
import { perform } from './perform';
import { notice, session, solved, task, viewChanges, type Session } from './state';
import { stopTask } from './task';
import { buttonsFor, clicked } from './toolbar';

function Message(): JSX.Element {
  const current = session.value;
  const note = notice.value;
  if (note) {
    const { text, isFault, line } = note;
    return (
      <p key="notice">
        {isFault && <Icon name="error" />}
        <span>{text}</span>
        {line !== undefined && <Button onClick={() => send({ kind: 'showText', line })}>Open as Text</Button>}
      </p>
    );
  }
  if (task.value) {
    return (
      <p key="task" class="task">
        {task.value.title} <Button onClick={clicked(stopTask)}>Stop</Button>
      </p>
    );
  }
  if (!current) return <p>There is no game here. Q closes this tab.</p>;
  const { moveCount, assisted, puzzle } = current.midEnd;
  if (!solved.value) return <p class="aside">{classicNamed(puzzle.game.name)?.summary}</p>;
  return (
    <p key="win" class="win">
      <Icon name="pass" />
      {`Solved${assisted ? ' with help' : ''} in ${counted(moveCount, 'move')} and ${clockText(seconds.value)}`}
      <Button appearance="primary" onClick={clicked(() => perform('new'))}>
        New Game
      </Button>
    </p>
  );
}

export const Banner = (): JSX.Element => (
  <div class="banner" role="status">
    <Message />
  </div>
);

const Clock = (): JSX.Element => <span role="timer">{clockText(seconds.value)}</span>;

function Counters({ current: { midEnd, view } }: { current: Session }): JSX.Element {
  // Reading the signal renders this again when the view changes.
  void viewChanges.value;
  return (
    <div class="counters">
      <Clock />
      <span class="moves">{counted(midEnd.moveCount, 'move')}</span>
      {view.tally && <span class="tally">{view.tally()}</span>}
      <span id="spot" class="unseen" aria-live="polite">
        {task.value ? '' : view.describe()}
      </span>
    </div>
  );
}

export function Footer({ current }: { current: Session }): JSX.Element {
  const button = buttonsFor(current);
  return (
    <footer>
      <Counters current={current} />
      <div class="button-row">
        {button('copyId', 'Copy ID')}
        {button('saveAs', 'Save As…')}
        {button('controls', 'Controls')}
      </div>
    </footer>
  );
}
