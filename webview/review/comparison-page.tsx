import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted, grouped, listed } from '../../src/base';
import type { Comparison, Side } from '../../src/protocol';
import { cellsOfCards, closeFrameOf, type Box } from '../../src/scene';
import { Camera, ZOOM_STEP } from '../shared/camera';
import { followSize, followWheel } from '../shared/camera-events';
import { send } from '../shared/host';
import { Icon } from '../shared/icon';
import { keepPainted } from '../shared/keep-painted';
import { Button } from '../shared/toolkit';
import { drawChanges, LOOKS, sceneOf, type ListedChange } from './draw-changes';

const CHANGES_AT_A_TIME = 200;

const chosen = signal<ListedChange | undefined>(undefined);
/** Both sides share it, so they pan and zoom together. */
const camera = new Camera();

function SideView({ side, end, changes }: { side: Side; end: 'from' | 'to'; changes: Comparison['changes'] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? followSize(camera, canvas.current) : undefined), []);
  useLayoutEffect(() => {
    const scene = sceneOf(side);
    if (!canvas.current) return undefined;
    return keepPainted(canvas.current, camera, (painter, box, zoom) =>
      drawChanges(painter, { scene, changes, end, chosen: chosen.value }, box, zoom),
    );
  }, [side, end, changes]);
  const name = `${end === 'from' ? 'Before' : 'After'}: ${side.label}`;
  return (
    <figure>
      <figcaption>{name}</figcaption>
      <canvas
        ref={canvas}
        role="img"
        aria-label={`${name}, ${counted(side.tiles.length, 'tile')}`}
        onWheel={(event) => followWheel(camera, event)}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ buttons, movementX, movementY }) => {
          if (buttons > 0) camera.panBy(movementX, movementY);
        }}
      />
      {side.fault && <p class="card">{side.fault}</p>}
    </figure>
  );
}

const frameAround = (side: Side): Box => closeFrameOf(side.shape.outline, [...side.tiles, ...cellsOfCards(sceneOf(side).notes)]);

function summaryOf({ changes, noteChanges, otherChanges }: Comparison): string {
  const counts = Object.keys(LOOKS).flatMap((wanted) => {
    const count = changes.filter(({ kind }) => kind === wanted).length;
    return count > 0 ? `${grouped(count)} ${wanted}` : [];
  });
  return counts.length > 0
    ? `Tiles: ${listed(counts)}`
    : otherChanges || noteChanges.length > 0
      ? 'The same tiles'
      : 'No changes';
}

export function ComparisonPage({ comparison }: { comparison: Comparison }): JSX.Element {
  const { sides, changes, noteChanges, otherChanges, scores } = comparison;
  const all: readonly ListedChange[] = [...changes, ...noteChanges];
  const most = useSignal(CHANGES_AT_A_TIME);
  useLayoutEffect(() => {
    const a = frameAround(sides[0]);
    const b = frameAround(sides[1]);
    camera.framed.value = {
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    };
    chosen.value = undefined;
  }, [sides]);
  const choose = (change: ListedChange): void => {
    chosen.value = change;
    for (const cell of [change.from, change.to]) if (cell) camera.reveal(cell);
  };
  const viewButton = (label: string, icon: 'zoomIn' | 'zoomOut' | 'fit', onClick: () => void): JSX.Element => (
    <Button appearance="icon" label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </Button>
  );

  return (
    <main class="comparison">
      <header>
        <div>
          <h1>{summaryOf(comparison)}</h1>
          <p role="status">{scores ?? 'Running the tests…'}</p>
        </div>
        {viewButton('Zoom Out', 'zoomOut', () => camera.zoomBy(1 / ZOOM_STEP))}
        {viewButton('Zoom In', 'zoomIn', () => camera.zoomBy(ZOOM_STEP))}
        {viewButton('Fit to View', 'fit', () => camera.fit())}
        <Button onClick={() => send({ kind: 'showTextDiff' })}>Text Diff</Button>
      </header>
      <div class="sides">
        <SideView side={sides[0]} end="from" changes={changes} />
        <SideView side={sides[1]} end="to" changes={changes} />
      </div>
      <ul class="changes" aria-label="Changes">
        {all.slice(0, most.value).map((change) => (
          <li key={change.text}>
            <button class="link" aria-current={change === chosen.value} onClick={() => choose(change)}>
              <span
                class="sign"
                aria-hidden="true"
                style={{ background: `var(--ink-${LOOKS[change.kind].ink})` }}
                data-sign={LOOKS[change.kind].sign}
              />
              {change.text}
            </button>
          </li>
        ))}
        {all.length > most.value && (
          <li>
            <Button onClick={() => (most.value *= 2)}>Show more</Button>
          </li>
        )}
        {otherChanges && <li>{otherChanges}: see the text diff.</li>}
      </ul>
    </main>
  );
}
