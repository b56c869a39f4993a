import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited, editorOn, FILES, PUZZLE } from '../../../test/support/language';
import { readFile } from '../format/read/file';
import { tidy } from '../format/tidy/tidy';
import { diagnosticOf } from './diagnostics';
import { hoverAt } from './hover';
import { inlayHintsIn } from './inlay-hints';
import { lensesOf } from './lenses';
import { definitionAt, highlightsAt, referencesAt } from './navigation';
import { foldsOf, symbolsOf } from './outline';
import { findingsOf } from './problems';
import { quickFixesIn } from './quick-fixes';
import { renameAt } from './rename';

const TEXTS = [
  'puzzle: puzzles/sum.hexpuzzle\ntiles:\n  0,0: &a { type: plus, in: [W, NW] } # a\n  0,-1:\n    <<: *a\n    out: SE, E\n',
  'tiles:\r\n  0,0: { type: custom, in: { W: P }, file: parts/wire.hexpuzzle }\r\n  -1,0: { type: in, out: E, stream: A }',
  '{ "tests": [{ "inputs": { "A": [1] } }],\n  "tiles": { "0,0": { "type": "random", "useSeed": false } } }',
  'limits: { total: 0 }\ngenerate:\n  count: 1\n  inputs: { A: { oneOf: [1] } }\n  outputs:\n    X: abs(A[i])\n',
];
const piece = fc.constantFrom(...'{}[]:,"\'#&*!|>-?\t\r\n \\', '', '', '<<: ', '\n---\n', '*a', '__proto__', '😀', '\uFEFF');
const typo = fc.tuple(fc.nat(), fc.nat(8), piece);
const halfTyped = fc
  .tuple(fc.constantFrom(...TEXTS), fc.array(typo, { maxLength: 3 }))
  .map(([text, typos]) =>
    typos.reduce(
      (before, [at, length, inserted]) =>
        before.slice(0, at % text.length) + inserted + before.slice((at % text.length) + length),
      text,
    ),
  );

const isBefore = (a, b) => a.line < b.line || (a.line === b.line && a.character <= b.character);
const encloses = (outer, inner) => isBefore(outer.start, inner.start) && isBefore(inner.end, outer.end);
const syntaxErrors = (text) => readFile(text).tree.problems.length;

async function askEverything(text, offsets) {
  const { loaded, searchLinks, complete } = await editorOn(text, FILES);
  for (const finding of findingsOf(loaded)) expect(diagnosticOf(loaded, finding).message).not.toMatch(/undefined|NaN/);
  for (const { name, range, selectionRange, children } of symbolsOf(loaded.file)) {
    // VS Code drops the whole outline for one symbol that breaks these rules.
    expect(name && encloses(range, selectionRange)).toBe(true);
    expect(
      children.every((child) => child.name && encloses(range, child.range) && encloses(child.range, child.selectionRange)),
    ).toBe(true);
  }
  expect(foldsOf(loaded.file).every(({ startLine, endLine }) => startLine < endLine)).toBe(true);
  inlayHintsIn(loaded, { start: 0, end: text.length });
  lensesOf(loaded);
  const { text: tidied } = tidy(loaded.file);
  if (tidied !== undefined) expect(tidy(readFile(tidied)).text).toBe(tidied);

  for (const offset of offsets) {
    expect((await hoverAt(loaded, offset))?.contents.value ?? '').not.toMatch(/undefined|NaN/);
    definitionAt(loaded, offset);
    highlightsAt(loaded, offset);
    await referencesAt(loaded, offset, searchLinks);
    const edits = [
      await renameAt(loaded, offset, 'Z', searchLinks),
      ...quickFixesIn(loaded, { start: offset, end: offset }).map(({ edit }) => edit),
    ];
    for (const { changes } of loaded.file.intact ? edits : [])
      if (changes?.[loaded.id]) expect(syntaxErrors(edited(text, changes[loaded.id]))).toBe(0);
    const items = await complete(offset);
    expect(
      items.every(({ textEdit: { range, newText } }) => range.start.line === range.end.line && !/\0|mark/.test(newText)),
    ).toBe(true);
  }
}

const everyOffset = (text) => Array.from({ length: text.length + 1 }, (_, offset) => offset);

test('every feature answers at every place of half-typed text', () =>
  fc.assert(
    fc.asyncProperty(halfTyped, (text) => askEverything(text, everyOffset(text))),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 50) },
  ));

test('and at the end of a file, as it is typed', async () => {
  for (const length of everyOffset(PUZZLE)) await askEverything(PUZZLE.slice(0, length), [length]);
});
