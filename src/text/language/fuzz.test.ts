import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { edited, editorOn, FILES, nameAt, PUZZLE, solution } from '../../../test/support/language';
import { load, runAll, traceOf } from '../../../test/support/load';
import { isError } from '../format/problem';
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
import { renameAt, renameTargetAt } from './rename';

const TEXTS = [
  'puzzle: puzzles/sum.hexpuzzle\ntiles:\n  0,0: &a { type: plus, in: [W, NW] } # a\n  0,-1:\n    <<: *a\n    out: SE, E\n',
  'tiles:\r\n  0,0: { type: custom, in: { W: P }, file: parts/wire.hexpuzzle }\r\n  -1,0: { type: in, out: E, stream: A }',
  '{ "tests": [{ "inputs": { "A": [1] } }],\n  "tiles": { "0,0": { "type": "random", "useSeed": false } } }',
  'limits: { total: 0 }\ngenerate:\n  count: 1\n  inputs: { A: { oneOf: [1] } }\n  outputs:\n    X: abs(A[i])\n',
  solution('0,0: { type: plus, in: [W], out: [E], keep: true }'),
  solution('0,0: { type: plus, in: [W, NE, SW], speed: 7, kep: 1 }', '0,1: { type: mins }', '0,0: { type: max }'),
  'tests: [{ inputs: { A: [1] }, outputs: { X: [2] } }]\ntiles:\n  0,0: { type: in, out: E, stream: A }\n  1,0: { type: out, in: W, stream: X }\n',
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
const documentOf = (text) => TextDocument.create('', '', 0, text);
const GARBLED = /undefined|NaN|\[object/;
/** A feature that refused everything would pass every other check. */
const checked = { fixes: 0, renames: 0, formattings: 0 };

/** Every position and range in an answer must be in its text, which is that of the nearest `uri` around it. */
function strayPlaces(answer, text, texts) {
  if (typeof answer !== 'object' || answer === null) return [];
  if ('character' in answer) {
    const document = documentOf(text);
    const { line, character } = document.positionAt(document.offsetAt(answer));
    return line === answer.line && character === answer.character ? [] : [answer];
  }
  if (answer.start?.line !== undefined && !isBefore(answer.start, answer.end)) return [answer];
  return Object.values(answer).flatMap((part) => strayPlaces(part, answer.uri ? texts[nameAt(answer.uri)] : text, texts));
}

/** What a player would find: the problems, and if there is no error, the verdict, the score and the first values. */
async function behaviourOf(texts) {
  const text = texts['main.hexpuzzle'];
  const { problems, puzzle } = await load(text, texts);
  const codes = problems.map(({ code }) => code).sort();
  if (problems.some(isError)) return { codes };
  const { status, score } = puzzle.tests.isSandbox ? {} : await runAll(text, texts);
  return { codes, status, score, values: await traceOf(text, 6, texts) };
}

/** The files after a workspace edit. `edited` throws if two edits overlap. */
function applied({ changes }, texts) {
  const after = { ...texts };
  for (const [uri, edits] of Object.entries(changes)) {
    const name = nameAt(uri);
    expect(strayPlaces(edits, texts[name], texts)).toEqual([]);
    after[name] = edited(texts[name], edits);
    if (readFile(texts[name]).intact) expect(readFile(after[name]).tree.problems).toEqual([]);
  }
  return after;
}

function checkOutline(file) {
  const symbols = symbolsOf(file);
  for (const { name, range, selectionRange, children } of symbols) {
    // VS Code drops the whole outline for one symbol that breaks these rules.
    expect(name && encloses(range, selectionRange)).toBe(true);
    expect(
      children.every((child) => child.name && encloses(range, child.range) && encloses(child.range, child.selectionRange)),
    ).toBe(true);
  }
  const { lineCount } = documentOf(file.text);
  expect(
    foldsOf(file).filter(({ startLine, endLine }) => !(0 <= startLine && startLine < endLine && endLine < lineCount)),
  ).toEqual([]);
  return symbols;
}

async function checkFormatting(file, texts) {
  const { text: tidied } = tidy(file);
  if (tidied === undefined) return;
  checked.formattings++;
  expect(tidy(readFile(tidied)).text).toBe(tidied);
  expect(await behaviourOf({ ...texts, 'main.hexpuzzle': tidied })).toEqual(await behaviourOf(texts));
}

async function checkQuickFix({ title, edit, diagnostics: [mended] }, loaded, texts) {
  checked.fixes++;
  const after = applied(edit, texts);
  const count = ({ problems }) =>
    problems.filter(({ code, message }) => code === mended.code && message === mended.message).length;
  expect(
    count((await editorOn(after['main.hexpuzzle'], after)).loaded),
    `${title}, for "${mended.message}" in\n${loaded.file.text}`,
  ).toBeLessThan(count(loaded));
}

async function checkRename(edit, texts) {
  checked.renames++;
  const after = applied(edit, texts);
  expect(after['main.hexpuzzle']).toContain('Z');
  expect(await behaviourOf(after)).toEqual(await behaviourOf(texts));
}

/** VS Code drops a completion whose range leaves the cursor's line, or does not hold the cursor. */
function isUsable({ textEdit: { range, newText } }, cursor) {
  return range.start.line === range.end.line && encloses(range, cursor) && !/\0|mark/.test(newText);
}

async function askEverything(text, offsets) {
  const { loaded, searchLinks, complete } = await editorOn(text, FILES);
  const texts = { ...FILES, 'main.hexpuzzle': text };
  const document = documentOf(text);
  const diagnostics = findingsOf(loaded).map((finding) => diagnosticOf(loaded, finding));
  const hints = inlayHintsIn(loaded, { start: 0, end: text.length });
  const lenses = lensesOf(loaded);
  const answers = [diagnostics, hints, lenses, checkOutline(loaded.file)];
  const wordings = [
    ...diagnostics.map(({ message }) => message),
    ...hints.map(({ label }) => label),
    ...lenses.map(({ command }) => command.title),
  ];
  await checkFormatting(loaded.file, texts);

  // Many places give the same edit, which is checked once.
  const fixes = new Map();
  const renames = new Map();
  for (const offset of offsets) {
    const position = document.positionAt(offset);
    const cursor = { start: position, end: position };
    const hover = await hoverAt(loaded, offset);
    const highlights = highlightsAt(loaded, offset);
    const references = await referencesAt(loaded, offset, searchLinks);
    const target = renameTargetAt(loaded, offset);
    const items = await complete(offset);
    answers.push(hover, highlights, references, target, items, definitionAt(loaded, offset));
    wordings.push(hover?.contents.value ?? '');
    expect(references).toEqual(expect.arrayContaining(highlights.map(({ range }) => ({ uri: loaded.id, range }))));
    expect(items.filter((item) => !isUsable(item, cursor))).toEqual([]);

    for (const fix of quickFixesIn(loaded, { start: offset, end: offset })) fixes.set(JSON.stringify(fix), fix);
    const rename = await renameAt(loaded, offset, 'Z', searchLinks);
    if (rename.changes) renames.set(JSON.stringify(rename), rename);
  }
  expect(strayPlaces(answers, text, texts)).toEqual([]);
  expect(wordings.filter((wording) => GARBLED.test(wording))).toEqual([]);
  for (const fix of fixes.values()) await checkQuickFix(fix, loaded, texts);
  for (const rename of renames.values()) await checkRename(rename, texts);
}

/** A cursor cannot stand between the two characters of a Windows line end. */
const everyOffset = (text) =>
  Array.from({ length: text.length + 1 }, (_, offset) => offset).filter((offset) => !text.startsWith('\r\n', offset - 1));

test('every answer is sound at every place of a whole text', async () => {
  for (const text of TEXTS) await askEverything(text, everyOffset(text));
  for (const [kind, count] of Object.entries(checked)) expect(count, kind).toBeGreaterThan(3);
});

test('and of half-typed text', () =>
  fc.assert(
    fc.asyncProperty(halfTyped, (text) => askEverything(text, everyOffset(text))),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 50) },
  ));

test('and at the end of a file, as it is typed', async () => {
  for (const length of everyOffset(PUZZLE)) await askEverything(PUZZLE.slice(0, length), [length]);
});
