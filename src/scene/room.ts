import type { Extent } from './badges';
import type { Box, Point } from './geometry';

const SQUARE_SIZE = 64;
const SQUARES_A_ROW = 1 << 16;

const boxOf = ({ x, y }: Point, { width, height }: Extent): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

const overlap = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function squaresUnder({ left, top, right, bottom }: Box): number[] {
  const squares: number[] = [];
  for (let row = Math.floor(top / SQUARE_SIZE); row <= bottom / SQUARE_SIZE; row++)
    for (let column = Math.floor(left / SQUARE_SIZE); column <= right / SQUARE_SIZE; column++)
      squares.push(row * SQUARES_A_ROW + column);
  return squares;
}

/**
 * Hands out the room on a board as a map places its labels: greedily, so whoever asks first gets the best place, and
 * nothing is put on anything else. A spatial hash keeps each question to the few boxes that are near.
 */
export class Room {
  private readonly taken = new Map<number, Box[]>();

  take(at: Point, extent: Extent): void {
    const box = boxOf(at, extent);
    for (const square of squaresUnder(box)) {
      const boxes = this.taken.get(square);
      if (boxes) boxes.push(box);
      else this.taken.set(square, [box]);
    }
  }

  /** Takes the first of the places that is free, if any is. */
  find(places: readonly Point[], extent: Extent): Point | undefined {
    const place = places.find((at) => this.isFree(boxOf(at, extent)));
    if (place) this.take(place, extent);
    return place;
  }

  private isFree(box: Box): boolean {
    return squaresUnder(box).every((square) => !this.taken.get(square)?.some((other) => overlap(box, other)));
  }
}
