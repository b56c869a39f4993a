import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped } from '../../src/base';
import type { Ranked } from '../../src/features';
import type { Measure } from '../../src/model';
import type { Scores } from '../../src/protocol';
import { onResize } from '../shared/resize';
import { roundStep } from '../shared/ticks';

const HEIGHT = 300;
const MARGIN = { left: 58, right: 24, top: 14, bottom: 42 };
const PIXELS_BETWEEN_TICKS = 56;
/** With more points than this, only those on the Pareto front and the player's own are named. */
const MOST_NAMED = 12;

interface Axis {
  readonly ticks: readonly number[];
  readonly place: (value: number) => number;
}

function axisFor(values: readonly number[], start: number, end: number): Axis {
  const least = Math.min(...values);
  const most = Math.max(...values);
  const step = roundStep(((most - least + 2) * PIXELS_BETWEEN_TICKS) / Math.abs(end - start));
  const low = Math.max(0, Math.ceil(least / step) - 1);
  const high = Math.floor(most / step) + 1;
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step),
    place: (value) => start + ((end - start) * (value / step - low)) / (high - low),
  };
}

interface PlotProps {
  readonly scores: Scores;
  readonly axes: readonly [across: Measure, up: Measure];
  readonly nameOf: (entry: Ranked) => string;
  readonly onOpen: (entry: Ranked) => void;
}

/** A scatter plot of the scores. Keyboard and screen reader users get the same data from the table under it. */
export function ScorePlot({ scores: { ranked, own, puzzle }, axes: [across, up], nameOf, onOpen }: PlotProps): JSX.Element {
  const box = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(400);
  useLayoutEffect(() => onResize(box.current, (size) => setWidth(Math.max(200, size.width))), []);

  const spots = new Map<string, Ranked[]>();
  for (const entry of ranked) {
    const key = `${entry.score[across]} ${entry.score[up]}`;
    if (!spots.get(key)?.push(entry)) spots.set(key, [entry]);
  }
  const isOwn = ({ id }: Ranked): boolean => id === own;
  const points = [...spots.values()]
    .map((all) => ({ all, lead: all.find(isOwn) ?? all[0]! }))
    .sort((a, b) => Number(isOwn(a.lead)) - Number(isOwn(b.lead)));
  const valuesOf = (measure: Measure): number[] => [
    ...points.map(({ lead }) => lead.score[measure]),
    ...[puzzle.par[measure] ?? []].flat(),
  ];
  const right = width - MARGIN.right;
  const bottom = HEIGHT - MARGIN.bottom;
  const x = axisFor(valuesOf(across), MARGIN.left, right);
  const y = axisFor(valuesOf(up), bottom, MARGIN.top);
  const parX = puzzle.par[across];
  const parY = puzzle.par[up];

  return (
    <svg ref={box} class="score-plot" height={HEIGHT} aria-hidden="true">
      <path
        class="grid"
        d={
          x.ticks.map((tick) => `M${x.place(tick)},${MARGIN.top}V${bottom}`).join('') +
          y.ticks.map((tick) => `M${MARGIN.left},${y.place(tick)}H${right}`).join('')
        }
      />
      <g class="axis">
        {x.ticks.map((tick) => (
          <text key={tick} x={x.place(tick)} y={bottom + 13}>
            {grouped(tick)}
          </text>
        ))}
        {y.ticks.map((tick) => (
          <text key={`up ${tick}`} class="end" x={MARGIN.left - 7} y={y.place(tick)}>
            {grouped(tick)}
          </text>
        ))}
        <text x={(MARGIN.left + right) / 2} y={HEIGHT - 9}>
          {across}
        </text>
        <text transform={`translate(9 ${(MARGIN.top + bottom) / 2}) rotate(-90)`}>{up}</text>
      </g>
      {parX !== undefined && <path class="par" d={`M${x.place(parX)},${MARGIN.top}V${bottom}`} />}
      {parY !== undefined && <path class="par" d={`M${MARGIN.left},${y.place(parY)}H${right}`} />}
      {points.map(({ all, lead }) => {
        const left = x.place(lead.score[across]);
        const onFront = all.some((entry) => entry.onFront);
        const leans = left > 0.7 * width;
        return (
          <g
            key={lead.id}
            class={`point ${onFront ? 'front' : ''}`}
            transform={`translate(${left} ${y.place(lead.score[up])})`}
            onClick={() => onOpen(lead)}
          >
            <title>
              {all
                .slice(0, MOST_NAMED)
                .map((entry) => `${nameOf(entry)}: ${entry.message}`)
                .join('\n')}
            </title>
            {isOwn(lead) && <circle class="own" r={10} />}
            <circle r={5.5} />
            {(points.length <= MOST_NAMED || onFront || isOwn(lead)) && (
              <text class={leans ? 'end' : 'start'} x={leans ? -12 : 12} y={-10}>
                {nameOf(lead).slice(0, 24) + (all.length > 1 ? ` +${all.length - 1}` : '')}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
