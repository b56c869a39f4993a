import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { board as arbitraryBoard, boardText, inputs } from '../../../test/support/arbitrary-boards';
import { after, cells } from '../../../test/support/gestures';
import { load, runAll, tilesText } from '../../../test/support/load';
import { cellName, neighbour, PORTS } from '../../model/board/hex';
import { newTile } from '../../model/board/tile';
import { decide } from '../../model/intent/decide';
import { shiftBy } from '../../model/intent/transform';
import { SuiteRun } from '../../run/engine/suite-run';
import { editableOf, planIntent } from '../../text/format/edit/board-edits';
import { drag } from './drag';
import { dropOnLink } from './drop';
import { proposalText } from './proposal';
import { stretch } from './stretch';

const workpieceOf = async (text, marked = []) => ({ editable: editableOf(await load(text)), marked });
const [ORIGIN] = cells('0,0');

async function dragged(text, names, shift, marked) {
  const proposal = drag(await workpieceOf(text, marked), cells(names), shiftBy(cells(shift)[0]));
  if ('refusal' in proposal) return proposal;
  return { ...proposal, label: proposalText('Move', proposal), text: await after(text, proposal.intent) };
}

const wire = (cell, from = 'W', to = 'E', more = '') => `${cell}: { type: equal, in: [${from}], out: [${to}]${more} }`;
const TESTS = 'tests: [{ inputs: { A: [9, 7, 1], B: [1, 2, 3] }, outputs: { X: [8, 5, -2] } }]\n';
const DIFFERENCE = `${TESTS}${tilesText(
  '3,-3: { type: in, out: [SW], stream: A }',
  wire('2,-2', 'NE', 'SW'),
  wire('1,-1', 'NE', 'SW'),
  '-3,0: { type: in, out: [E], stream: B }',
  wire('-2,0'),
  wire('-1,0'),
  '0,0: { type: minus, in: [NE, W], out: [SE] }',
  wire('0,1', 'NW', 'SE'),
  wire('0,2', 'NW', 'SE'),
  '0,3: { type: out, in: [NW], stream: X }',
)}`;

/** Twice as far apart, with a piece of wire in each link. */
function spread(tiles) {
  const wires = tiles.flatMap((tile) =>
    tile.out.flatMap((port) => {
      const next = neighbour(tile, port);
      const isLinked = tiles.some((other) => cellName(other) === cellName(next) && other.in.includes((port + 3) % 6));
      return isLinked ? { q: tile.q + next.q, r: tile.r + next.r, type: 'equal', in: [(port + 3) % 6], out: [port] } : [];
    }),
  );
  return [...tiles.map((tile) => ({ ...tile, q: 2 * tile.q, r: 2 * tile.r })), ...wires];
}

/** Each state of the output streams, with the cycle in which it first holds. */
function timeline(puzzle) {
  const suite = new SuiteRun(puzzle, 0);
  const states = [];
  while (!suite.finished) {
    suite.advance(1);
    states.push(Object.fromEntries(suite.outputs.map(({ name, values }) => [name, [...values]])));
  }
  return [...new Map(states.map((streams, cycle) => [JSON.stringify(streams, ['X', 'Y']), cycle]).reverse())];
}

describe('a drag', () => {
  test('that gives no warning leaves the outputs of every cycle as they were', async () => {
    let kept = 0;
    const property = fc.asyncProperty(
      arbitraryBoard(1),
      inputs,
      fc.record({
        isLoose: fc.boolean(),
        picks: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
        turn: fc.record({ turns: fc.nat(5), mirror: fc.boolean() }),
        fixed: fc.nat(11),
        ports: fc.subarray([...PORTS], { minLength: 2, maxLength: 2 }),
      }),
      async (dense, streams, { isLoose, picks, turn, fixed, ports }) => {
        const tiles = isLoose ? spread(dense) : dense;
        const parts = {};
        const rest = { limits: { cycles: 40 }, tests: [{ inputs: streams }] };
        const file = JSON.parse(boardText(tiles, rest, parts));
        const [name] = Object.keys(file.tiles).slice(fixed);
        const { [name]: fixedTile, ...own } = file.tiles;
        const loaded = await load(JSON.stringify({ ...file, tiles: own, fixed: { [name]: fixedTile } }), parts);
        fc.pre(loaded.runnable);
        const expected = timeline(loaded.puzzle);
        const chosen = [...new Set(picks.map((pick) => tiles[pick % tiles.length]))];
        const moves = ports.map((port) => shiftBy(neighbour(ORIGIN, port)));
        for (const by of [...moves, { ...shiftBy(ORIGIN), ...turn, pivot: chosen[0] }]) {
          const proposal = drag({ editable: editableOf(loaded), marked: [] }, chosen, by);
          const plan = 'refusal' in proposal || proposal.warnings.length > 0 ? undefined : planIntent(loaded, proposal.intent);
          if (!plan?.result) continue;
          kept++;
          expect(timeline((await load(plan.result.text, parts)).puzzle)).toEqual(expected);
        }
      },
    );
    await fc.assert(property, { numRuns: 20 });
    expect(kept).toBeGreaterThan(5);
  });

  test('slides a tile along its wires', async () => {
    const { label, text } = await dragged(DIFFERENCE, '0,0', '0,1');
    expect(label).toBe('Move · outputs keep their timing · Minus works 1 cycle later · 1 tile more');
    expect((await runAll(text)).score).toMatchObject({ cycles: 9, tiles: 11 });
  });

  test('pushes a wire aside, and leaves the other lines as they are', async () => {
    const lines = [
      '-2,0: { type: constant, out: [E] }',
      wire('-1,0', 'W', 'SE'),
      `${wire('-1,1', 'NW', 'NE')} # bend`,
      wire('0,0', 'SW'),
      '1,0: { type: max, in: [W] }',
      '-1,2: { type: min, out: [E] }',
      '0,2: { type: plus, in: [W] }',
    ];
    const { label, text } = await dragged(tilesText(...lines), '-1,2 0,2', '0,-1');
    expect(label).toBe('Move · timing kept');
    expect(text).toMatch(/equal.*# bend/);
    expect(text).toMatch(/-1,1: \{ type: min, out: \[E\] \}\n {2}0,1: \{ type: plus, in: \[W\] \}/);
    expect((await load(text)).puzzle.board.totals).toMatchObject({ tiles: 7, links: 5 });
  });

  test('brings a constant along, with its note, but does not tow a whole circuit', async () => {
    const tiles = tilesText(
      '1,-1: { type: constant, out: [SW], label: ten }',
      '-1,0: { type: in, out: [E], stream: A }',
      '0,0: { type: minus, in: [NE, W], speed: 2 }',
    );
    const { label, text } = await dragged(`format: 2\nnotes:\n  1,-1: why\n${tiles}`, '0,0', '4,0');
    expect(label).toBe('Move · shifts 1 other tile · 4 tiles more\nIn -1,0 → Minus 0,0 takes 5 cycles, not 1');
    expect(text).toContain('5,-1: why');
    expect(text).toContain('5,-1: { type: constant, out: [SW], label: ten }');
  });

  test("lets a constant's wire grow only while nothing can tell", async () => {
    const gated = (more) =>
      `format: 2\nfixed:\n  -3,0: { type: in, out: [E], stream: A }\n  1,0: { type: out, in: [W], stream: X }\n${tilesText(
        wire('-2,0'),
        wire('-1,0'),
        `0,0: { type: plus, in: [SW, W], out: [E]${more} }`,
        '-1,1: { type: constant, out: [NE] }',
      )}`;
    const warningsOf = async (more, shift) => (await dragged(gated(more), '-1,1', shift)).warnings;
    expect(await warningsOf(', needsAll: true', '-2,2')).toEqual([]);
    expect(await warningsOf(', needsAll: true', '-3,3')).toEqual(['Constant -1,1 → Plus 0,0 takes 4 cycles, not 1']);
    expect(await warningsOf('', '-2,2')).toEqual(['Constant -1,1 → Plus 0,0 takes 3 cycles, not 1']);
  });

  test('says which tile each marked piece of wire becomes', async () => {
    const { intent, warnings } = await dragged(DIFFERENCE, '0,0', '0,2', cells('0,1'));
    expect(warnings).toEqual([]);
    expect(intent.changes.filter(({ from }) => from && cellName(from) === '0,1')).not.toContainEqual({ from: cells('0,1')[0] });
  });

  test('keeps to the allowances, the shape and the fixed tiles', async () => {
    const ends = 'fixed:\n  -2,0: { type: constant, out: [E] }\n  2,0: { type: out, in: [W], stream: X }\n';
    const text = ends + tilesText(wire('-1,0'), '0,0: { type: max, in: [W], out: [E] }', wire('1,0'));
    expect((await dragged(text, '0,0', '2,0')).refusal).toBe('There is already a tile on 2,0.');
    expect((await dragged(`board: { radius: 2 }\n${text}`, '0,0', '0,3')).refusal).toBe('0,3 is not on the board.');
    expect((await dragged(`limits: { total: 3 }\n${text}`, '0,0', '0,1')).text.refusal).toMatch('only 3 tiles');
    const island = 'board: { radius: 3, holes: ["0,1", "1,1", "1,2", "0,3", "-1,3", "-1,2"] }\n';
    expect((await dragged(island + text, '0,0', '0,2')).warnings).toEqual([
      'Cuts Constant -2,0 → Max 0,0',
      'Cuts Max 0,0 → Out 2,0',
    ]);
  });

  test('turns a whole circuit as it is, and says so, if its operands cannot keep their order', async () => {
    const text = tilesText(
      '0,0: { type: minus, in: [NE, W] }',
      '1,-1: { type: constant, out: [SW] }',
      '-1,0: { type: constant, out: [E] }',
    );
    const by = { ...shiftBy(ORIGIN), mirror: true };
    const { warnings } = drag(await workpieceOf(`limits: { total: 3 }\n${text}`), cells('0,0 1,-1 -1,0'), by);
    expect(warnings).toEqual(['Reorders the operands of Minus 0,0']);
  });

  test('warns when Out tiles of one stream would swap', async () => {
    const text = tilesText('0,0: { type: out, stream: X }', '0,1: { type: out, stream: X }');
    expect((await dragged(text, '0,0', '0,2')).warnings).toEqual(['The Out tiles of "X" write in another order']);
  });

  test('is refused if the tiles are no longer there', async () => {
    const { intent } = await dragged(DIFFERENCE, '0,0', '0,1');
    expect(decide(editableOf(await load('')), intent).refusal).toMatch('has changed');
  });
});

describe('a wire', () => {
  const OUT_LINK = { cell: cells('0,2')[0], port: 5 };

  test.each([1, 400, -1, -2])('takes %i cycles more, and all others keep their delays', async (cycles) => {
    const { intent } = stretch(await workpieceOf(DIFFERENCE), [{ link: OUT_LINK, cycles }]);
    expect((await runAll(await after(DIFFERENCE, intent))).score).toMatchObject({ cycles: 9 + cycles, tiles: 10 + cycles });
  });

  test('says why it cannot change', async () => {
    const by = async (cycles, rules = '') => stretch(await workpieceOf(rules + DIFFERENCE), [{ link: OUT_LINK, cycles }]).refusal;
    expect(await by(-3)).toBe('A link takes at least 1 cycle.');
    expect(await by(1, 'limits: { total: 10 }\n')).toBe('This puzzle allows only 10 tiles in all.');
  });

  test('makes room for a tile between two neighbours, which stays the same operand', async () => {
    const text = `tests: [{ inputs: { A: [9, 7] }, outputs: { X: [1, -8, -15] } }]\n${tilesText(
      '1,-1: { type: constant, out: [SW], value: 1 }',
      '-1,0: { type: in, out: [E], stream: A }',
      '0,0: { type: minus, in: [NE, W], out: [E] }',
      '1,0: { type: out, in: [W], stream: X }',
    )}`;
    const tile = newTile(ORIGIN, 'plus', { keep: true });
    const { intent } = dropOnLink(await workpieceOf(text), { tile }, { cell: ORIGIN, port: 4 });
    expect((await runAll(await after(text, intent))).score).toMatchObject({ tiles: 5, links: 4 });
  });
});
