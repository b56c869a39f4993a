import { describe, expect, test } from 'vitest';
import { BRIDGE, KNOT } from '../../../test/support/boards';
import { puzzleOf, tilesText } from '../../../test/support/load';
import { atOnce } from '../../base/job';
import { pathName, siteAt } from '../engine/site';
import { Timeline } from '../engine/timeline';
import { exported } from './waves';
import { explain, explainOutput } from './why';

const timelineOf = async (inputs, ...tiles) =>
  new Timeline(await puzzleOf(`tests: [${JSON.stringify({ inputs })}]\n${tilesText(...tiles)}`), 0, 0);
const told = (steps) => steps.map(({ path, cycle, value, text }) => `${pathName(path)} @${cycle} ${value ?? 'NA'}: ${text}`);
const why = (timeline, q, cycle) => told(atOnce(explain(timeline, { site: siteAt(timeline.top, [{ q, r: 0 }]), cycle })));

const ADDER = [
  '0,0: { type: in, out: [E], stream: A }',
  '1,0: { type: plus, in: [W, NE], out: [E] }',
  '2,-1: { type: constant, out: [SW], value: 10, repeat: 1 }',
  '2,0: { type: out, in: [W], stream: X }',
];

test('an output goes back to stream items and constants, and names an operand that was missing', async () => {
  const timeline = await timelineOf({ A: [1, 2] }, ...ADDER);
  atOnce(timeline.head().seek(256));
  const whyOutput = (position) => told(atOnce(explainOutput(timeline, 'X', position)));
  expect(whyOutput(0)).toEqual([
    '2,0 @3 11: Passed on from W.',
    '1,0 @2 11: 10 + 1.',
    '2,-1 @1 10: A constant.',
    '0,0 @1 1: Item 1 of stream A.',
  ]);
  expect(whyOutput(1).slice(1, 3)).toEqual(['1,0 @3 2: Only 2. Nothing came on NE.', '2,-1 @2 NA: It has used its 1 repeat.']);
  expect(whyOutput(2).at(-1)).toMatch(/^0,0 @\d NA: Stream A has ended: it has 2 items/);
});

/** Why the first missing item of X did not come, on a run that has looked ahead as a board's does. */
async function whyNothing(A, X, tiles, limits = '') {
  const tests = `tests: [${JSON.stringify({ inputs: { A }, outputs: { X } })}]\n`;
  const timeline = new Timeline(
    await puzzleOf(limits + tests + tilesText('0,0: { type: in, out: [E], stream: A }', ...tiles)),
    0,
    0,
  );
  atOnce(timeline.head().seek(256));
  const answer = atOnce(explainOutput(timeline, 'X', timeline.run.result.fault.position));
  return typeof answer === 'string' ? answer : told(answer);
}
const FILTER = '1,0: { type: equal, in: [W], out: [E], ignoreZeros: true }';
const OUT = '2,0: { type: out, in: [W], stream: X }';

test('a missing output leads to the zero that was dropped', async () => {
  expect(await whyNothing([1, 2, 0], [1, 2, 0], [FILTER, OUT])).toEqual([
    '2,0 @5 NA: Nothing came on W.',
    '1,0 @4 NA: It ignores zeros.',
    '0,0 @3 0: Item 3 of stream A.',
  ]);
  expect((await whyNothing([0, 1, 0, 0], [1, 0, 0], [FILTER, OUT])).at(-1)).toBe('0,0 @3 0: Item 3 of stream A.');
});

test.each([2, 3, 4, 5])('a missing output leads to the dropped zero through an Out tile of speed %i', async (speed) => {
  const steps = await whyNothing([0], [0], [FILTER, OUT.replace('X', `X, speed: ${speed}`)]);
  expect(steps.slice(1)).toEqual(['1,0 @2 NA: It ignores zeros.', '0,0 @1 0: Item 1 of stream A.']);
});

test('a missing output leads to an overflow, a lone operand, a missing link, or the Out tile that lost it', async () => {
  const sum = '1,0: { type: plus, in: [W], out: [E], keep: true }';
  expect((await whyNothing([1e308, 1e308], [1e308, 1], [sum, OUT]))[1]).toMatch(/^1,0 @3 NA: .* is too large/);
  const less = ['1,0: { type: less-than, in: [W, NE], out: [E] }', '2,-1: { type: constant, out: [SW], value: 5, repeat: 2 }'];
  expect(await whyNothing([7, 7, 7], [1, 1, 1], [...less, OUT])).toContain('2,-1 @3 NA: It has used its 2 repeats.');
  expect((await whyNothing([1], [1], ['1,0: { type: equal, in: [NE], out: [E] }', OUT])).at(-1)).toMatch(/No link leads to NE/);
  expect((await whyNothing([1, 0], [1, 0], ['0,-1: { type: out, stream: X }', FILTER, OUT]))[1]).toBe(
    '1,0 @3 NA: It ignores zeros.',
  );
});

test('where nothing was lost, the stall is explained, or the cycle limit named', async () => {
  expect(await whyNothing([1, 2], [1, 2, 3], [FILTER, OUT])).toEqual([
    '2,0 @6 NA: Nothing came on W.',
    '1,0 @5 NA: Nothing came on W.',
    '0,0 @4 NA: Stream A has ended: it has 2 items.',
  ]);
  expect(await whyNothing([1, 2, 3], [1, 2, 3], [FILTER, OUT], 'limits: { cycles: 4 }\n')).toBe(
    'The test reached its limit of 4 cycles while this stream was still being written.',
  );
});

test('a stream has a further column for each further value of one cycle', async () => {
  const timeline = await timelineOf(
    { A: [1, 2, 3] },
    '0,0: { type: in, out: [E], stream: A }',
    '1,0: { type: out, in: [W], stream: X }',
    '0,1: { type: in, out: [E], stream: A, speed: 2 }',
    '1,1: { type: out, in: [W], stream: X }',
  );
  const pins = [
    { direction: 'in', stream: 'A' },
    { direction: 'out', stream: 'X' },
  ];
  expect(atOnce(exported(timeline, pins, 4, 'csv'))).toBe(
    'cycle,"input A","input2 A","output X","output2 X"\n1,1,,,\n2,2,,1,1\n3,3,2,2,\n4,,,3,2\n',
  );
  expect(atOnce(exported(timeline, pins, 4, 'vcd'))).toContain('$var real 64 3 output2_X $end');
});

test('an NA says that the tile did not fire, has no link, lacks a second operand, or overflowed', async () => {
  const after = (tile) => timelineOf({ A: [1e308, 1e308] }, '0,0: { type: in, out: [E], stream: A }', `1,0: { ${tile} }`);
  const reason = async (tile, cycle) => why(await after(tile), 1, cycle)[0].split('NA: ')[1];
  expect(await reason('type: equal, in: [W], speed: 3', 2)).toBe('It did not fire: at speed 3 it next fires in cycle 4.');
  expect(await reason('type: equal, in: [E]', 2)).toBe('No link leads to E.');
  expect(await reason('type: less-than, in: [W]', 2)).toBe('It needs two operands.');
  expect(await reason('type: plus, in: [W], keep: true', 3)).toBe('1e+308 (kept) + 1e+308 is too large.');
});

test('a history without end is cut short, at a step that can be asked about again', async () => {
  const timeline = await timelineOf(
    {},
    '0,0: { type: constant, out: [E], value: 1 }',
    '1,0: { type: plus, in: [W], keep: true }',
  );
  const steps = why(timeline, 1, 9000);
  expect(steps.length).toBeLessThan(2010);
  expect(steps.at(-1)).toMatch(/^1,0 @\d+ \d+: undefined$/);
});

test('waveforms export as CSV and VCD, with a stream name that stays a name', async () => {
  const stream = '="a" $end';
  const timeline = await timelineOf(
    { [stream]: [1, 2.5] },
    ...ADDER.map((line) => line.replace('stream: A', `stream: '${stream}'`)),
  );
  const pins = [{ direction: 'in', stream }, { path: [{ q: 2, r: -1 }] }, { direction: 'out', stream: 'X' }];
  expect(atOnce(exported(timeline, pins, 3, 'csv'))).toBe(
    'cycle,"input =""a"" $end","constant 2,-1","output X"\n1,1,10,\n2,2.5,,\n3,,,11\n',
  );
  const dump = atOnce(exported(timeline, pins, 3, 'vcd'));
  expect(dump.match(/^\$var.*/gm).map((line) => line.split(' ').slice(4))).toEqual([
    ['input__3d__22_a_22__20__24_end', '$end'],
    ['constant_q2_rm1', '$end'],
    ['output_X', '$end'],
  ]);
  expect(dump).toContain('#2\nr2.5 0\nrnan 1\n#3\nrnan 0\nr11 2\n');
});

test('an explanation goes through a slow custom tile, to the value that its port held', async () => {
  const part = tilesText('0,0: { type: in, out: [E], stream: I }', '1,0: { type: out, in: [W], stream: O }');
  const text = tilesText(
    '0,0: { type: constant, out: [E], value: 7, repeat: 1 }',
    '1,0: { type: custom, in: { W: I }, out: { E: O }, file: part.hexpuzzle, speed: 3 }',
  );
  expect(why(new Timeline(await puzzleOf(`format: 2\n${text}`, { 'part.hexpuzzle': part }), 0, 0), 1, 7)).toEqual([
    '1,0 @7 7: Made by the board inside.',
    '1,0/1,0 @7 7: Passed on from W.',
    "1,0/0,0 @4 7: From the custom tile's W.",
    '0,0 @1 7: A constant.',
  ]);
});

describe('in format 2', () => {
  /** Explains the first fault of X. */
  async function whyFailed(inputs, X, ...tiles) {
    const head = `format: 2\nlimits: { strict: true }\ntests: [${JSON.stringify({ inputs, outputs: { X } })}]\n`;
    const timeline = new Timeline(await puzzleOf(head + tilesText(...tiles)), 0, 0);
    atOnce(timeline.head().seek(256));
    return told(atOnce(explainOutput(timeline, 'X', timeline.run.result.fault.position)));
  }
  const IN = '0,0: { type: in, out: [E], stream: A }';
  const ADD_TEN = [
    '2,-1: { type: constant, out: [SW], value: 10 }',
    '1,0: { type: plus, in: [NE, W], out: [E], needsAll: true }',
    OUT,
  ];
  const asked = (ports) => `0,0: { type: in, in: [${ports}], out: [E], stream: A, onDemand: true }`;
  const ONCE = '-1,0: { type: constant, out: [E], repeat: 1 }';

  test('a value beyond the end of a stream is one too many', async () => {
    expect((await whyFailed({ A: [1, 2] }, [11], IN, ...ADD_TEN))[0]).toBe(
      '2,0 @4 12: One too many: stream X must end after 1 value. Passed on from W.',
    );
    expect((await whyFailed({ A: [1] }, [], IN, ...ADD_TEN))[0]).toContain('One too many: stream X must stay silent.');
  });

  test('a missing output leads to the operand that came alone, past a tile that only waits', async () => {
    const steps = await whyFailed(
      { A: [1], B: ['NA', 2] },
      [13],
      '-1,0: { type: in, out: [E], stream: A }',
      '1,-1: { type: in, out: [SW], stream: B }',
      '0,0: { type: plus, in: [NE, W], out: [E], needsAll: true }',
      ...ADD_TEN,
    );
    expect(steps).toContain('0,0 @2 NA: It needs an operand on every in port at once. Nothing came on NE.');
  });

  test.each([
    ['in: [SE, W], needsAll: true', 'It needs an operand on every in port at once. No link leads to SE.'],
    [
      'in: [W], needsAll: true, ignoreZeros: true',
      'It needs an operand on every in port at once. A zero came on W. It ignores zeros.',
    ],
  ])('a gate with %s says why it is shut', async (fields, text) =>
    expect(await whyFailed({ A: [0] }, [0], IN, `1,0: { type: equal, out: [E], ${fields} }`, OUT)).toContain(
      `1,0 @2 NA: ${text}`,
    ),
  );

  test('a missing output leads to the In tile that was not asked', async () => {
    expect((await whyFailed({ A: [1, 'NA', 2] }, [11, 12], ONCE, asked('W'), ...ADD_TEN)).join('\n')).toMatch(
      /0,0 @\d NA: It was not asked for item 3 of stream A. Nothing came on W./,
    );
    expect((await whyFailed({ A: [1] }, [11], asked(''), ...ADD_TEN)).at(-1)).toMatch(
      /not asked for item 1 of stream A. It has no in port./,
    );
  });

  test('a lone operand is found though the board stalls before its gap reaches the Out tile', async () => {
    const wire = [2, 3, 4, 5, 6, 7].map((q) => `${q},0: { type: equal, in: [W], out: [E] }`);
    const gate = '1,0: { type: equal, in: [SE, W], out: [E], needsAll: true }';
    expect((await whyFailed({ A: [1] }, [1], IN, gate, ...wire, '8,0: { type: out, in: [W], stream: X }')).at(-1)).toBe(
      '0,0 @1 1: Item 1 of stream A.',
    );
  });

  test('an item names its request', async () =>
    expect((await whyFailed({ A: ['NA', 1] }, [5], ONCE, asked('W'), ...ADD_TEN)).slice(-2)).toEqual([
      '0,0 @2 1: Item 2 of stream A, asked for on W.',
      '-1,0 @1 0: A constant.',
    ]));
});

describe('a run of wire', () => {
  async function whyX(text, part = BRIDGE) {
    const timeline = new Timeline(await puzzleOf(`format: 2\n${text}`, { 'part.hexpuzzle': part }), 0, 0);
    atOnce(timeline.head().seek(20));
    return atOnce(explainOutput(timeline, 'X', 0));
  }

  test('is one step, through forks and crossings, and keeps its links to light', async () => {
    const steps = await whyX(KNOT);
    expect(told(steps)).toEqual([
      '-1,1 @10 7: Passed on from NE.',
      '0,0 @9 7: Carried along 8 cycles of wire.',
      '-2,0 @1 7: Item 1 of stream A.',
    ]);
    const onBoard = steps[1].wire.filter(({ path }) => path.length === 1).map(({ path }) => pathName(path));
    expect(onBoard).toEqual(['0,0', '1,-1', '1,0', '0,0', '-1,0']);
  });

  test('ends at a label, and at a tile or a part that does more', async () => {
    const labelled = told(await whyX(KNOT.replace('out: [NW]', 'out: [NW], label: turn')));
    expect(labelled.slice(1, 3)).toEqual([
      '0,0 @9 7: Carried along 4 cycles of wire.',
      '1,0 @5 7: Carried along 4 cycles of wire.',
    ]);
    expect(told(await whyX(KNOT.replace('out: [NW]', 'out: [NW], ignoreZeros: true')))).toContain('1,0 @5 7: Passed on from W.');
    expect(told(await whyX(KNOT, BRIDGE.replace('plus,', 'plus, keep: true,')))).toContain('0,0 @9 7: Made by the board inside.');
  });
});
