import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { after, cells } from '../../../../test/support/gestures';

const set = (path, value) => ({
  kind: 'set',
  path: path.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
  value,
});
const hole = (cell) => ({ kind: 'toggleHole', cell: cells(cell)[0] });
const fix = (names, fixed) => ({ kind: 'setFixed', cells: cells(names), fixed });

test.each([
  ['', set('title', 'Sum: two'), 'format: 1\ntitle: "Sum: two"\n'],
  ['Title: old # mine\ntiles:\n', set('title', 'New one'), 'Title: New one # mine\ntiles:\n'],
  ['tiles:\r\n', set('description', 'One\n\nTwo #2'), 'description: |-\r\n  One\r\n\r\n  Two #2\r\ntiles:\r\n'],
  ['description: >-\n  a # b\n  c\ntiles:\n', set('description', 'd'), 'description: d\ntiles:\n'],
  ['title: a\nauthor: b\n', set('title', null), 'author: b\n'],
  ['title: a\n', set('hints', ['Try this.', 'Or: that']), 'title: a\nhints:\n  - Try this.\n  - "Or: that"\n'],
  ['format: 1\ntiles:\n', set('limits.ports.in', 2), 'format: 1\nlimits: { ports: { in: 2 } }\ntiles:\n'],
  ['limits:\n  tiles: { "+": 1 }\n', set('limits.tiles.plus', 2), 'limits:\n  tiles: { "+": 2 }\n'],
  ['limits:\n  tiles:\n    plus: 1\n', set('limits.tiles.plus', null), 'limits:\n  tiles: {}\n'],
  ['title: a\n', set('tests.0', { inputs: { A: [] } }), 'title: a\ntests:\n  - { inputs: { A: [] } }\n'],
  ['tests:\n- inputs: { a: [1] }\n', set('tests.0.inputs.A', [2, 'NA']), 'tests:\n- inputs: { a: [2, NA] }\n'],
  ['tests:\n  - inputs: { A: [1] }\n', set('tests.0.name', 'n'), 'tests:\n  - name: n\n    inputs: { A: [1] }\n'],
  ['tests:\n  - name: a\n    inputs: {}\n  - name: b\n', set('tests.0', null), 'tests:\n  - name: b\n'],
  ['tests:\n  - &t { name: a }\n  - *t\n', set('tests.0.name', 'b'), 'tests:\n  - { name: b }\n  - &t { name: a }\n'],
  ['board: { radius: 2 }\n', hole('1,0'), 'board: { radius: 2, holes: ["1,0"] }\n'],
  ['board: { radius: 2, holes: ["1,0"] }\n', hole('1,0'), 'board: { radius: 2 }\n'],
  [
    'tiles:\n  0,0: {type: MIN} # mine\n  1,0: { type: max }\n',
    fix('0,0', true),
    'fixed:\n  0,0: {type: MIN} # mine\ntiles:\n  1,0: { type: max }\n',
  ],
  ['fixed:\n  0,0:\n    type: min # low\n', fix('0,0', false), 'fixed:\ntiles:\n  0,0: { type: min } # low\n'],
])('%j with %j', async (text, edit, expected) => expect(await after(text, edit)).toBe(expected));

test.each([
  ['puzzle: p.hexpuzzle\n', set('limits.total', 9), /This is a solution/],
  ['title: [\n', set('title', 'a'), /mended in the text/],
  ['tests: [{}]\n', set('tests.0.outputs.X', ['NA']), /cannot hold NA/],
  ['tiles:\n  0,0: { type: min }\n', hole('0,0'), /There is a tile/],
])('%j refuses %j', async (text, edit, reason) =>
  expect(await after(text, edit)).toEqual({ refusal: expect.stringMatching(reason) }),
);

const words = fc
  .array(fc.constantFrom('a', 'two words', ': ', ' #', '\n', '"', "'", '- ', '[', 'null', '007', 'é'), { minLength: 1 })
  .map((parts) => parts.join('').trim())
  .filter(Boolean);
const stream = fc.array(fc.integer({ min: -9, max: 9 }));
const orNull = (value) => fc.option(value, { freq: 4 });
const edit = fc.oneof(
  fc.tuple(fc.constantFrom('title', 'description', 'tests.0.name', 'tests.1.name'), orNull(words)),
  fc.tuple(fc.constant('hints'), orNull(fc.array(words, { minLength: 1, maxLength: 3 }))),
  fc.tuple(fc.constantFrom('limits.total', 'limits.ports.in', 'limits.tiles.plus', 'par.links'), orNull(fc.nat(6))),
  fc.tuple(fc.constantFrom('tests.0.inputs.A', 'tests.1.inputs.B', 'tests.1.outputs.X'), orNull(stream)),
  fc.tuple(fc.constant('tests.2'), orNull(fc.constant({ name: 'third' }))),
);
const START = {
  title: 'First',
  limits: { total: 3 },
  tests: [{ inputs: { A: [1, 2] } }, { name: 'b', outputs: { X: [3] } }],
  tiles: { '0,0': { type: 'min' } },
};

function naively(model, [step, ...rest], value) {
  if (value === null && model?.[step] === undefined) return model;
  const inner = rest.length > 0 ? naively(model?.[step], rest, value) : value;
  if (typeof step === 'number') return inner === null ? model.toSpliced(step, 1) : model.toSpliced(step, 1, inner);
  const { [step]: _old, ...others } = model ?? {};
  return inner === null ? others : { ...others, [step]: inner };
}

test.each([
  ['block', stringify(START)],
  ['unindented list', stringify(START, { indentSeq: false }).replaceAll('\n', '\r\n')],
  ['flow', stringify(START, { collectionStyle: 'flow' })],
  ['JSON', JSON.stringify(START, null, 2)],
])("an author's edits to a %s file match a naive model", (style, start) =>
  fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 8, size: 'max' }), async (edits) => {
      let [text, model] = [start, START];
      for (const [path, value] of edits) {
        [text, model] = [await after(text, set(path, value)), naively(model, set(path).path, value)];
        expect(text.refusal).toBeUndefined();
        expect(style === 'JSON' ? JSON.parse(text) : parse(text)).toEqual(model);
      }
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) },
  ),
);
