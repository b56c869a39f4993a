import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { characterName, glyphOf } from './characters';
import { extremesOf } from './extremes';
import { positionAfterKey } from './pages';
import { COLOURS, fillPixels, pixelSize, rowsOf, UNLIT } from './picture';
import { PlotScale, rangeOf } from './plot';
import { inputTrack, outputTrack } from './track';

const written = (values, expected, count = values.length) => outputTrack('X', { values, count }, expected, false);

describe('a plot', () => {
  test('finds the extremes of any stretch of a stream that grows', () =>
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(400), fc.nat(900), fc.nat(900)), { maxLength: 5 }), (steps) => {
        const values = [];
        for (const [more, start, end] of steps) {
          for (let added = 0; added < more; added++) values.push(added % 7 === 0 ? NaN : Math.sin(values.length * more));
          const valid = values.slice(start, end).filter((value) => !Number.isNaN(value));
          expect(extremesOf(values, start, end)).toEqual({ least: Math.min(...valid), most: Math.max(...valid) });
        }
      }),
    ));

  test('breaks at a gap, and spans the greatest values', () => {
    const page = { start: 0, end: 4 };
    const values = [-1.7e308, 0, NaN, 1.7e308];
    const scale = new PlotScale(page, rangeOf(inputTrack('A', values, 0), page), 40, 10);
    expect(scale.line(values, 4)).toBe('M5,10V10L15,5V5M35,0V0');
    expect([-3, 12, 99].map((x) => scale.positionAt(x))).toEqual([0, 1, 3]);
  });

  test('keeps one spike among 100,000 values, with a point for each column of pixels', () => {
    const page = { start: 0, end: 100_000 };
    const values = Array.from({ length: page.end }, (_, position) => Number(position === 61_234));
    const points = new PlotScale(page, rangeOf(written(values), page), 200, 10).line(values, page.end).split('L');
    expect([points.length, points.filter((point) => point.endsWith('V0'))]).toEqual([200, ['122.5,10V0']]);
  });

  test.each([
    [[1, 12], [1, 9], { least: 1, most: 12 }],
    [[1, 1e9], [1, 9], { least: 1, most: 9 }],
    [[5, -70], [5, 5], { least: -70, most: 5 }],
    [[3], [], { least: 3, most: 3 }],
    [[], [], undefined],
  ])('of %j, where %j is expected, spans %j', (values, expected, range) =>
    expect(rangeOf(written(values, expected), { start: 0, end: 2 })).toEqual(range),
  );
});

describe('a picture', () => {
  test('tells colours, other values, gaps and awaited pixels apart', () => {
    const bytes = new Uint8ClampedArray(4 * 7);
    fillPixels(bytes, written([0, 7, 8, 1.5, NaN, 3], [0, 0, 0, 0, 0, 7], 5), { start: 0, end: 7 }, true);
    const pixels = Array.from({ length: 7 }, (_, index) => [...bytes.slice(4 * index, 4 * index + 3)]);
    expect(pixels).toEqual([COLOURS[0].rgb, COLOURS[7].rgb, [138, 138, 138], [138, 138, 138], UNLIT, [107, 109, 116], UNLIT]);
  });

  test('has colours that each are clearly brighter than the last', () => {
    const light = COLOURS.map(({ rgb }) =>
      rgb.reduce((sum, part, index) => sum + [0.2126, 0.7152, 0.0722][index] * (part / 255) ** 2.2, 0.05),
    );
    expect(Math.min(...light.slice(1).map((own, index) => own / light[index]))).toBeGreaterThan(1.25);
  });

  test('is as tall as is expected or can be foreseen, and no taller than a page', () => {
    const zeros = (count) => Array(count).fill(0);
    const rows = [
      rowsOf(written([], zeros(33)), 16, 1000),
      rowsOf(written([]), 16, 10_000),
      rowsOf(written([]), 16, 70),
      rowsOf(written(zeros(300), undefined, 2), 16, 10_000),
      rowsOf(written(zeros(5000)), 16, 10_000),
    ];
    expect(rows).toEqual([3, 16, 4, 19, 64]);
  });

  test('fits its room, in whole pixels of the screen unless they are tiny', () => {
    const room = { width: 230, height: 100 };
    expect([pixelSize(30, 10, room, 1), pixelSize(30, 10, room, 2), pixelSize(460, 10, room, 1)]).toEqual([7, 7.5, 0.5]);
  });
});

test.each([
  [65, 'A', '“A”'],
  [32, ' ', 'space'],
  [10, '↵', 'new line'],
  [0, '␀', 'U+0000'],
  [27, '␛', 'U+001B'],
  [0x85, '▯', 'U+0085'],
  [0x202e, '▯', 'U+202E'],
  [0x301, '◌\u0301', '“\u2068◌\u0301\u2069”'],
  [0x1f600, '😀', '“\u2068😀\u2069”'],
  ...[-1, 65.5, 0xd800, 0x110000, 1e300].map((value) => [value, '\uFFFD', 'no character']),
])('in text, %d is shown as %s', (value, text, name) =>
  expect([glyphOf(value).text, characterName(value)]).toEqual([text, name]),
);

test('keys move the cursor by places, rows and pages, and keep it on the stream', () => {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End', 'a'];
  const from = (position) => keys.map((key) => positionAfterKey(key, position, { length: 30, rowLength: 4, pageLength: 16 }));
  expect(from(2)).toEqual([1, 3, 2, 6, 0, 18, 0, 29, undefined]);
  expect(from(29)).toEqual([28, 29, 25, 29, 13, 29, 0, 29, undefined]);
});
