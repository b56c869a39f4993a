import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/run.mjs';
import { DISK } from '../src/hosts/cli/files';
import { SuiteRun } from '../src/run/engine/suite-run';
import { Library } from '../src/text/format/library';

async function outputsOf(name) {
  const file = path.join(ROOT, 'samples/sandboxes', `${name}.hexpuzzle`);
  const { puzzle } = await new Library(DISK).load(file, fs.readFileSync(file, 'utf8'));
  const suite = new SuiteRun(puzzle, 0);
  suite.advance(Infinity);
  return Object.fromEntries(suite.outputs.map(({ name: stream, values }) => [stream, values]));
}

test('Julia set colours each pixel by how long its point stays near the middle', async () => {
  function colourAt(position) {
    let x = ((position % 72) - 35.5) * 0.044;
    let y = (Math.floor(position / 72) - 23.5) * 0.044;
    let colour = 0;
    for (const shade of [0, 0, 1, 1, 1, 1, 0, 1, 0, 1, 0, 1]) {
      if (x * x + y * y < 4) colour += shade;
      const nextX = x * x - y * y - 0.75;
      y = 2 * x * y + 0.35;
      x = nextX;
    }
    return colour;
  }
  const { Pixel } = await outputsOf('julia-set');
  expect(Pixel).toEqual(Array.from({ length: 72 * 48 }, (_, position) => colourAt(position)));
  expect(new Set(Pixel).size).toBe(8);
});

test('Spring swings after each push, and comes to rest', async () => {
  const { Height } = await outputsOf('spring');
  const peaks = Array.from({ length: 7 }, (_, push) => {
    const swing = Height.slice(72 * push, 72 * (push + 1));
    return Math.round(swing.reduce((peak, height) => (Math.abs(height) > Math.abs(peak) ? height : peak)));
  });
  expect(peaks).toEqual([22, -18, -36, 26, 50, 8, -1]);
});

test('Typewriter types a boat, and counts its keys', async () => {
  const { Page, Typed } = await outputsOf('typewriter');
  const boat = ['       |\\', '       | \\', '       |__\\', '  \\____|_____/', '~~~~~~~~~~~~~~~~~~'].join('\n');
  expect([String.fromCodePoint(...Page), Typed.at(-1)]).toEqual([boat, boat.length]);
});
