import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from './parse';
import { parseWithShortcuts } from './shortcuts';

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
    fc.constantFrom('1', '1,', ' NA ', '-', '- 1', ',', 'a b', '+.5e-3', '...'),
  )
  .map(([line, last]) => line.replaceAll('%', `[${'-1.5, 22,'.repeat(50)}${last}]`));

test('the fast path gives the tree of the plain parser', () =>
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof({ weight: 3, arbitrary: tileLine }, { weight: 1, arbitrary: otherLine }, { weight: 1, arbitrary: listLine }),
      ),
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
      (lines, lineBreak, endsLine) => {
        const text = ['tiles:', ...lines].join(lineBreak) + (endsLine ? lineBreak : '');
        expect(parseWithShortcuts(text)).toEqual(parseYaml(text));
      },
    ),
  ));
