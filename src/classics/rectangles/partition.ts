import { areaOf, cellAt, cellsIn, filled, range, type Box, type GridSize } from '../grid';
import type { Random } from '../random';

const FREE = -1;
const LONGEST_SIDE = 14;

/** The strip of squares along one side of a box, outside it. */
function stripBeside({ left, top, right, bottom }: Box, side: number): Box {
  if (side === 0) return { left: left - 1, top, right: left, bottom };
  if (side === 1) return { left, top: top - 1, right, bottom: top };
  return side === 2 ? { left: right, top, right: right + 1, bottom } : { left, top: bottom, right, bottom: bottom + 1 };
}

const union = (one: Box, other: Box): Box => ({
  left: Math.min(one.left, other.left),
  top: Math.min(one.top, other.top),
  right: Math.max(one.right, other.right),
  bottom: Math.max(one.bottom, other.bottom),
});

/** Cuts a grid into random rectangles. None is a single square, unless the grid is too small for two others. */
export function partition(size: GridSize, random: Random): Box[] {
  const { width, height } = size;
  const owners = filled(width * height, FREE);
  const boxes: (Box | undefined)[] = [];
  const add = (box: Box): void => {
    if (areaOf(box) === 0) return;
    for (const cell of cellsIn(size, box)) owners[cell] = boxes.length;
    boxes.push(box);
  };
  const isFree = (box: Box): boolean =>
    box.left >= 0 &&
    box.top >= 0 &&
    box.right <= width &&
    box.bottom <= height &&
    cellsIn(size, box).every((cell) => owners[cell] === FREE);

  const isTiny = owners.length < 4;
  const largest = isTiny ? 1 : Math.max(2, owners.length / 6);
  const longest = Math.min(LONGEST_SIDE, Math.max(width, height));
  for (const cell of random.shuffle(range(owners.length))) {
    if (owners[cell] !== FREE) continue;
    const left = cell % width;
    const top = Math.floor(cell / width);
    let box: Box = { left, top, right: left + 1, bottom: top + 1 };
    // A leaning to one direction makes long rectangles as well as square ones.
    const leaning = random.fraction();
    for (let tries = 2 + random.below(longest); tries > 0; tries--) {
      const strip = stripBeside(box, (random.fraction() < leaning ? 0 : 1) + 2 * random.below(2));
      if (areaOf(box) + areaOf(strip) <= largest && isFree(strip)) box = union(box, strip);
    }
    add(box);
  }

  // A single square is joined to the row or column of a neighbouring rectangle that it is in line with. The rest of that
  // rectangle becomes up to two new ones, which this loop reaches later if they are single squares.
  for (let index = 0; index < boxes.length && !isTiny; index++) {
    const single = boxes[index];
    if (!single || areaOf(single) > 1) continue;
    const side = random.below(4);
    const { left, top } = stripBeside(single, side);
    const cell = cellAt(size, left, top);
    if (cell === undefined) {
      index--;
      continue;
    }
    const other = boxes[owners[cell]!]!;
    boxes[index] = boxes[owners[cell]!] = undefined;
    const pieces =
      side % 2 === 0
        ? [union(single, { ...other, top, bottom: top + 1 }), { ...other, bottom: top }, { ...other, top: top + 1 }]
        : [union(single, { ...other, left, right: left + 1 }), { ...other, right: left }, { ...other, left: left + 1 }];
    pieces.forEach(add);
  }
  return boxes.filter((box) => box !== undefined);
}
