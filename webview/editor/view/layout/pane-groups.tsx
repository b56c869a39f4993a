import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { BoardView } from '../../../../src/protocol';
import type { Arrangement, PaneName } from '../../model/features/panes';
import { AuthorPane } from '../author/author-pane';
import { ActionButton } from '../common/action-button';
import { AfterBoard } from '../common/after-board';
import { useEditor } from '../common/editor-context';
import { LogPane } from '../debug/log-pane';
import { WhyPane } from '../debug/why-pane';
import { Palette } from '../panels/palette';
import { PuzzlePane } from '../panels/puzzle-pane';
import { StreamsPane } from '../panels/streams-pane';
import { TilePane } from '../panels/tile-pane';
import { PaneRow, scrollToPane } from './pane-row';
import { PaneStack, type Pane } from './pane-stack';
import { Sash, type SashProps } from './sash';

type Place = Pick<SashProps, 'size' | 'side' | 'least'>;

const ABOVE: Place = { size: 'toolsAbove', side: 'top', least: 36 };
const PLACES: Record<Arrangement, Record<'tools' | 'task', Place>> = {
  wide: { tools: { size: 'toolsLeft', side: 'left', least: 170 }, task: { size: 'taskRight', side: 'right', least: 220 } },
  medium: { tools: ABOVE, task: { size: 'taskAlone', side: 'right', least: 220 } },
  narrow: { tools: ABOVE, task: { size: 'taskBelow', side: 'bottom', least: 110 } },
};

function Group({ name, title, children }: { name: 'tools' | 'task'; title: string; children: ComponentChildren }): JSX.Element {
  const { panes } = useEditor();
  const place = PLACES[panes.arrangement.value][name];
  const size = panes.layout.value.sizes[place.size];
  const isFolded = panes.isFolded(name);
  return (
    <>
      <div id={`pane-${name}`} class={name} hidden={isFolded} style={{ '--size': size && `${size}px` }}>
        <AfterBoard>{!isFolded && children}</AfterBoard>
      </div>
      <Sash of={name} title={title} {...place} />
    </>
  );
}

/** Brings a pane into view whenever it has something new to show. */
function useOpenedBy(pane: PaneName, news: unknown): void {
  const { panes } = useEditor();
  useEffect(() => {
    if (!news) return;
    panes.open(pane);
    requestAnimationFrame(() => scrollToPane(pane));
  }, [news]);
}

const tilePane = (view: BoardView): Pane => ({ name: 'tile', title: 'Properties', content: <TilePane view={view} /> });

export function Tools({ view }: { view: BoardView }): JSX.Element {
  const isWide = useEditor().panes.arrangement.value === 'wide';
  return (
    <Group name="tools" title="the tools">
      {isWide ? <PaneStack list={[{ name: 'palette', title: 'Tiles', content: <Palette /> }, tilePane(view)]} /> : <Palette />}
    </Group>
  );
}

export function Task({ view, above }: { view: BoardView; above: ComponentChildren }): JSX.Element {
  const { captions, explanation, modes, panes } = useEditor();
  const arrangement = panes.arrangement.value;
  const isAuthoring = modes.isAuthoring.value;
  const steps = explanation.steps.value;
  useOpenedBy('puzzle', steps);
  useOpenedBy('puzzle', isAuthoring);
  useOpenedBy('tile', captions.wanted.value);

  const list: Pane[] = [];
  if (isAuthoring) list.push({ name: 'puzzle', title: 'Puzzle', content: <AuthorPane view={view} /> });
  else if (steps) list.push({ name: 'puzzle', title: 'Why', content: <WhyPane /> });
  else list.push({ name: 'puzzle', title: 'Puzzle', content: <PuzzlePane view={view} /> });
  if (arrangement !== 'wide') list.push(tilePane(view));
  if (!isAuthoring) list.push({ name: 'test', title: 'Test', content: <StreamsPane view={view} /> });
  return (
    <Group name="task" title="the puzzle and test">
      {above}
      {arrangement === 'narrow' ? <PaneRow list={list} /> : <PaneStack list={list} />}
      <LogPane />
    </Group>
  );
}

export function GroupToggles(): JSX.Element {
  const { panes } = useEditor();
  return (
    <div class="group-toggles">
      <ActionButton kind="toggleTools" icon="tools" pressed={!panes.isFolded('tools')} />
      <ActionButton kind="toggleTask" icon="task" pressed={!panes.isFolded('task')} />
    </div>
  );
}
