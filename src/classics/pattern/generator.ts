import type { CheckTime } from '../game';
import type { GridSize } from '../grid';
import type { Random } from '../random';
import { LineLogic } from './deduction';
import { BLACK, GREY, runsAlong, WHITE, type PatternState } from './rules';

const UNDECIDED_SQUARES_PER_CHANGE = 6;

/** Each square is black if the noise around it is above the mean, which gives longer runs than noise alone. */
function blots({ width, height }: GridSize, random: Random): Uint8Array {
  const stride = width + 2;
  const noise: number[] = [];
  while (noise.length < stride * (height + 2)) noise.push(random.fraction() - 0.5);
  const three = (at: number): number => noise[at]! + noise[at + 1]! + noise[at + 2]!;
  const picture = new Uint8Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let at = y * stride; at < y * stride + width; at++, cell++)
      picture[cell] = three(at) + three(at + stride) + three(at + 2 * stride) > 0 ? BLACK : WHITE;
  }
  return picture;
}

/**
 * Generate and repair: draws a random picture, and solves its clues by line logic. Some of the white squares that stay
 * undecided are made black, and it tries again. Black only grows, so this ends. A picture that line logic finishes is the
 * only solution, and needs no guess.
 */
export function generate({ width, height }: GridSize, random: Random, checkTime: CheckTime): PatternState {
  const logic = new LineLogic({ width, height });
  const picture = blots({ width, height }, random);
  const givens = new Uint8Array(picture.length).fill(GREY);
  // A line that is all one colour is too easy, so one of its squares is flipped.
  for (const line of Math.min(width, height) > 2 ? logic.lines : []) {
    if (line.every((cell) => picture[cell] === picture[line[0]!])) picture[random.pick(line)]! ^= BLACK;
  }
  for (;;) {
    const clues = logic.lines.map((line) => runsAlong(picture, line));
    const cells = givens.slice();
    logic.run(clues, cells, []);
    if (!cells.includes(GREY)) return { width, height, clues, givens, cells: givens };
    checkTime();
    const open: number[] = [];
    cells.forEach((colour, cell) => {
      if (colour === GREY && picture[cell] === WHITE) open.push(cell);
    });
    for (let change = 0; change < open.length / UNDECIDED_SQUARES_PER_CHANGE; change++) picture[random.pick(open)] = BLACK;
  }
}
