import { expect, test } from 'vitest';
import { readFile } from './file';

const BODIES = [
  '{ type: plus, in: [W, NW], out: [E], keep: true, resetPort: W }',
  '{ type: min, in: [W], needsAll: true, label: "rising?" }',
  '{ type: custom, in: { W: A }, file: part.hexpuzzle, set: { gain: 3 } }',
  '{ type: plus, in: [W, X], speed: 0 }',
  '{ type: pluss }',
  '{type: equal,in: [w]}',
];

/** A comment on a tile's own line sends it through the YAML library. Both endings leave all offsets the same. */
function readingWith(ending) {
  const lines = (r) => [...BODIES, ...BODIES].map((body, q) => `  ${q},${r}: ${body}${ending}`).join('');
  const { fixed, tiles, problems, newerKeys } = readFile(`fixed:\n${lines(0)}tiles:\n${lines(1)}`);
  const sources = [...fixed, ...tiles].map(({ q, r, tile, fields, ports, settings }) => ({
    q,
    r,
    tile,
    fields,
    ports,
    settings,
  }));
  return { sources, problems, newerKeys };
}

test('a tile that has been read before has the meaning, the places and the problems of one that is read afresh', () => {
  const known = readingWith('\n#\n');
  expect(known).toEqual(readingWith(' #\n'));
  expect(new Set(known.problems.map(({ code }) => code))).toEqual(
    new Set(['needs-format', 'bad-port', 'bad-value', 'unknown-type']),
  );
});
