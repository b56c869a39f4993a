import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Glide } from './canvas/glide';
import { AfterBoard, showControlsAfterFrame } from './common/after-board';
import { useEditor } from './common/editor-context';
import { TimelineBar } from './debug/timeline-bar';
import { WavesPane } from './debug/waves-pane';
import { GroupToggles, Task, Tools } from './layout/pane-groups';
import { KeyList } from './panels/key-list';
import { Stage } from './panels/stage';
import { StatusLine } from './panels/status-line';
import { Toolbar } from './panels/toolbar';
import { ResultCard } from './result/result-card';
import './styles/board.css';

export function Page({ glide }: { glide: Glide }): JSX.Element {
  const { board, modes, panes, streamViews } = useEditor();
  const view = board.view.value;
  const hasBoard = !!view;
  useLayoutEffect(() => {
    if (hasBoard) showControlsAfterFrame();
  }, [hasBoard]);
  if (!view) return <p class="loading">Reading the puzzle…</p>;
  const mode = modes.isAuthoring.value ? 'authoring' : streamViews.areShown.value ? 'with-views' : '';
  const hasRoomForResult = panes.arrangement.value !== 'narrow' && !panes.isFolded('task');
  const result = <ResultCard par={view.par} />;
  return (
    <main class={`${panes.arrangement.value} ${mode}`}>
      <div class="run-bar">
        <AfterBoard>
          <Toolbar view={view} />
          <StatusLine view={view} />
          <GroupToggles />
        </AfterBoard>
      </div>
      <Tools view={view} />
      <div class="centre">
        <Stage view={view} glide={glide} />
        <TimelineBar view={view} />
        <AfterBoard>
          <WavesPane />
        </AfterBoard>
      </div>
      <AfterBoard>{!hasRoomForResult && result}</AfterBoard>
      <Task view={view} above={hasRoomForResult && result} />
      <AfterBoard>
        <KeyList />
      </AfterBoard>
    </main>
  );
}
