import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { board, boardText } from '../../../test/support/arbitrary-boards';
import { after, cells, cycle, move, place, remove, retype, set, turn, wire } from '../../../test/support/gestures';
import { filesOf, load, tilesText } from '../../../test/support/load';
import { Board } from '../board/board';
import { cellName } from '../board/hex';
import { newTile } from '../board/tile';
import { planEdit, editableOf } from '../../text/format/edit/board-edits';
import { decide } from './decide';
import { placedNear } from './transform';
import { extended, throughFixedPorts } from './wire';
import { withChanges } from './editable-board';

const refused = (reason) => ({ refusal: expect.stringMatching(reason) });

describe('a wire', () => {
  const ENDS = 'fixed:\n  0,0: { type: in, out: [E], stream: A }\n  2,1: { type: out, in: [NW], stream: X }\n';
  const CHAIN = tilesText('1,0: { type: equal, in: [W], out: [E] }', '2,0: { type: equal, in: [W], out: [SE] }');

  test('sets both ports between neighbours, and turns a link around', async () => {
    const linked = await after(tilesText('0,0: { type: min }', '0,1: { type: max }'), wire('0,0 0,1'));
    expect(linked).toBe(tilesText('0,0: { type: min, out: [SE] }', '0,1: { type: max, in: [NW] }'));
    expect(await after(linked, wire('0,1 0,0'))).toBe(tilesText('0,0: { type: min, in: [SE] }', '0,1: { type: max, out: [NW] }'));
  });
  test('lays Equal tiles on empty cells', async () => expect(await after(ENDS, wire('0,0 1,0 2,0 2,1'))).toBe(ENDS + CHAIN));
  test('may be drawn from a fixed end backwards', async () =>
    expect(await after(ENDS, wire('2,1 2,0 1,0 0,0'))).toBe(ENDS + CHAIN));
  test('that just misses the fixed ports is led through them', async () => {
    const led = throughFixedPorts(editableOf(await load(ENDS)), cells('0,0 0,1 1,1 2,1'));
    expect(led.map(cellName).join(' ')).toBe('0,0 1,0 0,1 1,1 2,0 2,1');
  });
  test('closes a loop', async () =>
    expect(await after(tilesText('0,0: { type: plus }'), wire('0,0 1,0 0,1 0,0'))).toBe(
      tilesText(
        '0,0: { type: plus, in: [SE], out: [E] }',
        '1,0: { type: equal, in: [W], out: [SW] }',
        '0,1: { type: equal, in: [NE], out: [NW] }',
      ),
    ));
  test.each([
    [ENDS, '0,0 0,1', /no out port on its SE side/],
    [`limits: { tiles: { equal: 1 } }\n${ENDS}`, '0,0 1,0 2,0', /only 1 Equal tile/],
    [`board: { holes: ["1,0"] }\n${ENDS}`, '0,0 1,0 2,0', /1,0 is not on the board/],
    [ENDS + tilesText('1,0: { type: what }'), '0,0 1,0', /already a tile/],
  ])('is refused whole in %j', async (text, path, reason) => expect(await after(text, wire(path))).toEqual(refused(reason)));

  test.each([
    ['0,0 1,0 2,0 1,0', '0,0 1,0'],
    ['0,0 1,0 0,0', '0,0'],
    ['0,0 1,0 0,1 0,0', '0,0 1,0 0,1 0,0'],
    ['0,0 1,0 0,1 0,0 0,1', '0,0 1,0 0,1'],
  ])('drawn over %s is %s', (drawn, path) => {
    const [first, ...rest] = cells(drawn);
    expect(rest.reduce(extended, [first]).map(cellName).join(' ')).toBe(path);
  });
});

describe('within port limits, a wire can be drawn again', () => {
  const TEXT = `limits: { ports: { in: 1, out: 1 } }\n${tilesText(
    '0,0: { type: min, out: [E] }',
    '1,0: { type: equal, in: [W], out: [SE] }',
    '1,1: { type: max, in: [NW] }',
  )}`;
  const REDRAWN = ['0,0: { type: min, out: [SE] }', '0,1: { type: equal, in: [NW], out: [E] }', '1,1: { type: max, in: [W] }'];

  test('after a deletion, which closes the ports that faced the tile', async () => {
    expect(await after(TEXT, remove('1,0'))).toContain(tilesText('0,0: { type: min }', '1,1: { type: max }'));
    expect(await after(TEXT, remove('1,0'), wire('0,0 0,1 1,1'))).toContain(tilesText(...REDRAWN));
  });
  test('after a move, which leaves them open', async () =>
    expect(await after(TEXT, move('1,0', '5,5'), wire('0,0 0,1 1,1'), remove('5,5'))).toContain(tilesText(...REDRAWN)));
  test('and a fixed neighbour keeps its port', async () => {
    const fixed = 'fixed:\n  0,0: { type: in, out: [E], stream: A }\n';
    expect(await after(fixed + tilesText('1,0: { type: equal, in: [W] }'), remove('1,0'))).toBe(`${fixed}tiles:\n`);
  });
});

describe('another In or Out tile', () => {
  const ONE_EACH = tilesText('0,0: { type: in, stream: a }', '1,0: { type: out, stream: X }');
  const TESTED = `tests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\n${ONE_EACH}`;
  const streamsAfter = async (id, text, intent) =>
    decide(editableOf({ ...(await load(text)), id }), intent).changes.map(({ to }) => to.properties.stream);

  test.each([
    ['sandbox.hexpuzzle', ONE_EACH, 'in', 'B'],
    ['sandbox.hexpuzzle', ONE_EACH, 'out', 'Y'],
    ['club/parts/lib/p.hexpuzzle', TESTED, 'in', 'B'],
    ['parts/solutions/mine.hexpuzzle', TESTED, 'in', 'A'],
  ])('in %s, %j, of type %s takes stream %s', async (id, text, type, stream) =>
    expect(await streamsAfter(id, text, place('0,1', type))).toEqual([stream]),
  );

  test('has a name of its own, however many are made at once', async () => {
    const names = Array.from({ length: 20 }, (_, q) => `${q},0`);
    const text = tilesText(...names.map((name) => `${name}: { type: min }`));
    const streams = await streamsAfter('sandbox.hexpuzzle', text, retype(names.join(' '), 'in'));
    expect([streams.slice(0, 3), new Set(streams).size]).toEqual([['A', 'B', 'C'], 20]);
  });
});

describe('a custom tile counts with the tiles inside it', () => {
  const PARTS = {
    'big.hexpuzzle': tilesText('0,0: { type: min }', '1,0: { type: min }'),
    'small.hexpuzzle': tilesText('0,0: { type: max }'),
  };
  const planned = async (limits, intent) => {
    const loaded = await load(`limits: ${limits}\n${tilesText('0,0: { type: custom, file: small.hexpuzzle }')}`, PARTS);
    return planEdit(loaded, intent, filesOf(PARTS));
  };
  const adding = (file) => ({ kind: 'insert', tiles: [{ ...newTile({ q: 3, r: 0 }, 'custom', { file }), portStreams: {} }] });

  test.each([
    ['{ total: 3 }', adding('small.hexpuzzle'), /only 3 tiles in all/],
    ['{ tiles: { custom: 2, max: 1 } }', adding('big.hexpuzzle'), /no Min tiles/],
    ['{ total: 2 }', set('file', 'big.hexpuzzle'), /only 2 tiles in all/],
  ])('against %s', async (limits, intent, reason) => expect(await planned(limits, intent)).toEqual(refused(reason)));

  test('and may fill the limit', async () =>
    expect(await planned('{ total: 4 }', adding('small.hexpuzzle'))).toHaveProperty('edits'));
});

describe('turning', () => {
  const TEXT = tilesText(
    '0,0: { type: plus, in: [NE, W], out: [E], keep: true, resetPort: NE }',
    '1,0: { type: custom, in: { W: P }, out: { SE: R }, file: p.hexpuzzle }',
  );

  test('clockwise takes ports, reset ports and mappings along', async () =>
    expect(await after(TEXT, turn('0,0 1,0', 1))).toBe(
      tilesText(
        '0,0: { type: plus, in: [E, NW], out: [SE], keep: true, resetPort: E }',
        '0,1: { type: custom, in: { NW: P }, out: { SW: R }, file: p.hexpuzzle }',
      ),
    ));
  test('and so does a mirror', async () =>
    expect(await after(TEXT, turn('0,0 1,0', 0, true))).toBe(
      tilesText(
        '-1,0: { type: custom, in: { E: P }, out: { SW: R }, file: p.hexpuzzle }',
        '0,0: { type: plus, in: [E, NW], out: [W], keep: true, resetPort: NW }',
      ),
    ));
  test('all the way round gives back the text', async () =>
    expect(await after(TEXT, turn('0,0 1,0', 2), turn('0,0 -1,1', 4))).toBe(TEXT));

  test('a whole board keeps every link', () =>
    fc.assert(
      fc.asyncProperty(board(0), fc.nat(5), fc.boolean(), async (tiles, turns, mirror) => {
        const loaded = await load(boardText(tiles, {}, {}));
        const editable = editableOf(loaded);
        const { changes } = decide(editable, turn(tiles.map(cellName).join(' '), turns, mirror));
        const { tiles: count, links } = new Board([...withChanges(editable, changes).grid.values()]).totals;
        expect([count, links]).toEqual([tiles.length, loaded.puzzle.board.totals.links]);
      }),
      { numRuns: 50 },
    ));
});

describe('many tiles', () => {
  const FIXED = 'fixed:\n  0,1: { type: max }\n';
  const TEXT = FIXED + tilesText('0,0: { type: plus, in: [E] } # a', '1,0: { type: min } # b');

  test('move onto cells that they leave, and only their keys change', async () =>
    expect(await after(TEXT, move('0,0 1,0', '1,0'))).toBe(TEXT.replace('1,0', '2,0').replace('0,0', '1,0')));
  test('never move onto another tile', async () =>
    expect(await after(TEXT, move('0,0 1,0', '-1,1'))).toEqual(refused(/already a tile on 0,1/)));
  test('pass over the fixed among them', async () => expect(await after(TEXT, remove('0,0 0,1 1,0'))).toBe(`${FIXED}tiles:\n`));
  test('take the next direction of the first', async () =>
    expect(await after(TEXT, cycle(1, '0,0 1,0'))).toContain('{ type: plus, out: [E] } # a\n  1,0: { type: min, out: [E] }'));
  test('take a property if they have it', async () =>
    expect(await after(TEXT, set('keep', true, '0,0 1,0'))).toBe(TEXT.replace('[E]', '[E], keep: true')));

  test('land on the nearest cells where all fit', async () => {
    const editable = editableOf(await load(`board: { radius: 2 }\n${TEXT}`));
    const pair = [...editable.grid.values()].filter(({ fixed }) => !fixed);
    expect(placedNear(editable, pair, { q: 0, r: 0 }).map(cellName)).toEqual(['0,-1', '1,-1']);
    expect(placedNear(editable, [pair[0], { ...pair[1], q: 9 }], { q: 0, r: 0 })).toBeUndefined();
  });
});

describe('changing a type', () => {
  const tile = (fields) => tilesText(`0,0: { ${fields} }`);
  test.each([
    ['type: plus, in: [W], speed: 2, keep: true', 'multiply', 'type: multiply, in: [W], speed: 2, keep: true'],
    ['type: plus, in: [W], keep: false', 'minus', 'type: minus, in: [W]'],
    ['type: constant, value: 3', 'out', 'type: out, stream: X'],
    ['type: custom, in: { W: P }, file: p.hexpuzzle', 'equal', 'type: equal, in: [W]'],
  ])('of { %s } to %s', async (before, type, expected) =>
    expect(await after(tile(before), retype('0,0', type))).toBe(tile(expected)),
  );

  test("is within a full board's total, but not past the type's limit", async () => {
    const text = `limits: { total: 1, tiles: { min: 1, max: 1 } }\n${tile('type: min')}`;
    expect(await after(text, retype('0,0', 'max'))).toContain('type: max');
    expect(await after(text, retype('0,0', 'plus'))).toEqual(refused(/no Plus tiles/));
  });
});
