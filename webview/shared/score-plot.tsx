import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped } from '../../src/base';
import type { Measure, Score } from '../../src/model';
import { onResize } from './resize';
import { roundStep } from './ticks';
import './score-plot.css';

const MARGIN = { left: 54, right: 16, top: 12, bottom: 36 };
const PIXELS_BETWEEN_TICKS = 40;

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

export interface PlotPoint {
  readonly score: Score;
  /** Its classes: `front` is filled, `earlier` is faint, and `own` has a ring. */
  readonly look: string;
  readonly title: string;
  readonly label?: string;
  readonly onClick?: () => void;
}

interface PlotProps {
  /** Later ones lie on top. */
  readonly points: readonly PlotPoint[];
  /** Joined by steps, from left to right. */
  readonly front?: readonly Score[];
  readonly par: Partial<Score>;
  readonly axes: readonly [across: Measure, up: Measure];
  readonly height: number;
}

/** A scatter plot of scores. It is hidden from screen readers, which must be given its data in words. */
export function ScorePlot({ points, front = [], par, axes: [across, up], height }: PlotProps): JSX.Element {
  const box = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(400);
  useLayoutEffect(() => onResize(box.current, (size) => setWidth(Math.max(160, size.width))), []);

  const valuesOf = (measure: Measure): number[] => [...points.map(({ score }) => score[measure]), ...[par[measure] ?? []].flat()];
  const right = width - MARGIN.right;
  const bottom = height - MARGIN.bottom;
  const x = axisFor(valuesOf(across), MARGIN.left, right);
  const y = axisFor(valuesOf(up), bottom, MARGIN.top);
  const parX = par[across];
  const parY = par[up];
  const steps = front.map((score, index) => {
    const left = x.place(score[across]);
    return `${index === 0 ? `M${left},${MARGIN.top}` : `H${left}`}V${y.place(score[up])}`;
  });

  return (
    <svg ref={box} class="score-plot" height={height} aria-hidden="true">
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
        <text x={(MARGIN.left + right) / 2} y={height - 7}>
          {across}
        </text>
        <text transform={`translate(9 ${(MARGIN.top + bottom) / 2}) rotate(-90)`}>{up}</text>
      </g>
      {parX !== undefined && <path class="par" d={`M${x.place(parX)},${MARGIN.top}V${bottom}`} />}
      {parY !== undefined && <path class="par" d={`M${MARGIN.left},${y.place(parY)}H${right}`} />}
      {steps.length > 0 && <path class="steps" d={`${steps.join('')}H${right}`} />}
      {points.map(({ score, look, title, label, onClick }, index) => {
        const left = x.place(score[across]);
        const leans = left > 0.7 * width;
        return (
          <g key={index} class={`point ${look}`} transform={`translate(${left} ${y.place(score[up])})`} onClick={onClick}>
            <title>{title}</title>
            {look.includes('own') && <circle class="ring" r={9} />}
            <circle r={4.5} />
            {label && (
              <text class={leans ? 'end' : 'start'} x={leans ? -12 : 12} y={-10}>
                {label}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
