import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CROSSING, PARTS } from '../../../test/support/layouts';
import { load, puzzleOf } from '../../../test/support/load';
import { cellsOf } from '../../model/board/shape';
import { newTile } from '../../model/board/tile';
import { Machine } from '../../run/engine/machine';
import { trace } from '../../run/engine/trace';
import { boardText } from '../../text/format/board-text';
import { Annealer } from './annealer';
import { retimingOf } from './freedom';
import { crossingOf } from './lanes';
import { needsOrder } from './netlist';
import { Relayout } from './relayout';
import { wiredBoard } from './wired-board';
import { writeTiles } from './write-tiles';

const RULES = `format: 2
board: { radius: 6, holes: ["0,0", "2,-1", "-1,2"] }
limits: { ports: { out: 2 } }
tests: [{ inputs: { A: [0.1, 0, 1e16, NA, 3, -1e16, 0.7, 2], B: [0.2, 5, NA, 0, 0.3, 3, 1e16, 2] } }]\n`;

const KINDS = [
  ['plus', {}],
  ['plus', { keep: true }],
  ['minus', {}],
  ['multiply', { needsAll: true }],
  ['less-than', {}],
  ['equal', { ignoreZeros: true }],
  ['max', {}],
];
const SOURCES = [
  ['in', { stream: 'A' }],
  ['in', { stream: 'B' }],
  ['constant', { value: 0.3 }],
];

const operand = fc.record({ from: fc.nat(), delay: fc.integer({ min: 1, max: 4 }) });
const step = fc.record({
  kind: fc.constantFrom(...KINDS),
  speed: fc.constantFrom(1, 1, 1, 2, 3),
  operands: fc.array(operand, { minLength: 2, maxLength: 3 }),
});

/** Any operator may read any other, so there are loops. Each is also read by the next, and the last by the Out tile. */
function netlistOf(steps) {
  const operator = ([type, properties], speed = 1, count = 0) => {
    const tile = { ...newTile({ q: 1, r: 1 }, type, properties), speed };
    return { tile, isRigid: false, isOrdered: needsOrder(tile, count) };
  };
  const count = SOURCES.length + steps.length;
  const operators = [
    ...SOURCES.map((kind) => operator(kind)),
    ...steps.map(({ kind, speed, operands }) => operator(kind, speed, operands.length)),
    operator(['out', { stream: 'X' }]),
  ];
  const connections = [...steps, { operands: [{ delay: 1 }] }].flatMap(({ kind, operands }, index) =>
    operands.map(({ from, delay }, rank) => {
      const to = SOURCES.length + index;
      const source = rank === 0 ? (index === 0 ? 0 : to - 1) : from % count;
      return { from: source, to, rank, delay: source === to ? delay + 2 : delay, resets: rank === 2 && !!kind[1].keep };
    }),
  );
  return { operators, connections };
}

/** The Out tile's value in each cycle. */
function outputOf(board, { tests }) {
  const machine = new Machine(board, 0);
  const out = board.tiles.findIndex(({ type }) => type === 'out');
  return [...trace(machine, machine.netlist.top, tests.at(0), 50)].map((values) => values[out]);
}

test('a netlist that is laid, and then laid anew, keeps its outputs cycle for cycle and stays within the rules', async () => {
  const rules = await puzzleOf(RULES);
  const part = { file: 'crossing.hexpuzzle', tiles: (await puzzleOf(CROSSING)).board.tiles };
  const crossing = crossingOf(part.file, (await puzzleOf(CROSSING)).board);
  const site = { isOpen: cellsOf(rules.shape), limits: rules.limits, crossing };
  async function byWayOfItsFile(tiles) {
    const { puzzle, problems } = await load(boardText({ puzzle: 'p.hexpuzzle' }, tiles), { 'p.hexpuzzle': RULES, ...PARTS });
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    return puzzle;
  }

  let relaid = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 4 }), async (steps) => {
    const netlist = netlistOf(steps);
    const expected = outputOf(
      wiredBoard(netlist, () => undefined),
      rules,
    );
    const freedom = retimingOf(netlist, () => false);
    const annealer = new Annealer({ netlist, site, freedom, goal: 'tiles', used: new Map() }, 1, true);
    for (let piece = 0; piece < 40 && !annealer.best; piece++) annealer.run(1000);
    fc.pre(!!annealer.best);
    const puzzle = await byWayOfItsFile(writeTiles(annealer.best.netlist, crossing));
    expect(outputOf(puzzle.board, rules)).toEqual(expected);

    const boards = [];
    const relayout = new Relayout(puzzle, { goal: 'tiles', crossing: part }, function* (board) {
      yield;
      return boards.push(board) > 0;
    }).run();
    for (let piece = 0; piece < 5; piece++) relayout.next();
    for (const { tiles } of boards) expect(outputOf((await byWayOfItsFile(tiles)).board, rules)).toEqual(expected);
    relaid += boards.length;
  });
  await fc.assert(property, { numRuns: 5 });
  expect(relaid).toBeGreaterThanOrEqual(5);
});
