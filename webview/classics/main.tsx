import { effect } from '@preact/signals';
import { render, type JSX } from 'preact';
import type { ToGamePage } from '../../src/classics';
import { startToolkit } from '../shared/page-scripts';
import { runClock } from './clock';
import { ControlsDialog, CustomDialog } from './dialogs';
import { send } from './host';
import { listenToKeys } from './keyboard';
import { perform } from './perform';
import { reportClock } from './persistence';
import { resume, start } from './playing';
import { revealSpot, Stage } from './stage';
import { dialog, focusGrid, inFile, session, solved, surroundings } from './state';
import { Banner, Footer } from './status';
import { Toolbar } from './toolbar';
import './classics.css';

function Page(): JSX.Element {
  const current = session.value;
  return (
    <main class={solved.value ? 'solved' : ''}>
      {current && <Toolbar current={current} />}
      <Banner />
      {current && <Stage current={current} />}
      {current && <Footer current={current} />}
      {current && dialog.value === 'custom' && <CustomDialog current={current} />}
      {current && dialog.value === 'controls' && <ControlsDialog current={current} />}
    </main>
  );
}

function take(message: ToGamePage): void {
  switch (message.kind) {
    case 'start':
      return start(message.launch, message.closed);
    case 'resume':
      inFile.value = message.inFile;
      return resume(message.text);
    case 'action':
      return perform(message.action);
    case 'surroundings':
      surroundings.value = message;
  }
}

startToolkit();
// Nothing is drawn until the host's first message, or the page would briefly say that there is no game.
addEventListener('message', ({ data }: MessageEvent<ToGamePage>) => {
  take(data);
  if (data.kind === 'start' || data.kind === 'resume') render(<Page />, document.getElementById('root')!);
});
addEventListener('focus', () => {
  if (document.activeElement === document.body) focusGrid();
});
effect(() => runClock(!!session.value && !solved.value && surroundings.value.visible));
reportClock();
listenToKeys(revealSpot);
send({ kind: 'ready' });
