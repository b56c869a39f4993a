import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { AuthorPane } from './author/author-pane';
import type { Glide } from './canvas/glide';
import { useEditor } from './common/editor-context';
import { LogPane } from './debug/log-pane';
import { TimelineBar } from './debug/timeline-bar';
import { WavesPane } from './debug/waves-pane';
import { WhyPane } from './debug/why-pane';
import { KeyList } from './panels/key-list';
import { Palette } from './panels/palette';
import { PuzzlePane } from './panels/puzzle-pane';
import { Stage } from './panels/stage';
import { StatusLine } from './panels/status-line';
import { StreamsPane } from './panels/streams-pane';
import { TilePane } from './panels/tile-pane';
import { Toolbar } from './panels/toolbar';
import './styles/board.css';

export function Page({ glide }: { glide: Glide }): JSX.Element {
  const { board, explanation, modes, run, streamViews } = useEditor();
  const steps = explanation.steps.value;
  const cycleOfHit = useComputed(() => run.frame.value?.hit && run.cycle.value).value;
  const centre = useRef<HTMLDivElement>(null);
  // In a narrow page, the board may have been scrolled away by the time that it has something to show.
  const showBoardIf = (news: unknown) => (): void => {
    if (news) centre.current?.scrollIntoView({ block: 'nearest' });
  };
  useEffect(showBoardIf(steps), [steps]);
  useEffect(showBoardIf(cycleOfHit), [cycleOfHit]);

  const view = board.view.value;
  if (!view) return <p class="loading">Reading the puzzle…</p>;
  const isAuthoring = modes.isAuthoring.value;
  return (
    <main class={isAuthoring ? 'authoring' : streamViews.areShown.value ? 'with-views' : ''}>
      <div class="run-bar">
        <Toolbar view={view} />
        <StatusLine view={view} />
      </div>
      <div class="tools">
        <Palette />
        <TilePane view={view} />
      </div>
      <div class="centre" ref={centre}>
        <Stage view={view} glide={glide} />
        <TimelineBar view={view} />
        <WavesPane />
        <LogPane />
      </div>
      <div class="task">
        {isAuthoring && <AuthorPane view={view} />}
        {!isAuthoring && (steps ? <WhyPane /> : <PuzzlePane view={view} />)}
        {!isAuthoring && <StreamsPane view={view} />}
      </div>
      <KeyList />
    </main>
  );
}
