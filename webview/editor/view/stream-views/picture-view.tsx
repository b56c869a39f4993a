import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { density } from '../../../shared/keep-painted';
import type { Page } from '../../model/stream-views/pages';
import { pixelSize, rowsAPage, rowsOf } from '../../model/stream-views/picture';
import { lengthOf, type Track } from '../../model/stream-views/track';
import { useEditor } from '../common/editor-context';
import { paintPicture, SIZE_FOR, type Sheet } from './paint-picture';
import { Tool, ViewFrame, type ViewProps } from './view-frame';

/** A mark on a tiny pixel is still this large. */
const SMALLEST_MARK = 7;

function Mark({ sheet, position, kind }: { sheet: Sheet; position: number; kind: string }): JSX.Element | null {
  const { page, columns, rows, size } = sheet;
  if (position < page.start || position >= page.end) return null;
  const x = ((position % columns) + 0.5) * size;
  const y = (Math.floor((position - page.start) / columns) + 0.5) * size;
  const half = Math.max(SMALLEST_MARK, size) / 2 + 1;
  const box = `M${x - half},${y - half}H${x + half}V${y + half}H${x - half}Z`;
  const across = `M${Math.min(0, x - half)},${y}H${x - half}M${x + half},${y}H${Math.max(columns * size, x + half)}`;
  const down = `M${x},${Math.min(0, y - half)}V${y - half}M${x},${y + half}V${Math.max(rows * size, y + half)}`;
  // Crosshairs lead the eye to a small pixel, and would only hide the neighbours of a large one.
  const path = kind === 'difference' && size < SIZE_FOR.digits ? box + across + down : box;
  return (
    <g class={kind}>
      <path class="halo" d={path} />
      <path d={path} />
    </g>
  );
}

function Picture({
  sheet,
  cursor,
  canvas,
}: {
  sheet: Sheet;
  cursor?: number;
  canvas: RefObject<HTMLCanvasElement | null>;
}): JSX.Element {
  const { track, page, columns, rows, size, hasDigits } = sheet;
  const { values, shown, expected, count, difference } = track;
  const ratio = density.value;
  useLayoutEffect(() => {
    if (canvas.current) paintPicture(canvas.current, sheet, ratio);
  }, [values, shown, expected, page.start, columns, rows, size, hasDigits, ratio]);
  return (
    <div class="screen" style={{ width: `${columns * size}px`, height: `${rows * size}px` }}>
      <canvas ref={canvas} />
      <svg>
        {track.direction === 'in' && <Mark sheet={sheet} position={count - 1} kind="latest" />}
        {difference && <Mark sheet={sheet} position={difference.position} kind="difference" />}
        {cursor !== undefined && <Mark sheet={sheet} position={cursor} kind="cursor" />}
      </svg>
    </div>
  );
}

export function PictureView({ track, room, width: columns }: ViewProps & { width: number }): JSX.Element {
  const { run } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [showsGoal, setShowsGoal] = useState(false);
  const [wantsDigits, setWantsDigits] = useState(false);
  const rows = rowsOf(track, columns, run.lastCycle.value);
  const size = pixelSize(columns, rows, room, density.value);
  const fitsDigits = size >= SIZE_FOR.digits;
  const { expected } = track;
  const drawn: Track = showsGoal && expected ? { ...track, values: expected, shown: expected.length } : track;

  function positionAt({ clientX, clientY }: MouseEvent, page: Page): number | undefined {
    const box = canvas.current?.getBoundingClientRect();
    if (!box) return undefined;
    const column = Math.floor((clientX - box.left) / size);
    const row = Math.floor((clientY - box.top) / size);
    return column >= 0 && column < columns && row >= 0 && row < rows ? page.start + row * columns + column : undefined;
  }

  const sheet = { track: drawn, columns, rows, size, hasDigits: wantsDigits && fitsDigits };
  return (
    <ViewFrame
      track={track}
      style={{ as: 'picture', width: columns }}
      arrangement={{ length: lengthOf(track), rowLength: columns, pageLength: rowsAPage(columns) * columns }}
      positionAt={positionAt}
      draw={(page, cursor) => <Picture sheet={{ ...sheet, page }} cursor={cursor} canvas={canvas} />}
      tools={
        <>
          {fitsDigits && (
            <Tool
              icon="digits"
              label="Show the colours' numbers"
              pressed={wantsDigits}
              onClick={() => setWantsDigits(!wantsDigits)}
            />
          )}
          {expected && (
            <Tool icon="target" label="Show the expected picture" pressed={showsGoal} onClick={() => setShowsGoal(!showsGoal)} />
          )}
        </>
      }
    />
  );
}
