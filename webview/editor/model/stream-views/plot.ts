import { isValid } from '../../../../src/model';
import { extremesOf, isEmpty, type Extremes } from './extremes';
import type { Page } from './pages';
import type { Track } from './track';

/** The values that the height of a plot spans. One wild value must not flatten the expected ones, so it may lie outside. */
export function rangeOf({ values, expected = [] }: Track, { start, end }: Page): Extremes | undefined {
  const actual = extremesOf(values, start, end);
  const wanted = extremesOf(expected, start, end);
  const spread = wanted.most - wanted.least;
  const leeway = spread > 0 ? spread : Infinity;
  const range = {
    least: wanted.least - actual.least > leeway ? wanted.least : Math.min(wanted.least, actual.least),
    most: actual.most - wanted.most > leeway ? wanted.most : Math.max(wanted.most, actual.most),
  };
  if (isEmpty(wanted)) return isEmpty(actual) ? undefined : actual;
  return range;
}

const rounded = (coordinate: number): number => Math.round(coordinate * 10) / 10;

/** Places a page of values in a box, whose top left corner is the origin. */
export class PlotScale {
  /** The width that each position has. */
  readonly step: number;

  constructor(
    private readonly page: Page,
    private readonly range: Extremes,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.step = width / (page.end - page.start);
  }

  x(position: number): number {
    return rounded((position - this.page.start + 0.5) * this.step);
  }

  y(value: number): number {
    // Halved, so that the distance between any two values is finite.
    const spread = this.range.most / 2 - this.range.least / 2;
    const share = spread > 0 ? (value / 2 - this.range.least / 2) / spread : 0.5;
    return rounded(this.height * (1 - Math.max(0, Math.min(1, share))));
  }

  positionAt(x: number): number {
    const { start, end } = this.page;
    return Math.max(start, Math.min(end - 1, start + Math.floor(x / this.step)));
  }

  /**
   * An SVG path through the first `count` values, broken at each NA. Where several share a column of pixels, it runs through
   * the least and the greatest of them, so that no spike is lost.
   */
  line(values: ArrayLike<number>, count: number): string {
    const end = Math.min(this.page.end, count);
    const stride = Math.max(1, Math.ceil((this.page.end - this.page.start) / this.width));
    let path = '';
    let isBroken = true;
    for (let position = this.page.start; position < end; position += stride) {
      const stop = Math.min(end, position + stride);
      const column = extremesOf(values, position, stop);
      if (!isEmpty(column)) {
        const { least, most } = column;
        const isFalling = values[position]! > values[stop - 1]!;
        const x = this.x((position + stop - 1) / 2);
        path += `${isBroken ? 'M' : 'L'}${x},${this.y(isFalling ? most : least)}V${this.y(isFalling ? least : most)}`;
      }
      isBroken = isEmpty(column);
    }
    return path;
  }

  /** An SVG path with a circle on each of the first `count` values. */
  dots(values: ArrayLike<number>, count: number, radius: number): string {
    let path = '';
    for (let position = this.page.start; position < Math.min(this.page.end, count); position++) {
      const value = values[position]!;
      if (isValid(value)) path += `M${this.x(position)},${this.y(value) - radius}a${radius},${radius} 0 1 0 0.01,0`;
    }
    return path;
  }
}
