import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { grouped } from '../../../../src/base';
import { isValid, NA } from '../../../../src/model';
import { shortValue } from '../../../../src/scene';
import { roundStep } from '../../../shared/ticks';
import type { Page } from '../../model/stream-views/pages';
import { PlotScale, rangeOf } from '../../model/stream-views/plot';
import { isOpenEnded, lengthOf, reachOf, valueAt, type Track } from '../../model/stream-views/track';
import { useEditor } from '../common/editor-context';
import { Tool, ViewFrame, type ViewProps } from './view-frame';

const HEIGHT = 76;
const MARGIN = { top: 8, right: 4, bottom: 22, afterLabels: 6 };
const PIXELS_A_CHARACTER = 6.2;
const NARROWEST_DOTTED = 7;
const FEWEST_POSITIONS = 20;
const ZOOMED_POSITIONS = 25;
/** A click this near to the first difference is on it, however dense the plot is. */
const SNAP = 4;

function axesOf(track: Track, page: Page, width: number): { scale: PlotScale; left: number; labels: number[] } {
  const range = rangeOf(track, page);
  const labels = range ? [...new Set([range.least, range.most])] : [];
  const characters = Math.max(2, ...labels.map((value) => shortValue(value).length));
  const left = characters * PIXELS_A_CHARACTER + MARGIN.afterLabels;
  const scale = new PlotScale(page, range ?? { least: 0, most: 0 }, Math.max(1, width - left - MARGIN.right), HEIGHT);
  return { scale, left, labels };
}

function DifferenceMark({ track, position, scale }: { track: Track; position: number; scale: PlotScale }): JSX.Element {
  const got = valueAt(track, position);
  const wanted = track.expected?.[position];
  const x = scale.x(position);
  return (
    <g class="difference">
      <path class="rule" d={`M${x},0V${HEIGHT}`} />
      {wanted !== undefined && <circle cx={x} cy={scale.y(wanted)} r={5} />}
      {got !== undefined && <path d={`M${x - 4.5},${scale.y(got) - 4.5}l9,9m0,-9l-9,9`} />}
    </g>
  );
}

function Legend({ centre }: { centre: number }): JSX.Element {
  return (
    <g transform={`translate(${centre} ${HEIGHT + 15})`}>
      <path class="expected line" d="M-56,0h7" />
      <text x={-43}>expected</text>
      <path class="actual line" d="M11,0h9" />
      <text x={24}>actual</text>
    </g>
  );
}

function Plot({ track, page, cursor, width }: { track: Track; page: Page; cursor?: number; width: number }): JSX.Element {
  const { values, shown, expected, count, difference } = track;
  const { scale, left, labels } = axesOf(track, page, width);
  const right = width - left - MARGIN.right;
  const isOnPage = (position: number): boolean => position >= page.start && position < page.end;
  const isDotted = scale.step >= NARROWEST_DOTTED;
  const ring = (position: number, kind: string): JSX.Element | false => {
    const value = valueAt(track, position) ?? expected?.[position] ?? NA;
    return isOnPage(position) && isValid(value) && <circle class={kind} cx={scale.x(position)} cy={scale.y(value)} r={3.5} />;
  };
  const [least = 0, most = 0] = labels;
  const ticks = least < 0 && most > 0 && scale.y(0) > 12 && scale.y(0) < HEIGHT - 12 ? [...labels, 0] : labels;
  return (
    <svg width={width} height={MARGIN.top + HEIGHT + MARGIN.bottom}>
      <g transform={`translate(${left} ${MARGIN.top})`}>
        <path class="grid" d={`M0,0V${HEIGHT}H${right}${ticks.map((value) => `M0,${scale.y(value)}H${right}`).join('')}`} />
        {ticks.map((value, index) => (
          <text key={index} class="end" x={-MARGIN.afterLabels + 2} y={scale.y(value)}>
            {shortValue(value)}
          </text>
        ))}
        <text y={HEIGHT + 15}>{grouped(page.start + 1)}</text>
        <text class="end" x={right} y={HEIGHT + 15}>
          {grouped(page.end)}
        </text>
        {expected && right > 124 + 2 * grouped(page.end).length * PIXELS_A_CHARACTER && <Legend centre={right / 2} />}
        {expected && <path class="expected line" d={scale.line(expected, expected.length)} />}
        {expected && isDotted && <path class="expected dots" d={scale.dots(expected, expected.length, 2.8)} />}
        <path class="actual line" d={scale.line(values, shown)} />
        {isDotted && <path class="actual dots" d={scale.dots(values, shown, 2.2)} />}
        {count - 1 !== difference?.position && ring(count - 1, 'latest')}
        {difference && isOnPage(difference.position) && (
          <DifferenceMark track={track} position={difference.position} scale={scale} />
        )}
        {cursor !== undefined && <path class="cursor" d={`M${scale.x(cursor)},0V${HEIGHT}`} />}
        {cursor !== undefined && ring(cursor, 'cursor')}
      </g>
    </svg>
  );
}

export function PlotView({ track, room: { width } }: ViewProps): JSX.Element {
  const { run } = useEditor();
  const [wantsZoom, setWantsZoom] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  const reach = reachOf(track);
  // The axis of a growing stream grows in round steps, so that the plot does not creep.
  const foreseen = isOpenEnded(track) ? Math.min(roundStep(Math.max(FEWEST_POSITIONS, reach)), run.lastCycle.value) : 1;
  const canZoom = reach > 2 * ZOOMED_POSITIONS;
  const pageLength = canZoom && wantsZoom ? ZOOMED_POSITIONS : Math.max(reach, foreseen);

  function positionAt({ clientX }: MouseEvent, page: Page): number {
    const { scale, left } = axesOf(track, page, width);
    const x = clientX - (holder.current?.getBoundingClientRect().left ?? 0) - left;
    const marked = track.difference?.position;
    return marked !== undefined && Math.abs(scale.x(marked) - x) <= SNAP ? marked : scale.positionAt(x);
  }

  return (
    <ViewFrame
      track={track}
      style={{ as: 'plot' }}
      arrangement={{ length: lengthOf(track), rowLength: 1, pageLength }}
      positionAt={positionAt}
      draw={(page, cursor) => (
        <div ref={holder}>
          <Plot track={track} page={page} cursor={cursor} width={width} />
        </div>
      )}
      tools={canZoom && <Tool icon="zoomIn" label="Zoom in" pressed={wantsZoom} onClick={() => setWantsZoom(!wantsZoom)} />}
    />
  );
}
