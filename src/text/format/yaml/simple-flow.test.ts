import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from './parse';
import { simpleFlowAt } from './simple-flow';

const word = fc.constantFrom(
  ...['type', 'less-than', '-1.5e+3', '../parts/a.hexpuzzle', 'größe', '𝒜', '+', '...', 'a-', 'null', 'x'.repeat(40)],
  ...['""', '~', "'7'", '"a, b: [c]"', '" it\'s "'],
);
const space = fc.constantFrom('', ' ', ' ', '  ');
const between = (open, items, close) =>
  fc.tuple(space, fc.array(items, { maxLength: 3 }), space).map(([a, all, b]) => open + a + all.join(`,${b}`) + b + close);
const mappingOf = (value) =>
  between(
    '{',
    fc.tuple(fc.oneof(word, word, value), space, value).map(([key, gap, item]) => `${key}${gap}: ${item}`),
    '}',
  );
const body = mappingOf(fc.oneof(word, between('[', word, ']'), mappingOf(word)));

function expectSameAsLibrary(text) {
  expect({ root: simpleFlowAt(text, 0), anchors: [], problems: [] }).toEqual(parseYaml(text));
}

test('it reads the usual forms as the library does', () => fc.assert(fc.property(body, expectSameAsLibrary)));

test('it never takes a damaged text for something else', () => {
  const damage = fc.constantFrom('', ...' ,:~#\t\n-?"\'[]{}a', ': ', '- ', '--- ');
  fc.assert(
    fc.property(body, fc.nat(), fc.nat(2), damage, (sound, place, removed, inserted) => {
      const at = 1 + (place % (sound.length - 1));
      const text = sound.slice(0, at) + inserted + sound.slice(at + removed);
      if (simpleFlowAt(text, 0)?.end === text.length) expectSameAsLibrary(text);
    }),
    { numRuns: 1000 },
  );
});
