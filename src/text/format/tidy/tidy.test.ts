import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readFile } from '../read/file';
import { tidy } from './tidy';

const tidied = (text) => {
  const result = tidy(readFile(text));
  return result.text ?? result;
};

const CLEAN = `format: 1
title: Running sum
description: After each value of A, output the total so far.
hints:
  - A Plus tile can keep its last result.
board: { radius: 2, holes: ["2,-2"] }
limits:
  tiles: { out: 1, plus: 1, equal: unlimited }
  ports: { in: 2, out: 1 }
tests:
  - name: small
    inputs: { A: [1, NA, 2.5] }
    outputs: { X: [1, 3.5] }
generate:
  count: 3
  inputs: { A: { min: -50, max: 50, whole: false } }
  outputs: { X: "A[i] + (i > 0 ? X[i - 1] : 0)" }
fixed:
  -1,0: { type: in, out: [E], stream: A }
tiles:
  0,0: { type: plus, in: [NE, W], out: [E], keep: true }
  1,0: { type: out, in: [W], stream: X }
`;

test.each([
  ['the clean form', CLEAN],
  ['JSON', JSON.stringify(parse(CLEAN), null, '\t')],
  ['JSON on one line', JSON.stringify(parse(CLEAN))],
  ['a wider indent', CLEAN.replace(/^ {2}/gm, '      ').trimEnd()],
  ['document markers', `%YAML 1.2\n---\n${CLEAN}...\n`],
  ['sections out of order', `${CLEAN.replace('format: 1\n', '')}FORMAT: "1"\n`],
  [
    'other spellings',
    CLEAN.replace('plus: 1', '"+": 1')
      .replace('NA', '~')
      .replace('false', 'No')
      .replace('"2,-2"', '[2, -2]')
      .replace('2.5', '2.50'),
  ],
  [
    'tiles as people type them',
    CLEAN.replace(
      /^tiles:[^]*/m,
      'tiles:\n  (1, 0): {Stream: X, type: OUT, in: west}\n  0,0:\n    keep: yes\n    type: "+"\n    speed: 1\n    in: 5, 1\n    out:\n      - E\n',
    ),
  ],
])('%s comes out in the clean form', (_name, text) => expect(tidied(text)).toBe(CLEAN));

test.each([
  ['', ''],
  ['# only\n\n\n# notes', '# only\n\n# notes\n'],
  ['\uFEFFTitle:   a\r\ntiles: {}\r\n', '\uFEFFtitle: a\r\ntiles:\r\n'],
  ['title: "a # b"  # c\nauthor: x#y\n', 'title: "a # b" # c\nauthor: x#y\n'],
  ['description: | # why\n     a\n\n       # b\n', '# why\ndescription: |\n  a\n\n    # b\n'],
  ['tiles:\n    # yours go here\n', 'tiles:\n  # yours go here\n'],
  [
    '# top\ntiles:\n  # second\n  1,0: &a { type: min } # low\n\n  # first\n  0,0: *a\n  # 2,0: { type: max }\n# end\n',
    '# top\ntiles:\n\n  # first\n  0,0: { type: min }\n  # 2,0: { type: max }\n  # second\n  1,0: { type: min } # low\n# end\n',
  ],
  ['tiles:\n  0,0: # why\n    # what\n    type: min # least\n', 'tiles:\n  # what\n  # why\n  0,0: { type: min } # least\n'],
  ['tests: { inputs: { __proto__: 1, B: } }\n', 'tests: [{ inputs: { __proto__: [1], B: [] } }]\n'],
])('%j', (text, expected) => expect(tidied(text)).toBe(expected));

test.each([
  ['tiles:\n  0,0: { type: min', /mended first/],
  ['tests: [{ inputs: { A: [1,5, 2,5] } }]', /mended first/],
  [`tests:\n  - &t { inputs: { A: [${'1,'.repeat(2000)}] } }\n${'  - *t\n'.repeat(1100)}`, /larger than 2 MiB/],
])('refuses case %#', (text, reason) => expect(tidied(text).refusal).toMatch(reason));

test('any layout, with comments anywhere, keeps them and settles at once', () => {
  const prose = fc.constantFrom(
    'Plain',
    'a: b # c',
    'two\nlines',
    ' lead\n  more\n',
    'null',
    '007',
    'x, [y]',
    'word '.repeat(30),
  );
  const style = fc.record({
    indent: fc.constantFrom(1, 2, 4),
    collectionStyle: fc.constantFrom('any', 'block', 'flow'),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 30, 80),
    sortMapEntries: fc.boolean(),
  });
  const note = fc.tuple(fc.nat(), fc.constantFrom(' # beside', '\n# margin', '\n      # deep', '\n', '\n\n  # spaced\n'));
  fc.assert(
    fc.property(prose, prose, style, fc.array(note, { maxLength: 8 }), (description, hint, options, notes) => {
      const data = { ...parse(CLEAN), description, hints: [hint] };
      data.tests.push({ ...data.tests[0], name: hint });
      data.tiles['0,-1'] = data.tiles['0,0'];
      const lines = stringify(data, { ...options, aliasDuplicateObjects: !options.sortMapEntries }).split('\n');
      notes.forEach(([line, text], index) => (lines[line % lines.length] += text.replace('#', `#${index}`)));
      const text = lines.join('\n');
      fc.pre(readFile(text).problems.length === 0);
      const once = tidied(text);
      expect(once, text).toBeTypeOf('string');
      expect(tidied(once)).toBe(once);
      expect(once.match(/#\d/g)?.sort()).toEqual(text.match(/#\d/g)?.sort());
      expect(parse(once).tiles).toEqual(data.tiles);
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 3) },
  );
});
