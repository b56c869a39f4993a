import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt } from './geometry';
import { Picture } from './picture';

const VIEW = { left: -100, top: -100, right: 220, bottom: 220 };
const point = fc.record({ x: fc.integer({ min: -90, max: 210 }), y: fc.integer({ min: -90, max: 210 }) });
const mark = fc.record({
  kind: fc.constantFrom('circle', 'hexagons', 'line', 'polygon', 'text'),
  at: point,
  size: fc.nat(9),
  ink: fc.constantFrom('text', 'live'),
});

function pictureOf(marks) {
  const picture = new Picture(VIEW, 1);
  for (const { kind, at, size, ink } of marks) {
    const shapes = {
      circle: [at, size],
      // Nearer the origin, so that the cell's centre is in view too.
      hexagons: [[cellAt({ x: at.x / 2, y: at.y / 2 })], size],
      line: [at, { x: at.x + size, y: at.y }],
      polygon: [[{ x: 1, y: 1 }], at, size],
    };
    if (kind === 'text') picture.text(String(size), at, { ink, size: 9, maxWidth: 9 });
    else picture.shapes({ stroke: ink }, (pen) => pen[kind](...shapes[kind]));
  }
  return picture;
}

function shapesPainted(picture, box) {
  let count = 0;
  const pen = {
    circle: () => count++,
    hexagons: (cells) => (count += cells.length),
    line: () => count++,
    polygon: () => count++,
  };
  picture.paint({ shapes: (_, draw) => draw(pen), text: () => count++ }, box);
  return count;
}

test('a picture differs from another just around the mark that was added', () =>
  fc.assert(
    fc.property(fc.array(mark), mark, fc.nat(), (marks, extra, place) => {
      const [before, after] = [pictureOf(marks), pictureOf(marks.toSpliced(place % (marks.length + 1), 0, extra))];
      expect(before.changeBetween(before.fingerprints(), pictureOf(marks).fingerprints())).toBeUndefined();
      const box = after.changeBetween(before.fingerprints(), after.fingerprints());
      expect(shapesPainted(after, box)).toBe(shapesPainted(before, box) + 1);
      expect(Math.max(box.right - box.left, box.bottom - box.top)).toBeLessThanOrEqual(40);
    }),
  ));

test('a mark that only changes its look is painted again', () =>
  fc.assert(
    fc.property(mark, fc.boolean(), (old, inks) => {
      const now = inks ? { ...old, ink: 'error' } : { ...old, size: old.size + 1 };
      expect(pictureOf([now]).fingerprints()).not.toEqual(pictureOf([old]).fingerprints());
    }),
  ));
