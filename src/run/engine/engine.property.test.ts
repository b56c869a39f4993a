import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { board, boardText, inputs, isWritable, number } from '../../../test/support/arbitrary-boards';
import { puzzleOf } from '../../../test/support/load';
import { NaiveBoard, naiveTest } from '../../../test/support/naive-engine';
import { Machine } from './machine';
import { valuesOf } from './site';
import { TestRun } from './test-run';
import { trace } from './trace';

const asNaive = (values) => Array.from(values, (value) => (Number.isNaN(value) ? null : value));

const byName = (outputs) => Object.fromEntries(outputs.map(({ name, values }) => [name, values]));

/** Short ones make even a small board pass values from function to function. */
const functionLength = fc.constantFrom(1, 150, 600, undefined);

function build(tiles, rest) {
  const parts = {};
  return puzzleOf(boardText(tiles, rest, parts), parts);
}

test('retimed, the engine gives the verdict, cycle and outputs of the naive one, in test after test', async () => {
  const tunings = fc.record({ compileAfter: fc.nat(12), functionLength, outputsOnly: fc.constant(true) });
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      board(1),
      inputs,
      tunings,
      fc.nat(90),
      fc.integer({ min: 1, max: 50 }),
      fc.boolean(),
      async (tiles, streams, tuning, length, slice, strict) => {
        const X = naiveTest(tiles, { inputs: streams, outputs: {} }, 200).outputs.X.slice(0, length);
        const listed = { inputs: streams, outputs: { X: length > 70 ? [...X, 1] : X } };
        fc.pre(X.every(isWritable));
        const puzzle = await build(tiles, { limits: { cycles: 150, strict }, tests: [listed, { outputs: { Y: [] } }] });
        const machine = new Machine(puzzle.board, 0, tuning);
        const { values: _values, ...expected } = naiveTest(tiles, listed, 150, strict);
        for (let round = 0; round < 2; round++) {
          const run = new TestRun(machine, puzzle.tests.at(0), 150);
          while (!run.advance(slice));
          const { verdict, cycles, stalledAt } = run.result;
          expect({ verdict, cycles, outputs: byName(run.outputs) }).toEqual(expected);
          if (machine.isRetimed) seen.add(verdict).add(stalledAt === undefined ? 'ran' : 'stalled');
        }
      },
    ),
  );
  expect([...seen]).toEqual(expect.arrayContaining(['done', 'pass', 'ran', 'stalled', 'timeout']));
});

describe.each([
  ['interpreted', fc.constant({ compileAfter: Infinity })],
  ['compiled', fc.record({ compileAfter: fc.nat(35), functionLength })],
])('%s, the engine agrees with the naive one', (_path, tunings) => {
  test('on every value of every tile, in test after test', () =>
    fc.assert(
      fc.asyncProperty(board(), inputs, inputs, tunings, async (tiles, first, second, tuning) => {
        const puzzle = await build(tiles, { tests: [{ inputs: first }, { inputs: second }] });
        const machine = new Machine(puzzle.board, 0, tuning);
        for (const [index, streams] of [first, second].entries()) {
          const naive = new NaiveBoard(tiles);
          const expected = Array.from({ length: 70 }, () => naive.stepWith(streams) && naive.tiles.map(({ now }) => now));
          expect([...trace(machine, machine.netlist.top, puzzle.tests.at(index), 70)].map(asNaive)).toEqual(expected);
        }
      }),
    ));

  test('on verdicts, outputs and final values, however the run is sliced and whether or not it stalls', async () => {
    const seen = new Set();
    const expectation = fc.record({
      length: fc.nat(12),
      extra: fc.option(number, { nil: undefined, freq: 2 }),
      listsY: fc.boolean(),
      strict: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(
        board(1),
        inputs,
        expectation,
        fc.integer({ min: 1, max: 400 }),
        fc.integer({ min: 1, max: 50 }),
        tunings,
        async (tiles, streams, { length, extra, listsY, strict }, limit, slice, tuning) => {
          const real = naiveTest(tiles, { inputs: streams, outputs: {} }, 60).outputs;
          const X = [...real.X.slice(0, length), ...(extra === undefined ? [] : [extra])];
          const listed = { inputs: streams, outputs: listsY ? { X, Y: real.Y.slice(0, 2) } : { X } };
          fc.pre(Object.values(listed.outputs).flat().every(isWritable));
          const puzzle = await build(tiles, { limits: { cycles: limit, strict }, tests: [listed, { outputs: { Y: [] } }] });
          const run = new TestRun(new Machine(puzzle.board, 0, tuning), puzzle.tests.at(0), limit);
          while (!run.advance(slice));
          const { verdict, cycles, stalledAt } = run.result;
          // What a stall skipped can still be run.
          run.advance(Infinity);
          const values = asNaive(valuesOf(run.machine.registers, run.machine.netlist.top));
          expect({
            verdict,
            cycles,
            values,
            outputs: byName(run.outputs),
          }).toEqual(naiveTest(tiles, listed, limit, strict));
          seen.add(verdict).add(stalledAt === undefined ? 'ran' : 'stalled');
        },
      ),
    );
    expect([...seen].sort()).toEqual(['done', 'mismatch', 'pass', 'ran', 'stalled', 'timeout']);
  });
});
