import type { JSX } from 'preact';
import { grouped } from '../../../../src/base';
import { isValid } from '../../../../src/model';
import { shortValue } from '../../../../src/scene';
import { roundStep } from '../../../shared/ticks';

/** Must match the stylesheet. */
export const ROW_HEIGHT = 26;
const HALF_HEIGHT = 9;
const PIXELS_A_CHARACTER = 6.8;
/** In narrower cycles no number fits, so the values are plotted as heights. */
const NARROWEST_LABELLED = 16;
const PIXELS_BETWEEN_TICKS = 40;

interface Stretch {
  readonly value: number;
  readonly left: number;
  right: number;
}

function stretchesOf(values: readonly number[], width: number): Stretch[] {
  const stretches: Stretch[] = [];
  values.forEach((value, index) => {
    const last = stretches.at(-1);
    if (last && Object.is(last.value, value)) last.right += width;
    else stretches.push({ value, left: index * width, right: (index + 1) * width });
  });
  return stretches.filter(({ value }) => isValid(value));
}

const cell = ({ left, right }: Stretch): string =>
  `M${left},0l4,${-HALF_HEIGHT}H${right - 4}L${right},0l-4,${HALF_HEIGHT}H${left + 4}Z`;

function heights(stretches: readonly Stretch[]): string {
  // Halved, so that the range of any two values is finite.
  const halves = stretches.map(({ value }) => value / 2);
  const least = Math.min(...halves);
  const most = Math.max(...halves);
  const y = (value: number): number => (most === least ? 0 : HALF_HEIGHT * (1 - 2 * ((value / 2 - least) / (most - least))));
  return stretches
    .map(({ value, left, right }, index) => `${stretches[index - 1]?.right === left ? 'L' : 'M'}${left},${y(value)}H${right}`)
    .join('');
}

/** One pin's values, a cycle to each `width` pixels. Where there is none, there is only the base line. */
export function Wave({ values, width, row }: { values: readonly number[]; width: number; row: number }): JSX.Element {
  const stretches = stretchesOf(values, width);
  const labelled = width >= NARROWEST_LABELLED;
  return (
    <g transform={`translate(0 ${(row + 1.5) * ROW_HEIGHT})`}>
      <path class="base" d={`M0,${labelled ? 0 : HALF_HEIGHT}h${values.length * width}`} />
      <path class={labelled ? 'cells' : 'heights'} d={labelled ? stretches.map(cell).join('') : heights(stretches)} />
      {labelled &&
        stretches.map(({ value, left, right }) => {
          const text = shortValue(value);
          return (
            <text key={left} x={(left + right) / 2}>
              {text.length * PIXELS_A_CHARACTER <= right - left - 6 ? text : '…'}
            </text>
          );
        })}
    </g>
  );
}

export function Ruler({ from, cycles, width }: { from: number; cycles: number; width: number }): JSX.Element {
  const room = Math.max(PIXELS_BETWEEN_TICKS, (grouped(from + cycles).length + 2) * PIXELS_A_CHARACTER) / width;
  const step = roundStep(room);
  const first = Math.ceil(from / step) * step;
  const ticks = Array.from(
    { length: Math.max(0, Math.ceil((from + cycles - first) / step)) },
    (_, index) => first + index * step,
  );
  return (
    <g class="ruler">
      {ticks.map((cycle) => (
        <text key={cycle} x={(cycle - from + 0.5) * width} y={ROW_HEIGHT / 2}>
          {grouped(cycle)}
        </text>
      ))}
    </g>
  );
}
