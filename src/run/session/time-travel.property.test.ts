import fc from 'fast-check';
import { expect, test } from 'vitest';
import { board, boardText, inputs, isWritable } from '../../../test/support/arbitrary-boards';
import { puzzleOf } from '../../../test/support/load';
import { NaiveBoard, naiveTest } from '../../../test/support/naive-engine';
import { atOnce } from '../../base/job';
import { siteAt, valuesOf } from '../engine/site';
import { Playthrough } from './playthrough';
import { sample } from './waves';
import { explain } from './why';

const LIMIT = 60;
const orNull = (value) => (Number.isNaN(value) ? null : value);
const tuning = fc.record({
  spacing: fc.integer({ min: 1, max: 9 }),
  mostCheckpoints: fc.integer({ min: 2, max: 9 }),
  compileAfter: fc.oneof(fc.constant(Infinity), fc.nat(40)),
});

/** An playthrough, and beside it every tile's value in each cycle of a straight run of the naive engine. */
async function start(tiles, streams, breakpointsOn, tuned) {
  const parts = {};
  const puzzle = await puzzleOf(boardText(tiles, { limits: { cycles: LIMIT }, tests: [{ inputs: streams }] }, parts), parts);
  const breakpoints = breakpointsOn(puzzle.board.tiles);
  const naive = new NaiveBoard(tiles);
  const rows = Array.from({ length: LIMIT }, () => naive.stepWith(streams) && naive.tiles.map(({ now }) => now));
  const playthrough = new Playthrough(puzzle, 0, 0, { breakpoints: () => breakpoints, log: () => undefined }, tuned);
  return { playthrough, tiles: puzzle.board.tiles, straight: [tiles.map(() => null), ...rows] };
}

const move = fc.oneof(
  fc.record({ kind: fc.constantFrom('seek', 'glance'), cycle: fc.nat(LIMIT + 5) }),
  fc.record({ kind: fc.constantFrom('step', 'stepPhase', 'stepPhase', 'reverse', 'play') }),
);
const breakpoint = fc.record({
  index: fc.nat(11),
  onChange: fc.boolean(),
  every: fc.integer({ min: 1, max: 4 }),
  from: fc.nat(20),
});

test('any mix of steps, seeks and reversals shows what a straight run does, and stops where it would', () =>
  fc.assert(
    fc.asyncProperty(
      board(1),
      inputs,
      breakpoint,
      fc.array(move, { size: 'max', maxLength: 30 }),
      tuning,
      async (cells, streams, wanted, moves, tuned) => {
        const rules = { condition: `cycle >= ${wanted.from}`, hitCondition: `% ${wanted.every}` };
        const on = (tile) => [wanted.onChange ? { ...rules, path: [tile], of: 'value' } : { ...rules, tile }];
        const { playthrough, tiles, straight } = await start(cells, streams, (all) => on(all[wanted.index]), tuned);
        const column = straight.map((row) => row[wanted.index]);
        const hits = [...column.keys()]
          .filter((at) => at >= Math.max(1, wanted.from) && column[at] !== (wanted.onChange ? column[at - 1] : null))
          .filter((_, count) => (count + 1) % wanted.every === 0);

        for (const { kind, cycle } of moves) {
          const [whole, shown] = [playthrough.head.cycle, playthrough.shown.cycle];
          if (kind === 'glance') {
            const [[values]] = atOnce(sample(playthrough.timeline, [{ path: [tiles[0]] }], 1, cycle, 1));
            expect(Array.from(values, orNull)).toEqual(straight.slice(1, cycle + 1).map(([value]) => value));
          } else {
            atOnce(playthrough[kind](kind === 'play' ? Infinity : cycle));
          }
          const expected = {
            glance: whole,
            seek: Math.min(cycle, LIMIT),
            step: Math.min(whole + 1, LIMIT),
            reverse: hits.findLast((at) => at < shown) ?? 0,
            play: hits.find((at) => at > whole) ?? Math.max(whole, playthrough.timeline.end),
          }[kind];
          if (kind !== 'stepPhase') expect(playthrough.head.cycle).toBe(expected);

          const { cycle: now, registers, outputs } = playthrough.shown;
          const phase = playthrough.within?.phase;
          expect(Array.from(valuesOf(registers, playthrough.timeline.top), orNull)).toEqual(
            straight[now - Number(phase === 'observe')],
          );
          const published = straight.slice(0, now + Number(!phase || phase === 'publish'));
          const lastWrites = tiles.flatMap((tile, at) => {
            const when = tile.type === 'out' ? published.findLastIndex((row) => row[at] !== null) : -1;
            return when < 0 ? [] : { value: published[when][at], cycle: when };
          });
          expect([...playthrough.timeline.run.lastWritesAt(playthrough.shown).values()]).toEqual(lastWrites);
          playthrough.timeline.run.outputs.forEach(({ name, values }, stream) => {
            const written = published.flatMap((row) =>
              row.filter((value, at) => value !== null && tiles[at].type === 'out' && tiles[at].properties.stream === name),
            );
            expect(values.slice(0, outputs[stream].count)).toEqual(written);
          });
        }
      },
    ),
  ));

test('a strict test ends as a straight run does, wherever the player has been before', () =>
  fc.assert(
    fc.asyncProperty(
      board(1),
      inputs,
      fc.nat(12),
      fc.array(fc.nat(LIMIT), { maxLength: 6 }),
      tuning,
      async (tiles, streams, length, visits, tuned) => {
        const X = naiveTest(tiles, { inputs: streams, outputs: {} }, LIMIT).outputs.X.slice(0, length);
        fc.pre(X.every(isWritable));
        const listed = { inputs: streams, outputs: { X } };
        const parts = {};
        const puzzle = await puzzleOf(
          boardText(tiles, { limits: { cycles: LIMIT, strict: true }, tests: [listed, { outputs: { Y: [] } }] }, parts),
          parts,
        );
        const playthrough = new Playthrough(puzzle, 0, 0, { breakpoints: () => [], log: () => undefined }, tuned);
        for (const cycle of [...visits, LIMIT]) atOnce(playthrough.seek(cycle));

        const { verdict, cycles, outputs } = naiveTest(tiles, listed, LIMIT, true);
        const { run } = playthrough.timeline;
        expect(run.result).toMatchObject({ verdict, cycles });
        expect(playthrough.head.cycle).toBe(verdict === 'pass' ? LIMIT : cycles);
        expect(run.outputs.find(({ name }) => name === 'X').values).toEqual(outputs.X);
      },
    ),
  ));

test('each step of an explanation is a true value, and follows from the causes that it names', async () => {
  const checked = new Set();
  await fc.assert(
    fc.asyncProperty(
      board(1),
      inputs,
      fc.nat(11),
      fc.integer({ min: 1, max: 25 }),
      tuning,
      fc.boolean(),
      async (cells, streams, from, cycle, tuned, seeksValue) => {
        const { playthrough, tiles, straight } = await start(cells, streams, () => [], tuned);
        // Most tiles have no value in most cycles.
        const withValue = straight[cycle].findLastIndex(
          (value, at) => value !== null && !/^(in|out|constant|random)$/.test(tiles[at].type),
        );
        const index = seeksValue && withValue >= 0 ? withValue : from;
        const steps = atOnce(explain(playthrough.timeline, { site: siteAt(playthrough.timeline.top, [tiles[index]]), cycle }));
        expect(steps[0].value).toBe(straight[cycle][index]);
        for (const step of steps.filter(({ text }) => text !== undefined)) {
          expect(step.text).toMatch(/\S[.?]$/);
          const { tile } = siteAt(playthrough.timeline.top, step.path);
          if (step.path.length === 1 && step.type !== 'custom')
            expect(step.value).toBe(straight[step.cycle][tiles.indexOf(tile)]);
          const used = step.causes.filter(({ link }) => !link || link.port !== tile.properties.resetPort);
          // A kept value is listed last, and is used first.
          const values = [...used.filter(({ link }) => !link), ...used.filter(({ link }) => link)]
            .map((cause) => steps[cause.step].value)
            .filter((value) => value !== null);
          const combine = {
            plus: (a, b) => a + b,
            minus: (a, b) => a - b,
            multiply: (a, b) => a * b,
            min: Math.min,
            max: Math.max,
          };
          if (step.value === null || /constant|random|than|-to/.test(step.type) || (step.type === 'in' && step.path.length === 1))
            continue;
          if (!combine[step.type]) expect(values).toHaveLength(1);
          expect(values.reduce((a, b) => combine[step.type](a, b)) + 0).toBe(step.value);
          checked.add(step.type);
        }
      },
    ),
  );
  expect([...checked]).toEqual(expect.arrayContaining(['custom', 'equal', 'max', 'min', 'minus', 'multiply', 'out', 'plus']));
});
