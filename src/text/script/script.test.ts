import { describe, expect, test } from 'vitest';
import { editorOn } from '../../../test/support/language';
import { filesOf, load, problemsIn, runAll } from '../../../test/support/load';
import { runInThread } from '../../../test/support/scripts';
import { atOnce } from '../../base/job';
import { merge } from '../../features/share/merge/merge';
import { verify } from '../../features/share/verify';
import { Library } from '../format/library';
import { readFile } from '../format/read/file';
import { tidy } from '../format/tidy/tidy';
import { renameAt } from '../language/rename';
import { Scripts } from './scripts';

const HEAD = 'format: 2\ntests: [{ inputs: { A: [1] }, outputs: { X: [1] } }]\ngenerate:\n  count: 4\n';
const WIRE = 'tiles:\n  0,0: { type: in, out: [E], stream: A }\n  1,0: { type: out, in: [W], stream: X }\n';
const COPY = 'const A = [test, random(1, 9)];\nreturn { inputs: { A }, outputs: { X: A } };';
const puzzleWith = (script) => `${HEAD}  script: |\n${script.replace(/^/gm, '    ')}\n`;
const SOLUTION = `puzzle: p.hexpuzzle\n${WIRE}`;

test("a script's tests run after the listed ones", async () => {
  const { tests } = await runAll(puzzleWith('return { inputs: { A: [test] }, outputs: { X: [Math.min(test, 3)] } }') + WIRE);
  expect(tests.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
    'test 1 pass',
    'generated 1 pass',
    'generated 2 pass',
    'generated 3 pass',
    'generated 4 mismatch',
  ]);
});

test.each([
  [`${HEAD}  length: 3\n  script: x`, 'bad-value', 'length'],
  [`${HEAD}  script:`, 'bad-value', 'script'],
  [`${HEAD}  script: [x]`, 'bad-value', '[x]'],
  [`${HEAD.replace('4', '10001')}  script: x`, 'too-large', '10001'],
  ['format: 2\ngenerate: { script: x }', 'bad-value', 'script'],
  [puzzleWith('return 1'), 'script', 'script'],
  [puzzleWith('const Y = [];\nreturn { outputs: { "Y": Y } }'), 'script', '"Y"'],
  [puzzleWith('let a;\nlist(2, () =>\n  a.b)'), 'script', '.b'],
  [puzzleWith('if (test) {\n  return {};'), 'script', ';'],
])('%j is the error %s at %j', async (text, code, at) => expect(await problemsIn(text)).toEqual([[code, at]]));

describe.each([
  ['literal', "| # n\n    const n = 'é😀';\n\n    n; oops\n    n;"],
  ['literal with an indent', '|2-\n      const n = 1;\n    oops\n    n;'],
  ['folded', ">\n    const n = 'é😀';\n    n;\n\n    n;\n    oops;\n    n;"],
  ['plain', 'const n = 1;\n    n;\n\n    n;\n    oops;\n    n;'],
  ['single-quoted', "'const n = ''oo'';\n    n;\n    oops;\n    n;'"],
  ['double-quoted', '"const \\x6e = \\"\\u00e9\\U0001F600\\";\\n\\\n    n;\\tn;\\n\n    oops;\n    n;"'],
])('a %s script', (_, written) => {
  const text = `${HEAD}  script: ${written}\n`;

  test.each(['\n', '\r\n'])('has its error in place, with %j between lines', async (lineBreak) =>
    expect(await problemsIn(text.replaceAll('\n', lineBreak))).toEqual([['script', 'oops']]),
  );

  test('is the same in the clean form', () =>
    expect(readFile(tidy(readFile(text)).text).script.job).toEqual(readFile(text).script.job));
});

test('lines of a script that look like tiles, streams or comments stay in it', () => {
  const script = `const a = \`\n0,0: { type: plus }\n1,0: { type: plus }\n# no comment\nA: [${Array(300).fill(1).join(', ')}]\n\`;`;
  expect(readFile(tidy(readFile(puzzleWith(script))).text).script.job.script).toBe(script);
});

test("a solution is told of its puzzle's failing script, with its line", async () => {
  const { problems, runnable } = await load(SOLUTION, { 'p.hexpuzzle': puzzleWith('1;\noops') });
  expect([runnable, problems[0].message]).toEqual([
    false,
    `In "p.hexpuzzle", line 7: In test 1, the script threw ReferenceError: 'oops' is not defined.`,
  ]);
});

test.each([
  ['test % 2', []],
  ['1', [['repeated-tests', 'script']]],
])('tests of %s draw the warnings %j', async (value, warnings) =>
  expect(await problemsIn(puzzleWith(`return { outputs: { X: [${value}] } }`), {}, 'warning')).toEqual(warnings),
);

test('until the script has run, the file is checked but nothing passes', async () => {
  const library = new Library({ ...filesOf({}), scripts: new Scripts(() => new Promise(() => {})) });
  const loaded = await library.loadAtOnce('main.hexpuzzle', `${puzzleWith(COPY)}${WIRE}  5,5: { type: plus }\n`);
  expect([loaded.runnable, loaded.problems.map(({ code }) => code)]).toEqual([false, ['unused-tile']]);
  expect(atOnce(verify(loaded))).toMatchObject({ status: 'invalid', score: null });
});

test('a load tells when it has to wait for a script, and only then', async () => {
  const library = new Library({ ...filesOf({}), scripts: new Scripts(runInThread) });
  const waited = [];
  for (const [index, text] of [WIRE, puzzleWith(COPY), puzzleWith(COPY) + WIRE, puzzleWith(`1;${COPY}`)].entries())
    await library.load('main.hexpuzzle', text, () => waited.push(index));
  expect(waited).toEqual([1, 3]);
});

test.each([
  ['{ inputs: { A: [test] } }', '', 1],
  ['{ inputs: { A: [test] }, outputs: { X: [NA] } }', '', 1],
  ['{ inputs: { A: [test] }, outputs: { X: [] } }', 'limits: { strict: true }', 0],
  ['{ inputs: { A: [test] } }', 'limits: { strict: true }', 1],
  ['{ inputs: { A: [test] }, outputs: { X: test === 4 ? [1] : [] } }', '', 0],
])('returning %s with %j draws %i warnings that nothing is checked', async (result, limits, count) =>
  expect(await problemsIn(puzzleWith(`return ${result}`) + limits, {}, 'warning')).toEqual(
    Array(count).fill(['empty-stream', 'script']),
  ),
);

test('a script runs again only when it, its count, its seed or the streams change', async () => {
  let runs = 0;
  const texts = {};
  const counting = new Scripts((job) => {
    runs++;
    return runInThread(job);
  });
  const puzzle = puzzleWith(COPY);
  const counts = [];
  for (const text of [
    puzzle,
    `title: T\n${puzzle.replace('A: [1]', 'A: [1, 2]')}${WIRE}`,
    puzzle.replace('count: 4', 'count: 5'),
    puzzle.replace('count: 4', 'count: 4\n  seed: 2'),
    puzzle.replace('A: [1]', 'A: [1], B: []'),
    puzzle.replace('9', '8'),
    puzzle,
  ]) {
    texts['p.hexpuzzle'] = text;
    for (const id of ['a.hexpuzzle', 'b.hexpuzzle'])
      await new Library({ ...filesOf(texts), scripts: counting }).load(id, SOLUTION);
    counts.push(runs);
  }
  expect(counts).toEqual([1, 1, 2, 3, 4, 5, 5]);
});

describe('renaming a stream', () => {
  async function renamed(script, name) {
    const editor = await editorOn(SOLUTION.replace('stream: A', 'stream: ‸A'), { 'p.hexpuzzle': script });
    const result = await renameAt(editor.loaded, editor.offset, name, editor.searchLinks, editor.files.scripts);
    if (result.refusal) return result.refusal;
    const { 'p.hexpuzzle': text } = editor.after(result);
    return text.split('script: ')[1].replace(/^\|\s+|\n$/g, '');
  }

  test.each([
    [
      'const A = [1]; return { inputs: { A }, outputs: { X: A } }',
      'In',
      'const A = [1]; return { inputs: { In: A }, outputs: { X: A } }',
    ],
    ['const A = [1]; return { inputs: { A } } // A', 'my in', "const A = [1]; return { inputs: { 'my in': A } } // A"],
    ['return { inputs: { "a": [{ A: 1 }.A] } }', 'In', 'return { inputs: { "In": [{ A: 1 }.A] } }'],
    [
      'const inputs = { A: [] }; inputs.A.push(1); return { inputs }',
      'a b',
      "const inputs = { 'a b': [] }; inputs['a b'].push(1); return { inputs }",
    ],
    ['return { outputs: { X: [test] } }', 'In', 'return { outputs: { X: [test] } }'],
  ])('in %j to %j gives %j', async (script, name, expected) => expect(await renamed(puzzleWith(script), name)).toBe(expected));

  test('works inside quotes', async () =>
    expect(await renamed(`${HEAD}  script: "return { inputs: { \\"A\\": [1] } }"\n`, 'In')).toBe(
      `"return { inputs: { \\"In\\": [1] } }"`,
    ));

  test.each([
    'return { inputs: { ["A"]: [1] } }',
    'const inputs = { A: [1] }, other = inputs; return { inputs, outputs: { X: other.A ?? [] } }',
    'oops',
  ])('is refused with %j', async (script) => expect(await renamed(puzzleWith(script), 'In')).toMatch(/script in p.hexpuzzle/));
});

describe('a merge', () => {
  const base = puzzleWith(`// one\n\n${COPY}`);

  test('takes a changed script whole, beside a changed count', () =>
    expect(merge([base, base.replace('9', '8'), base.replace('count: 4', 'count: 5')]).text).toBe(
      base.replace('9', '8').replace('count: 4', 'count: 5'),
    ));

  test('leaves a conflict between a script and formulas', () => {
    const formulas = `${HEAD}  outputs: { X: "1" }\n`;
    expect(merge([formulas, `${formulas}  length: 3\n`, base]).conflicts).not.toEqual([]);
  });
});
