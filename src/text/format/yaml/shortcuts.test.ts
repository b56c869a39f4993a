import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from './parse';
import { quickParse } from './shortcuts';
import { PlacedBody } from './tile-lines';

const tileLine = fc
  .tuple(
    fc.constantFrom('  ', '  ', '  ', '  ', ' ', '    '),
    fc.integer({ min: -9, max: 9 }),
    fc.constantFrom(
      '{ type: min }',
      '{ type: plus, in: [W, E], out: { E: X } }',
      '{}',
      '{ value: 1,5 }',
      '{ a: [ }',
      '{ a } }',
      '{ a }: { b }',
    ),
  )
  .map(([indent, q, body]) => `${indent}${q},0: ${body}`);
const otherLine = fc.constantFrom(
  'tiles:',
  'fixed: &all',
  'again: *all',
  'description: |',
  'title: "open',
  '  shut"',
  'tests:',
  '  - name: a',
  '  # note',
  '',
  'flow: {',
  '}',
  '    deeper: 1',
  '  1,1:',
  '---',
  '  2,2: { type: max } # note',
);
const listLine = fc
  .tuple(
    fc.constantFrom('A: %', '  - %', '  B: { A: %, B: &b % }', '# %', 'title: "%"', 'title: see %', '%: 1', '  %'),
    fc.constantFrom('1', '1,', ' NA ', '-', '- 1', ',', 'a b', '+.5e-3', '...', '~', ' "7"', "'' ", '"a', '~a'),
  )
  .map(([line, last]) => line.replaceAll('%', `[${'-1.5, 22,'.repeat(50)}${last}]`));

const streamsLine = fc
  .constantFrom('  - inputs: %', '    outputs: % # note', 'tests: %', '  - %', '  - %: 1', '  return: %,', 'key: % and more')
  .map((line) => line.replace('%', '{ A: [1, -2, NA], "B b": [] }'));

/** Without the means by which a placed body makes its entries. */
const asData = (tree) =>
  JSON.parse(
    JSON.stringify(tree, (key, value) => {
      if (!(value instanceof PlacedBody)) return value;
      const { kind, entries, flow, start, end, size } = value;
      return { kind, entries, flow, start, end, size };
    }),
  );

test('the fast path gives the tree of the plain parser', () =>
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ weight: 3, arbitrary: tileLine }, otherLine, listLine, streamsLine)),
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
      (lines, lineBreak, endsLine) => {
        const text = ['tiles:', ...lines].join(lineBreak) + (endsLine ? lineBreak : '');
        const { tree, exact } = quickParse(text);
        fc.pre(exact);
        expect(asData(tree)).toEqual(asData(parseYaml(text)));
      },
    ),
  ));

test.each([
  ['a form feed after the last tile', 'tiles:\n  0,0: { type: min }\n\f'],
  ['a wide space after the last tile', 'tiles:\n  0,0: { type: min }\n\u3000\n'],
  ['a comment that touches a bracket', 'inputs: { A: [1, 2, 3, 4, 5, 6, 7] }# note\n'],
])('the fast path does not hide %s', (_, text) => {
  const { tree, exact } = quickParse(text);
  expect([exact, tree.problems.map(({ code }) => code)]).toEqual([false, ['syntax']]);
});

test('a description that looks like tiles and streams leaves the real ones on the fast path', () => {
  const lookAlikes = '  0,0: { type: min }\n  inputs: { A: [1, 2, 3, 4, 5, 6] }\n';
  const tiles = '  1,0: { type: max }\n'.repeat(100);
  const text = `description: |\n${lookAlikes}tiles:\n${tiles}`;
  const { tree, exact, work } = quickParse(text);
  expect(asData(tree)).toEqual(asData(parseYaml(text)));
  expect([exact, work]).toEqual([true, text.length - tiles.trim().length]);
});
