import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, cells, wire } from '../../../test/support/gestures';
import { CROSSING, PARTS } from '../../../test/support/layouts';
import { filesOf, load, runAll, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { cellId, cellName, neighbour, PORTS, sameCell, spiral } from '../../model/board/hex';
import { editableOf, planEdit } from '../../text/format/edit/board-edits';
import { partView } from '../parts/shelf';
import { balance } from './balance';
import { route } from './route';

const routed = async (text, ends, cycles) =>
  route({ editable: editableOf(await load(text)), marked: [] }, ...cells(ends), cycles);
const PAIR = tilesText('-2,0: { type: in, stream: A }', '2,0: { type: out, stream: X }');

describe('route', () => {
  /** The length of every path, by trying them all. */
  function allLengths(editable, cell, to, taken = [], lengths = new Set()) {
    for (const next of PORTS.map((port) => neighbour(cell, port))) {
      if (sameCell(next, to)) lengths.add(taken.length + 1);
      else if (editable.isOnBoard(next) && !editable.grid.has(cellId(next)) && !taken.includes(cellId(next)))
        allLengths(editable, next, to, [...taken, cellId(next)], lengths);
    }
    return lengths;
  }

  test('finds a wire of a length exactly when there is one, and the engine agrees on its delay', async () => {
    const inner = [...spiral({ q: 0, r: 0 }, 2)].map(cellName).filter((name) => !/^-?2,0$/.test(name));
    const property = fc.asyncProperty(
      fc.subarray(inner, { minLength: 4, maxLength: 8 }),
      fc.option(fc.integer({ min: 1, max: 13 }), { nil: undefined, freq: 4 }),
      async (holes, cycles) => {
        const tests = 'tests: [{ inputs: { A: [5] }, outputs: { X: [5] } }]';
        const text = `board: { radius: 2, holes: ${JSON.stringify(holes)} }\n${tests}\n${PAIR}`;
        const lengths = allLengths(editableOf(await load(text)), ...cells('-2,0 2,0'));
        const wanted = cycles ?? Math.min(...lengths);
        const { path } = await routed(text, '-2,0 2,0', cycles);
        expect(!!path).toBe(lengths.has(wanted));
        if (path) expect((await runAll(await after(text, { kind: 'wire', path }))).score.cycles).toBe(wanted + 1);
      },
    );
    await fc.assert(property, { numRuns: 60 });
  });

  test('lays the longest wire, and goes far on a board with no edge', async () => {
    const { path } = await routed(PAIR, '-2,0 2,0', 999);
    expect(new Set(path.map(cellId)).size).toBe(1000);
    expect((await routed(tilesText('0,0: { type: plus }', '900,900: { type: plus }'), '0,0 900,900')).path).toHaveLength(1801);
  });

  test('goes round to the port of a fixed tile', async () => {
    const text = `fixed:\n  1,0: { type: out, in: [E], stream: X }\n${tilesText('0,0: { type: constant }')}`;
    expect((await routed(text, '0,0 1,0')).path.slice(-2)).toEqual(cells('2,0 1,0'));
  });

  const wall = JSON.stringify([...spiral({ q: 2, r: 0 }, 1)].slice(1).map(cellName));
  test.each([
    ['', 3, 'The shortest way takes 4 cycles.'],
    ['', 1000, 'A wire is laid at most 999 cycles long.'],
    ['board: { radius: 2 }', 19, 'No room was found for a wire of exactly 19 cycles.'],
    [`board: { holes: ${wall} }`, undefined, 'block every way'],
    ['limits: { tiles: { in: 1, out: 1, equal: 3 } }', 5, 'takes 4 Equal tiles. This puzzle allows only 3 Equal tiles.'],
    ['limits: { ports: { out: 0 } }', undefined, 'There is no out port to spare on the In tile on -2,0.'],
  ])('says why there is no way: %s %s', async (rules, cycles, reason) => {
    expect((await routed(`${rules}\n${PAIR}`, '-2,0 2,0', cycles)).refusal).toMatch(reason);
  });
});

describe('a route across a wire', () => {
  const TESTS = 'tests: [{ inputs: { A: [1, 2], B: [3, 4] }, outputs: { X: [1, 2], Y: [3, 4] } }]';
  const ENDS = `fixed:
  0,-2: { type: in, out: [SE, SW], stream: B }
  0,2: { type: out, in: [NE, NW], stream: Y }
  -2,0: { type: in, out: [E], stream: A }
  2,0: { type: out, in: [W], stream: X }`;
  const STRAIGHT = '0,-2 0,-1 0,0 0,1 0,2';
  const BENT = '0,-2 0,-1 1,-1 0,0 0,1 0,2';

  async function crossed(wirePath, rules = '', cycles = undefined) {
    const text = await after(`board: { radius: 2 }\n${rules}\n${TESTS}\n${ENDS}\n`, wire(wirePath));
    const loaded = await load(text);
    const part = partView('crossing.hexpuzzle', await load(CROSSING));
    const found = route({ editable: editableOf(loaded), marked: [] }, ...cells('-2,0 2,0'), cycles, part);
    if ('refusal' in found) return found;
    const { result } = await planEdit(loaded, found.intent, filesOf(PARTS));
    return { ...found, text: result.text, ...(await runAll(result.text, PARTS)) };
  }

  test('says what it costs, and takes the added cycle out of the crossed wire', async () => {
    const { cycles, remarks, warnings, score } = await crossed(BENT);
    expect([cycles, warnings]).toEqual([5, []]);
    expect(remarks).toEqual(['1 crossing of 5 tiles', '5 tiles more in all', 'the crossed wire keeps its delay']);
    expect(score).toMatchObject({ cycles: 7, tiles: 9 });
  });

  test('warns where the crossed wire has no cycle to spare', async () => {
    const { warnings, status } = await crossed(STRAIGHT, '', 6);
    expect([status, warnings]).toEqual(['pass', [expect.stringMatching(/crosses on .* takes 1 cycle more/)]]);
  });

  test('needs custom tiles, and room in the limits for what is inside', async () => {
    expect((await crossed(STRAIGHT, 'limits: { tiles: { equal: 20 } }')).refusal).toMatch('block every way');
    expect((await crossed(STRAIGHT, 'limits: { tiles: { equal: 6, custom: 1 } }')).refusal).toBe(
      'This way takes 1 crossing of 5 tiles. This puzzle allows only 6 Equal tiles.',
    );
  });
});

describe('balance', () => {
  const SKEWED = `tests: [{ inputs: { A: [9, 7, 1], B: [1, 2, 3] }, outputs: { X: [8, 5, -2] } }]\n${tilesText(
    '1,-1: { type: in, out: [SW], stream: A }',
    '-4,0: { type: in, out: [E], stream: B }',
    ...[-3, -2, -1].map((q) => `${q},0: { type: equal, in: [W], out: [E] }`),
    '0,0: { type: minus, in: [NE, W], out: [SW] }',
    '-1,1: { type: out, in: [NE], stream: X }',
  )}`;
  async function balanced(text, cell = '0,0') {
    const loaded = await load(text);
    return atOnce(balance(loaded.puzzle.board, editableOf(loaded), cells(cell)[0]));
  }

  test('delays the early operand, which stays the first, and leaves no loose port', async () => {
    expect((await runAll(SKEWED)).status).toBe('fail');
    const { intent, label } = await balanced(SKEWED);
    expect(label).toBe('Delay NE by 3 cycles · 3 tiles more');
    const text = await after(SKEWED, intent);
    expect((await runAll(text)).score.tiles).toBe(10);
    expect((await load(text)).problems).toEqual([]);
    expect((await balanced(text)).refusal).toMatch('together already');
  });

  test('says why it cannot', async () => {
    expect((await balanced(`limits: { total: 9 }\n${SKEWED}`)).refusal).toBe(
      'Balancing takes 3 more Equal tiles. This puzzle allows only 9 tiles in all.',
    );
    expect((await balanced(SKEWED.replace('tiles:', 'fixed:'))).refusal).toBe('No room was found to delay NE by 3 cycles.');
    expect((await balanced(SKEWED, '-1,0')).refusal).toMatch('nothing to balance');
    const loop = tilesText(
      '-1,0: { type: in, out: [E], stream: A }',
      '0,0: { type: plus, in: [SE, W], out: [E] }',
      '1,0: { type: equal, in: [W], out: [SW] }',
      '0,1: { type: equal, in: [NE], out: [NW] }',
    );
    expect((await balanced(loop)).refusal).toMatch('round a loop');
  });
});

describe('tiles that wait', () => {
  const to = (fields) => routed(`format: 2\n${tilesText('-2,0: { type: constant }', `2,0: { ${fields} }`)}`, '-2,0 2,0');

  test('an In tile takes a route only on demand', async () => {
    expect((await to('type: in, stream: A')).refusal).toContain('unless it is on demand');
    expect((await to('type: in, stream: A, onDemand: true')).path).toHaveLength(5);
  });

  test('a route takes the open port that a tile needs, though a closed one is nearer', async () =>
    expect(cellName((await to('type: plus, in: [E], needsAll: true')).path.at(-2))).toBe('3,0'));
});
