import { expect, test } from 'vitest';
import { problemsIn } from '../../../../test/support/load';

test.each([
  ['no port', ['0,0: { type: in, stream: A }'], 1],
  ['only a port the wrong way', ['0,0: { type: out, out: [E], stream: X }'], 1],
  ['a port off the board', ['1,0: { type: in, out: [E], stream: A }'], 1],
  ['a port to a hole', ['0,0: { type: out, in: [SE], stream: X }'], 1],
  ['a port to a closed fixed tile', ['0,0: { type: in, out: [E], stream: A }', '1,0: { type: min }'], 1],
  ['a link to a fixed tile', ['0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }'], 0],
  ['one free port of two', ['1,0: { type: in, out: [E, W], stream: A }'], 0],
])('a fixed stream tile with %s', async (_, lines, warnings) => {
  const text = `board: { radius: 1, holes: ["0,1"] }\nfixed:\n${lines.map((line) => `  ${line}\n`).join('')}`;
  const codes = (await problemsIn(text, {}, 'warning')).map(([code]) => code);
  expect(codes).toEqual(Array(warnings).fill('unusable-stream'));
});
