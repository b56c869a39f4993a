import { computed, effect } from '@preact/signals';
import { render, type JSX } from 'preact';
import { chosenCamera, frameContent } from './board/camera';
import { receive, saveView, send } from './host';
import { Palette } from './panels/palette';
import { PuzzlePane } from './panels/puzzle-pane';
import { Stage } from './panels/stage';
import { StatusLine } from './panels/status-line';
import { StreamsPane } from './panels/streams-pane';
import { TilePane } from './panels/tile-pane';
import { Toolbar } from './panels/toolbar';
import { board, cursor, take } from './state';
import './styles/board.css';

function Editor(): JSX.Element {
  const view = board.value;
  if (!view) return <p class="loading">Reading the puzzle…</p>;
  return (
    <main>
      <div class="run-bar">
        <Toolbar view={view} />
        <StatusLine view={view} />
      </div>
      <div class="tools">
        <Palette />
        <TilePane view={view} />
      </div>
      <Stage view={view} />
      <div class="task">
        <PuzzlePane view={view} />
        <StreamsPane view={view} />
      </div>
    </main>
  );
}

// The view is framed when there is first a board to show, and again when its outline changes.
let everReadable = false;
const framing = computed(() => {
  everReadable ||= !!board.value && board.value.access !== 'broken';
  return JSON.stringify([everReadable, !board.value, board.value?.shape.outline]);
});
framing.subscribe(frameContent);
effect(() => saveView({ camera: chosenCamera.value, cursor: cursor.value }));

// VS Code focuses the page, not an element in it, when the tab becomes active.
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) document.getElementById('board')?.focus({ preventScroll: true });
});

receive(take);
render(<Editor />, document.getElementById('root') ?? document.body);
send({ kind: 'ready' });
