// The moves of Sixteen and Netslide: a whole row or column goes round by one cell.
import { GameError, type ParamField } from '../game';
import { range, wrapAround, type GridSize } from '../grid';
import { readMove } from '../notation';
import type { Random } from '../random';

export interface Torus extends GridSize {
  /** The middle row and the middle column cannot be slid. */
  readonly fixedCentre: boolean;
}

export interface Slide {
  readonly isRow: boolean;
  readonly line: number;
  /** Positive to the right or down. A move is 1 or -1. */
  readonly by: number;
}

export const SHUFFLE_SUFFIX = String.raw`(?:m(\d+))?`;
export const SHUFFLE_FIELD: ParamField = { key: 'shuffles', label: 'Shuffling moves (0 for a full shuffle)' };

export function readShuffles(text = '0'): number {
  if (Number(text) > 10_000) throw new GameError('There can be at most 10,000 shuffling moves.');
  return Number(text);
}

export const writeShuffles = (shuffles: number): string => (shuffles ? `m${shuffles}` : '');

export const lineLength = ({ width, height }: GridSize, isRow: boolean): number => (isRow ? width : height);

export function canSlide(torus: Torus, isRow: boolean, line: number): boolean {
  const lines = lineLength(torus, !isRow);
  return line >= 0 && line < lines && !(torus.fixedCentre && line === lines >> 1);
}

export const allSlides = (torus: Torus): Slide[] =>
  [true, false].flatMap((isRow) =>
    range(lineLength(torus, !isRow))
      .filter((line) => canSlide(torus, isRow, line))
      .flatMap((line) => [1, -1].map((by) => ({ isRow, line, by }))),
  );

export const writeSlide = ({ isRow, line, by }: Slide): string =>
  `${isRow ? (by > 0 ? 'right' : 'left') : by > 0 ? 'down' : 'up'} ${line}`;

export function readSlide(torus: Torus, move: string): Slide | undefined {
  const [verb, line = -1] = readMove(move, { left: 1, right: 1, up: 1, down: 1 });
  const isRow = verb === 'left' || verb === 'right';
  return canSlide(torus, isRow, line) ? { isRow, line, by: verb === 'right' || verb === 'down' ? 1 : -1 } : undefined;
}

/** In place, by one cell. */
export function shift({ width, height }: GridSize, cells: number[] | Uint8Array, { isRow, line, by }: Slide): void {
  const first = isRow ? line * width : line;
  const last = isRow ? first + width - 1 : first + (height - 1) * width;
  const step = (isRow ? 1 : width) * by;
  const end = by > 0 ? first : last;
  let cell = by > 0 ? last : first;
  const carried = cells[cell]!;
  for (; cell !== end; cell -= step) cells[cell] = cells[cell - step]!;
  cells[end] = carried;
}

export function afterSlides(size: GridSize, cells: readonly number[], slides: readonly Slide[]): number[] {
  const result = [...cells];
  for (const slide of slides) shift(size, result, slide);
  return result;
}

/** Joins slides of one line that follow each other, and writes each as single steps, the shorter way round. */
export function simplified(size: GridSize, slides: readonly Slide[]): Slide[] {
  const joined: Slide[] = [];
  for (const slide of slides) {
    const last = joined.at(-1);
    const total = slide.by + (last?.isRow === slide.isRow && last.line === slide.line ? joined.pop()!.by : 0);
    const length = lineLength(size, slide.isRow);
    const by = wrapAround(total, length);
    if (by) joined.push({ ...slide, by: by > length / 2 ? by - length : by });
  }
  return joined.flatMap((slide) => range(Math.abs(slide.by)).map(() => ({ ...slide, by: Math.sign(slide.by) })));
}

/** Makes `count` random moves, none of which undoes the one before, and starts again if they happen to leave it solved. */
export function scrambled(
  torus: Torus,
  cells: readonly number[],
  count: number,
  random: Random,
  isSolved: (cells: number[]) => boolean,
): number[] {
  const choices = allSlides(torus);
  for (let attempt = 0; ; attempt++) {
    const slides: Slide[] = [];
    // On a tiny grid, every sequence of some lengths comes back to the start.
    while (slides.length < count + (attempt >> 6)) {
      const slide = random.pick(choices);
      const run = slides.length - 1 - slides.findLastIndex(({ isRow, line }) => isRow !== slide.isRow || line !== slide.line);
      if (run === 0 || (slides.at(-1)?.by === slide.by && 2 * (run + 1) <= lineLength(torus, slide.isRow))) slides.push(slide);
    }
    const result = afterSlides(torus, cells, slides);
    if (!isSolved(result)) return result;
  }
}
