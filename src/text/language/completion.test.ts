import { describe, expect, test } from 'vitest';
import { edited, editorOn, FILES, PUZZLE, solution } from '../../../test/support/language';
import { tilesText } from '../../../test/support/load';

const itemsAt = async (marked) => (await editorOn(marked, FILES)).complete();
const PART = 'file: parts/wire.hexpuzzle';

describe('what is offered', () => {
  test.each([
    [
      'format: 2\nlimits: { forbid: [keep, value, repeat, seed, max, ‸] }',
      'resetPort ignoreZeros needsAll resetOnInput useSeed whole onDemand',
    ],
    [solution('0,0: { type: ‸ }'), 'equal plus minus'],
    [solution('0,0: { type: minus }', '0,-1: { type: m‸'), 'equal plus'],
    [solution('0,0: { type: mi‸nus }'), 'equal plus minus'],
    [solution('0,0:', '  type: ‸'), 'equal plus minus'],
    [solution('0,0: { type: plus, out: [E], ‸ }'), 'in speed keep resetPort label'],
    [solution('0,0: { k‸, Type: "+" }'), 'in out speed keep resetPort label'],
    [solution('0,0:', '  type: equal', '  ‸', '  speed: 1'), 'in out ignoreZeros label'],
    [solution('0,0: { ‸'), 'type in out speed'],
    [solution('0,0: { type: plus, in: [‸] }'), 'W E NE SE SW NW'],
    [solution('0,0: { type: plus, out: [E], in: [5, ‸', '0,-1: { type: min, in: ['), 'NW NE SE SW'],
    [solution('0,0:', '  type: plus', '  out: NE, ‸'), 'E W SE SW NW'],
    [solution('0,0: { type: plus, in: [W, NE], resetPort: ‸ }'), 'NE W'],
    [solution('0,0: { type: plus, speed: ‸ }'), '1 2'],
    [solution('0,0: { type: plus, keep: ‸ } # note'), 'true false'],
    [solution('0,0: { type: in, stream: ‸ }'), 'A'],
    [solution('0,0: { type: out, stream: "‸" }'), 'X'],
    [tilesText('0,0: { type: in, stream: B }', '1,0: { type: in, stream: ‸'), 'B'],
    [tilesText(`0,0: { type: custom, out: { E: ‸ }, ${PART} }`), 'Q'],
    [tilesText(`0,0: { type: custom, in: { W: P, ‸ }, ${PART} }`), 'NE E SE SW NW'],
    ['puzzle: ‸', 'parts/ puzzles/ ../'],
    ['puzzle: "puzzles\\\\s‸"', 'puzzles/sum.hexpuzzle'],
    [tilesText('0,0: { type: custom, file: ./parts/‸'), './parts/wire.hexpuzzle'],
    [`${solution()}‸`, 'format title author description notes'],
    [`notes:\n  ‸\n${tilesText('0,0: { type: min }')}`, '0,0'],
    ['limits:\n  total: 3\n  ‸\ntiles:', 'tiles ports speed cycles forbid strict'],
    ['limits: { ports: { in: 1, ‸ } }', 'out'],
    ['limits: { tiles: { plus: ‸ } }', 'unlimited'],
    ['tests:\n  - ‸', 'name inputs outputs test'],
    ['tests:\n  - name: a\n    in‸', 'inputs outputs'],
    ['tests:\n  - inputs: { A: [1], B: [2] }\n  - inputs: { b: [1], ‸ }', 'A'],
    ['tests:\n  - inputs: { A: [1, N‸] }', 'NA'],
    [PUZZLE.replace('a[i] +', 'a[i] + ‸ +'), 'A[i] X[i - 1] i NA abs floor min max valid'],
    ['{\n  "tiles": {\n    "0,0": {\n      "‸"\n      "type": "minus"\n    }\n  }\n}', 'in out speed needsAll label'],
    ['# type: ‸', ''],
    ['title: a ‸', ''],
    ['description: |\n  type: ‸', ''],
    [tilesText('0,0: { type: constant, value: ‸ }'), ''],
  ])('%j', async (marked, labels) => expect((await itemsAt(marked)).map(({ label }) => label).join(' ')).toBe(labels));

  test('types come with what is left, and ports with what they face', async () => {
    const details = async (marked) => (await itemsAt(marked)).map(({ detail }) => detail);
    expect(await details(solution('0,0: { type: plus }', '0,-1: { type: ‸ }'))).toEqual(['unlimited', '1 left', '1 left']);
    expect((await details(solution('0,0: { type: plus, in: [‸] }'))).slice(0, 3)).toEqual([
      'links to fixed In at -1,0',
      'faces fixed Out at 1,0',
      'faces 1,-1',
    ]);
  });

  test('cells are free, on the board and beside a tile', async () => {
    const labels = (await itemsAt(solution('1,-1: { type: equal }', '‸'))).map(({ label }) => label);
    expect(labels[0]).toBe('0,0');
    expect(labels.sort().join(' ')).toBe('-1,-1 -1,1 -2,0 -2,1 0,-1 0,0 1,-2 1,1 2,-1 2,-2 2,0');
  });
});

describe('what is written', () => {
  test.each([
    [solution('‸'), '0,0', solution('0,0: { type: $0, in: [W], out: [E] }')],
    [solution('0,‸'), '0,0', solution('0,0: { type: $0, in: [W], out: [E] }')],
    [solution('2,‸0: { type: min }'), '0,0', solution('0,0: { type: min }')],
    ['tiles: { ‸ }', '0,0', 'tiles: { "0,0": { type: $0 } }'],
    [tilesText('0,0: ‸'), 'min', tilesText('0,0: { type: min$0 }')],
    [tilesText('0,0: { type:‸ }'), 'min', tilesText('0,0: { type: min }')],
    [tilesText('0,0: { type: min, in: ‸ }'), 'W', tilesText('0,0: { type: min, in: [W] }')],
    [tilesText('0,0: { type: min, o‸ }'), 'out', tilesText('0,0: { type: min, out: [$0] }')],
    [tilesText('0,0: { type: custom, in: ‸ }'), 'W', tilesText('0,0: { type: custom, in: { W: $0 } }')],
    [tilesText('0,0: { ty‸p: min }'), 'type', tilesText('0,0: { type: min }')],
    ['te‸', 'tests', 'tests:\n  - $0'],
    ['board: ‸', 'radius', 'board: { radius: $0 }'],
    ['puzzle: "‸"', 'parts/', 'puzzle: "parts/$0"'],
    ['{ "tiles": { "0,0": { "type": ‸ } } }', 'min', '{ "tiles": { "0,0": { "type": "min" } } }'],
    ['{ "tiles": { "0,0": { "sp‸', 'speed', '{ "tiles": { "0,0": { "speed": $0'],
    [
      'tests: [{ inputs: { "$1 a": [] } }, { inputs: { ‸ } }]',
      '$1 a',
      'tests: [{ inputs: { "$1 a": [] } }, { inputs: { "\\$1 a": [$0] } }]',
    ],
    ['generate: { outputs: { X: "1 + ab‸" } }', 'abs', 'generate: { outputs: { X: "1 + abs($0)" } }'],
  ])('%j with %s', async (marked, label, expected) => {
    const { textEdit } = (await itemsAt(marked)).find((item) => item.label === label);
    expect(edited(marked.replace('‸', ''), [textEdit])).toBe(expected);
  });

  test('an editor without snippets gets plain text', async () => {
    const { complete, offset } = await editorOn('‸');
    const texts = (await complete(offset, false)).map(({ textEdit }) => textEdit.newText);
    expect([texts[0], texts.join().includes('$')]).toEqual(['format: ', false]);
  });
});
