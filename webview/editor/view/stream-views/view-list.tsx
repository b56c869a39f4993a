import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseInteger, SIZE_LIMITS, VIEW_INFO, VIEW_KINDS } from '../../../../src/model';
import { onResize } from '../../../shared/resize';
import { TextField } from '../../../shared/toolkit';
import { viewKey, type OpenView } from '../../model/features/stream-views';
import { useEditor } from '../common/editor-context';
import { focusBoard } from '../common/focus';
import { NumberView } from './number-view';
import { PictureView } from './picture-view';
import { PlotView } from './plot-view';
import { revealInParent } from './reveal';
import { TextView } from './text-view';
import { Tool, type ViewProps } from './view-frame';

/** What a view's heading and caption take. */
const TRIMMINGS = 66;
const LEAST_HEIGHT = 96;

/** The only part that reads the run, so that a frame renders nothing else. Out of sight, it does not follow. */
function Drawing({ view, room, isInSight }: { view: OpenView; room: ViewProps['room']; isInSight: boolean }): JSX.Element {
  const { streamViews } = useEditor();
  const track = isInSight ? streamViews.trackOf(view) : untracked(() => streamViews.trackOf(view));
  switch (view.style.as) {
    case 'plot':
      return <PlotView track={track} room={room} />;
    case 'picture':
      return <PictureView track={track} room={room} width={view.style.width} />;
    case 'text':
      return <TextView track={track} room={room} />;
    case 'number':
      return <NumberView track={track} room={room} />;
  }
}

function Card({ view, height }: { view: OpenView; height: number }): JSX.Element {
  const { run, streamViews } = useEditor();
  const { stream, direction, style, isFromFile } = view;
  const card = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [isInSight, setInSight] = useState(true);
  useLayoutEffect(() => onResize(card.current, (box) => setWidth(Math.floor(box.width))), []);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)?.isIntersecting ?? true));
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);

  // A view that has just been opened, or whose stream has failed, must not stay scrolled away.
  const isAtFault = direction === 'out' && run.fault.value?.stream === stream;
  useLayoutEffect(() => {
    if (card.current && (isAtFault || !isFromFile)) revealInParent(card.current);
  }, [isAtFault, width > 0]);

  function setPictureWidth(text: string): string | undefined {
    const pixels = parseInteger(text, 1, SIZE_LIMITS.pictureWidth);
    if (typeof pixels === 'string') return pixels;
    streamViews.choose(view, { as: 'picture', width: pixels });
    return undefined;
  }

  function close(): void {
    streamViews.toggle(view);
    focusBoard();
  }

  return (
    <div class="stream-view" ref={card} role="group" aria-label={`View of ${direction}put ${stream}`}>
      <header>
        <h3 title={stream}>{stream}</h3>
        <span class="aside">{direction}</span>
        {VIEW_KINDS.map((kind) => (
          <Tool
            key={kind}
            icon={kind}
            label={VIEW_INFO[kind].title}
            pressed={kind === style.as}
            onClick={() => streamViews.switchTo(view, kind)}
          />
        ))}
        <Tool icon="close" label="Close this view" onClick={close} />
      </header>
      {width > 0 && <Drawing view={view} room={{ width, height }} isInSight={isInSight || !run.isPlaying.value} />}
      {style.as === 'picture' && !isFromFile && (
        <TextField label="Width" value={String(style.width)} onCommit={setPictureWidth} />
      )}
    </div>
  );
}

/** `height` is what the list may take before it scrolls. */
export function ViewList({ height }: { height: number }): JSX.Element {
  const { streamViews } = useEditor();
  return (
    <div class="stream-views">
      {streamViews.open.value.map((view) => (
        <Card key={viewKey(view)} view={view} height={Math.max(LEAST_HEIGHT, height - TRIMMINGS)} />
      ))}
    </div>
  );
}
