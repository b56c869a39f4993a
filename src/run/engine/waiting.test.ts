import { describe, expect, test } from 'vitest';
import { tilesText, traceOf } from '../../../test/support/load';

const _ = NaN;
const traced = (inputs, cycles, tiles, others) =>
  traceOf(`format: 2\ntests: [${JSON.stringify({ inputs })}]\n${tilesText(...tiles)}`, cycles, others);

describe('with needsAll', () => {
  const FEEDERS = ['1,-1: { type: in, out: [SW], stream: A }', '-1,0: { type: in, out: [E], stream: B }'];
  const valuesOf = async (fields, A, B) =>
    (await traced({ A, B }, A.length + 1, [...FEEDERS, `0,0: { needsAll: true, ${fields} }`]))['0,0'].slice(1);

  test('a lone operand is lost', async () =>
    expect(await valuesOf('type: minus, in: [NE, W]', [7, _, 5], [_, 1, 2])).toEqual([_, _, 3]));
  test('an unlinked port is never satisfied', async () =>
    expect(await valuesOf('type: max, in: [NE, SE, W]', [1], [2])).toEqual([_]));
  test('an Equal tile is a gate that keeps zeros', async () =>
    expect(await valuesOf('type: equal, in: [NE, W]', [0, 4, 5], [9, _, 0])).toEqual([0, _, 5]));
  test('an ignored zero shuts the gate', async () =>
    expect(await valuesOf('type: equal, in: [NE, W], ignoreZeros: true', [0, 4, 5], [9, 1, 0])).toEqual([_, 4, _]));
  test('what is kept takes in only whole sets', async () =>
    expect(await valuesOf('type: plus, in: [NE, W], keep: true', [1, 50, 3], [2, _, 4])).toEqual([3, _, 10]));
  test('the reset port is not needed, and clears without operands', async () =>
    expect(await valuesOf('type: plus, in: [NE, W], keep: true, resetPort: W', [1, 2, _, 4], [_, _, 0, _])).toEqual([
      1,
      3,
      _,
      4,
    ]));
});

describe('an In tile on demand', () => {
  const ASKER = '-1,0: { type: in, out: [E], stream: B }';
  const ASKED = '0,0: { type: in, in: [W], out: [E], stream: A, onDemand: true }';

  test('waits for any operand, and passes over gaps', async () =>
    expect((await traced({ A: [_, 1, _, _, 2, _], B: [_, 0, _, 5, 5] }, 6, [ASKER, ASKED]))['0,0']).toEqual([_, _, 1, _, 2, _]));

  test('is an ordinary one inside a custom tile', async () => {
    const part = `format: 2\n${tilesText(ASKED, '1,0: { type: out, in: [W], stream: X }')}`;
    const custom = '0,0: { type: custom, in: { W: A }, out: { E: X }, file: p.hexpuzzle }';
    expect((await traced({ B: [4, _, 6] }, 5, [ASKER, custom], { 'p.hexpuzzle': part }))['0,0']).toEqual([_, _, 4, _, 6]);
  });
});
