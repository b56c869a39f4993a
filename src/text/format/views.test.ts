import { describe, expect, test } from 'vitest';
import { editorOn } from '../../../test/support/language';
import { load, problemsIn, puzzleOf, runAll } from '../../../test/support/load';
import { hoverAt } from '../language/hover';
import { quickFixesIn } from '../language/quick-fixes';
import { renameAt } from '../language/rename';
import { readFile } from './read/file';
import { tidy } from './tidy/tidy';

const TESTS = 'tests: [{ inputs: { Level: [1] }, outputs: { Pixel: [1] } }]\n';
const WIRE = 'tiles:\n  0,0: { type: in, out: [E], stream: Level }\n  1,0: { type: out, in: [W], stream: Pixel }\n';
const puzzle = (...views) => `format: 2\n${TESTS}views:\n${views.map((view) => `  ${view}\n`).join('')}${WIRE}`;
const sandbox = (...views) => puzzle(...views).replace(TESTS, '');

describe('reading', () => {
  test('streams are spelled as the tests spell them, and a solution takes the views of its puzzle', async () => {
    const text = puzzle('level: { as: Plot }', 'PIXEL: { AS: picture, width: "16" }');
    const views = [
      { stream: 'Level', as: 'plot' },
      { stream: 'Pixel', as: 'picture', width: 16 },
    ];
    expect((await puzzleOf(text)).views).toEqual(views);
    expect((await puzzleOf('puzzle: p.hexpuzzle', { 'p.hexpuzzle': text })).views).toEqual(views);
    expect(await runAll(text)).toMatchObject({ status: 'pass', score: (await runAll(TESTS + WIRE)).score });
  });

  test.each([
    ['Pixle: { as: plot }', 'unknown-stream', 'Pixle', 'No test has a stream named "Pixle". Did you mean "Pixel"?'],
    ['Pixel: { as: picture }', 'bad-value', 'picture', 'A picture needs a width, as in { as: picture, width: 16 }.'],
    ['Pixel: { as: picture, width: 0 }', 'bad-value', '0', 'This must be a whole number from 1 to 512, not 0.'],
    ['Pixel: { as: picture, width: 513 }', 'too-large', '513', 'The most that this can be is 512.'],
    ['Pixel: { as: text, width: 3 }', 'unknown-key', 'width', 'Only a picture has a width.'],
    ['Pixel: { as: plott }', 'bad-value', 'plott', 'There is no view "plott". Did you mean "plot"?'],
    ['Pixel: {}', 'bad-value', 'Pixel', 'Say how the stream is shown, with as: plot, picture, text or number.'],
    ['Pixel: picture', 'bad-value', 'picture', 'A view is written as in { as: picture, width: 16 }.'],
    ['Pixel: { as: plot }\n  pixel: { as: text }', 'syntax', 'pixel', 'Stream "pixel" is given twice. Keep one.'],
  ])('%s is an error', async (view, ...expected) => {
    const text = puzzle(view);
    const { problems } = await load(text);
    expect(problems.map(({ code, start, end, message }) => [code, text.slice(start, end), message])).toEqual([expected]);
  });

  test('views need format 2, belong to a puzzle, and are limited in number', async () => {
    const text = puzzle('Pixel: { as: plot }');
    expect(await problemsIn(text.replace('format: 2', 'format: 1'))).toEqual([['needs-format', 'views']]);
    expect(await problemsIn('format: 2\npuzzle: p.hexpuzzle\nviews: {}', { 'p.hexpuzzle': text })).toEqual([
      ['unknown-key', 'views'],
    ]);
    expect(await problemsIn(sandbox(...Array.from({ length: 61 }, (_, index) => `S${index}: { as: plot }`)))).toEqual([
      ['too-large', 'S60'],
    ]);
  });

  test('a sandbox still runs when the tile of a view is gone', async () => {
    const text = sandbox('Pixel: { as: plot }', 'Gone: { as: text }');
    expect([(await load(text)).runnable, await problemsIn(text, {}, 'warning')]).toEqual([true, [['unused-view', 'Gone']]]);
  });

  test('the views of a part are ignored', async () => {
    const outer = 'tiles:\n  0,0: { type: custom, file: p.hexpuzzle }';
    expect(await problemsIn(outer, { 'p.hexpuzzle': puzzle('Nope: { as: picture }') })).toEqual([]);
  });

  test('the clean form', () => {
    const { text } = tidy(readFile(`format: 2\n${WIRE}Views:\n    Pixel: {Width: '8', as: PICTURE} # small\n`));
    expect(text).toBe(`format: 2\nviews:\n  Pixel: { as: picture, width: 8 } # small\n${WIRE}`);
  });
});

describe('in the text editor', () => {
  test.each([
    ['‸', ['Level', 'Pixel']],
    ['Level: { as: plot }\n  ‸', ['Pixel']],
    ['Pixel: { ‸ }', ['as', 'width']],
    ['Pixel: { as: ‸ }', ['plot', 'picture', 'text', 'number']],
  ])('completing %s', async (view, labels) => {
    const editor = await editorOn(puzzle(view));
    expect((await editor.complete()).map(({ label }) => label)).toEqual(labels);
  });

  test.each([
    ['Le‸vel: { as: plot }', '**Level** · input stream'],
    ['Level: { as: te‸xt }', 'code point'],
  ])('hovering over %s', async (view, words) => {
    const { loaded, offset } = await editorOn(puzzle(view));
    expect((await hoverAt(loaded, offset)).contents.value).toContain(words);
  });

  test('renaming a stream renames its view, also from a solution', async () => {
    const text = puzzle('pixel: { as: plot }');
    const editor = await editorOn(`puzzle: p.hexpuzzle\n${WIRE.replace('Pixel', 'Pi‸xel')}`, { 'p.hexpuzzle': text });
    const edit = await renameAt(editor.loaded, editor.offset, 'Dot', editor.searchLinks);
    expect(editor.after(edit)['p.hexpuzzle']).toBe(text.replace(/pixel/gi, 'Dot'));
  });

  test.each([
    [puzzle('Pix‸le: { as: plot }', 'Level: { as: plot }'), ['Change to "Pixel"', 'Remove this view']],
    [sandbox('Pix‸le: { as: plot }'), ['Change to "Pixel"', 'Remove this view']],
    [puzzle('Pixel: pl‸ot'), ['Change to "{ as: plot }"']],
  ])('each quick fix leaves a clean file: %#', async (text, titles) => {
    const editor = await editorOn(text);
    const fixes = quickFixesIn(editor.loaded, { start: editor.offset, end: editor.offset });
    expect(fixes.map(({ title }) => title)).toEqual(titles);
    for (const { edit } of fixes) expect((await load(editor.after(edit)['main.hexpuzzle'])).problems).toEqual([]);
  });
});
