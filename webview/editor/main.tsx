import { computed, effect } from '@preact/signals';
import { render, type JSX } from 'preact';
import { spiral } from '../../src/model';
import { pathName } from '../../src/run';
import { chosenCamera, frameContent } from '../shared/camera';
import { receive, saveView, send } from '../shared/host';
import { AuthorPane } from './author/author-pane';
import { listenToClipboard } from './board/clipboard';
import { keepKeysOffBoard } from './board/keyboard';
import { returnFocusToBoard } from './board/return-focus';
import { LogPane } from './debug/log-pane';
import { TimelineBar } from './debug/timeline-bar';
import { WavesPane } from './debug/waves-pane';
import { explanation } from './debug/why';
import { WhyPane } from './debug/why-pane';
import { draft, queueBehindEdits, workbench } from './editing';
import { take } from './messages';
import { AfterBoard } from './panels/after-board';
import { KeyList } from './panels/key-list';
import { Palette } from './panels/palette';
import { PuzzlePane } from './panels/puzzle-pane';
import { Stage } from './panels/stage';
import { StatusLine } from './panels/status-line';
import { StreamsPane } from './panels/streams-pane';
import { TilePane } from './panels/tile-pane';
import { Toolbar } from './panels/toolbar';
import { cursor } from './selection';
import { authoring, board, focusBoard, frame, showsTiming, wantsAuthoring } from './state';
import './styles/board.css';

const FARTHEST_START = 100;

function Editor(): JSX.Element {
  const view = board.value;
  if (!view) return <p class="loading">Reading the puzzle…</p>;
  return (
    <main class={authoring.value ? 'authoring' : ''}>
      <div class="run-bar">
        <AfterBoard>
          <Toolbar view={view} />
          <StatusLine view={view} />
        </AfterBoard>
      </div>
      <div class="tools">
        <AfterBoard>
          <Palette />
          <TilePane view={view} />
        </AfterBoard>
      </div>
      <div class="centre">
        <Stage view={view} />
        <AfterBoard>
          <TimelineBar view={view} />
          <WavesPane />
          <LogPane />
        </AfterBoard>
      </div>
      <div class="task">
        <AfterBoard>
          {authoring.value && <AuthorPane view={view} />}
          {!authoring.value && (explanation.value ? <WhyPane /> : <PuzzlePane view={view} />)}
          {!authoring.value && <StreamsPane view={view} />}
        </AfterBoard>
      </div>
      <KeyList />
    </main>
  );
}

function bringCursorOnBoard(): void {
  for (const cell of spiral(cursor.value, FARTHEST_START)) {
    if (workbench.value?.isOnBoard(cell) !== false) return void (cursor.value = cell);
  }
}

// The view is framed when there is first a board to show, and again when its outline changes or it is another board.
let everReadable = false;
const framing = computed(() => {
  everReadable ||= !!board.value && board.value.access !== 'broken';
  return JSON.stringify([everReadable, !board.value, board.value?.shape.outline, pathName(board.value?.inside ?? [])]);
});
framing.subscribe(() => {
  frameContent();
  bringCursorOnBoard();
});
effect(() =>
  saveView({
    camera: chosenCamera.value,
    cursor: cursor.value,
    showsTiming: showsTiming.value,
    authoring: wantsAuthoring.value,
    draft: draft.value,
  }),
);

// In a narrow page, the board may have been scrolled away by the time that it has something to show.
const news = computed(() => frame.value?.hit && frame.value.cycle);
for (const source of [news, explanation])
  source.subscribe((shown: unknown) => shown && document.querySelector('.centre')?.scrollIntoView({ block: 'nearest' }));

// VS Code focuses the page, not an element in it, when the tab becomes active.
window.addEventListener('focus', () => document.activeElement === document.body && focusBoard());
document.addEventListener('keydown', queueBehindEdits);
document.addEventListener('keydown', keepKeysOffBoard);
listenToClipboard();
returnFocusToBoard();
receive(take);
render(<Editor />, document.getElementById('root') ?? document.body);
send({ kind: 'ready' });
