import fc from 'fast-check';
import { expect, test } from 'vitest';
import { board, boardText, inputs, number } from '../../../test/support/arbitrary-boards';
import { puzzleOf } from '../../../test/support/load';
import { NaiveBoard, naiveTest } from '../../../test/support/naive-engine';
import { atOnce } from '../../base/job';
import { testSuite } from '../../model/board/test-suite';
import { Facts } from './compile/facts';
import { producersFirst } from './compile/schedule';
import { Machine } from './machine';
import { hasFailed } from './result';
import { valuesOf } from './site';
import { SuiteCheck } from './suite-check';
import { TestRun } from './test-run';
import { trace } from './trace';

const asNaive = (values) => Array.from(values, (value) => (Number.isNaN(value) ? null : value));
const byName = (outputs) => Object.fromEntries(outputs.map(({ name, values }) => [name, values]));
const asStreams = (lists) => new Map(Object.entries(lists).map(([name, values]) => [name, values.map((value) => value ?? NaN)]));
const asTest = ({ inputs: given, outputs }, strict) => ({
  name: 't',
  inputs: asStreams(given),
  outputs: asStreams(outputs),
  strict,
});

const INTERPRETED = { compileAfter: Infinity, specialiseAfter: Infinity };
/** Short functions make even a small board pass values from one to the next. */
const compiled = fc.record({
  compileAfter: fc.nat(10),
  specialiseAfter: fc.nat(30),
  functionLength: fc.constantFrom(300, 1000, undefined),
});

/** Reading a board takes longer than running it, so each one is run in every way. */
function build(tiles) {
  const parts = {};
  return puzzleOf(boardText(tiles, { tests: [{ inputs: { A: [], B: [] }, outputs: { X: [], Y: [] } }] }, parts), parts);
}

test('interpreted, compiled or specialised, every tile has the value of the naive engine, in test after test', () =>
  fc.assert(
    fc.asyncProperty(board(), inputs, inputs, compiled, async (tiles, first, second, tuning) => {
      const puzzle = await build(tiles);
      const machines = [INTERPRETED, tuning].map((each) => new Machine(puzzle.board, 0, each));
      for (const streams of [first, second]) {
        const naive = new NaiveBoard(tiles);
        const expected = Array.from({ length: 70 }, () => naive.stepWith(streams) && naive.tiles.map(({ now }) => now));
        for (const machine of machines) {
          const rows = trace(machine, machine.netlist.top, asTest({ inputs: streams, outputs: {} }), 70);
          // As text, which is exact, and much quicker to compare.
          expect(JSON.stringify([...rows].map(asNaive))).toBe(JSON.stringify(expected));
        }
      }
    }),
  ));

test('what is proved from a state on holds in every later cycle, and so does silence, in test after test', async () => {
  let silences = 0;
  await fc.assert(
    fc.asyncProperty(board(1), inputs, inputs, fc.nat(30), async (tiles, first, second, from) => {
      const machine = new Machine((await build(tiles)).board, 0, INTERPRETED);
      const { circuit, inputs: names } = machine.netlist;
      const facts = new Facts(circuit);
      for (const streams of [first, second]) {
        machine.reset(asStreams(streams));
        while (machine.cycle < from) machine.run(from);
        const ofThisTest = new Facts(
          circuit,
          names.map((name) => asStreams(streams).get(name)),
        );
        for (const each of [facts, ofThisTest]) atOnce(each.prove(atOnce(producersFirst(circuit)), machine.registers));
        let isSilent = false;
        while (machine.cycle < 100) {
          isSilent ||= machine.staysSilent(machine.cycle % 10 === 0);
          const log = machine.run(machine.cycle + 1);
          if (![facts, ofThisTest].every((each) => each.covers(machine.registers)) || (isSilent && log.length > 0)) return false;
        }
        silences += Number(isSilent);
      }
      return true;
    }),
  );
  expect(silences).toBeGreaterThan(0);
});

const expectation = fc.record({
  inputs,
  length: fc.oneof(fc.nat(12), fc.nat(90)),
  extra: fc.option(number, { nil: undefined, freq: 2 }),
  listsY: fc.boolean(),
});

/** A test that expects the start of what the board writes, and perhaps one value more. */
function listedFor(tiles, { inputs: streams, length, extra, listsY }) {
  const real = naiveTest(tiles, { inputs: streams, outputs: {} }, 100).outputs;
  const X = [...real.X.slice(0, length), ...(extra === undefined ? [] : [extra])];
  return { inputs: streams, outputs: listsY ? { X, Y: real.Y.slice(0, 2) } : { X } };
}

function runOf(machine, listed, limit, slice) {
  const run = new TestRun(machine, listed, limit);
  while (!run.advance(slice));
  return run;
}

test('every way to run a test gives the verdict and the outputs of the naive engine, and the same cycle of a stall', async () => {
  const seen = new Set();
  const settings = fc.record({
    limit: fc.integer({ min: 1, max: 300 }),
    slice: fc.integer({ min: 1, max: 50 }),
    strict: fc.boolean(),
    suspect: fc.nat(2),
  });
  await fc.assert(
    fc.asyncProperty(board(1), expectation, expectation, settings, compiled, async (tiles, first, second, setting, tuning) => {
      const { limit, slice, strict, suspect } = setting;
      const puzzle = await build(tiles);
      const [interpreted, whole, retimed] = [INTERPRETED, tuning, { ...tuning, outputsOnly: true }].map(
        (each) => new Machine(puzzle.board, 0, each),
      );
      const listed = [first, second].map((each) => listedFor(tiles, each));
      const tests = listed.map((each, index) => ({ ...asTest(each, strict), name: `test ${index}` }));
      const results = listed.map((each, index) => {
        const { values, ...expected } = naiveTest(tiles, each, limit, strict);
        const runs = [interpreted, whole, retimed].map((machine, way) =>
          runOf(machine, tests[index], limit, way ? slice : limit),
        );
        const [{ result }] = runs;
        seen.add(result.verdict).add(result.stalledAt === undefined ? 'ran' : 'stalled');
        if (retimed.isRetimed) seen.add(`retimed ${result.verdict}`);
        for (const run of runs) {
          expect(run.result).toEqual(result);
          expect({ verdict: result.verdict, cycles: result.cycles, outputs: byName(run.outputs) }).toEqual(expected);
          if (run.machine === retimed) continue;
          // What a stall skipped can still be run.
          run.advance(Infinity);
          expect(asNaive(valuesOf(run.machine.registers, run.machine.netlist.top))).toEqual(values);
        }
        return result;
      });

      const suite = testSuite(tests, undefined, puzzle.tests.streams, strict);
      const check = new SuiteCheck({ ...puzzle, tests: suite, limits: { cycles: limit, strict } }, 0, { suspect });
      atOnce(check.finish());
      const failed = results.findIndex(hasFailed);
      const cycles = results.flatMap((result) => (result.verdict === 'pass' ? result.cycles : []));
      if (failed >= 0) expect(check.state).toEqual({ kind: 'failed', test: failed, result: results[failed] });
      else expect(check.state.score?.cycles).toBe(cycles.length > 0 ? Math.max(...cycles) : undefined);
    }),
  );
  const wanted = ['done', 'mismatch', 'pass', 'timeout', 'ran', 'stalled', 'retimed pass'];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});
