import { describe, expect, test } from 'vitest';
import { editorOn } from '../../../test/support/language';
import { problemsIn } from '../../../test/support/load';
import { merge } from '../../features/share/merge/merge';
import { quickFixesIn } from '../language/quick-fixes';
import { planPuzzleEdit } from './edit/puzzle-edits';
import { applyEdits } from './edit/text-edit';
import { readFile } from './read/file';
import { tidy } from './tidy/tidy';

const TESTS = 'tests: [{ outputs: { X: [1] } }]\n';
const BAN = 'limits: { forbid: [needsAll, onDemand] }\n';
const SCRIPT = 'generate: { count: 1, script: "return {}" }\n';

function afterSetting(text, path, value) {
  const { edits, result } = planPuzzleEdit(readFile(text), { kind: 'set', path, value });
  expect(applyEdits(text, edits)).toBe(result.text);
  return result.text;
}

describe('a key of format 2', () => {
  test.each(['', 'format: 1\n'])('is an error after %j, which a quick fix mends', async (head) => {
    const text = head + TESTS + SCRIPT;
    expect(await problemsIn(text)).toEqual([['needs-format', 'script']]);
    const editor = await editorOn(text);
    const [fix] = quickFixesIn(editor.loaded, editor.loaded.problems[0]);
    expect([fix.title, editor.after(fix.edit)]).toEqual([
      'Set format to 2',
      { 'main.hexpuzzle': `format: 2\n${TESTS}${SCRIPT}` },
    ]);
  });

  test('in a puzzle asks nothing of its solution', async () =>
    expect(await problemsIn('format: 1\npuzzle: p.hexpuzzle', { 'p.hexpuzzle': `format: 2\n${TESTS}${SCRIPT}` })).toEqual([]));

  test.each([
    [`# mine\n${TESTS}`, `# mine\nformat: 2\n${BAN}${TESTS}`],
    [`format: 1 # old\n${TESTS}`, `format: 2 # old\n${BAN}${TESTS}`],
    [`format: &one 1\ntitle: *one\n${TESTS}`, 'format: 2\ntitle: &one 1\n'],
    ['{"tests": [{"outputs": {"X": [1]}}]}', '{"format": 2, "limits": { "forbid": ["needsAll", "onDemand"] }, "tests"'],
  ])('raises the format of %j when an edit writes it', (text, start) =>
    expect(afterSetting(text, ['generate', 'script'], 'return {}').slice(0, start.length)).toBe(start),
  );

  test('raises the format without touching the lines between', () => {
    const { edits } = planPuzzleEdit(readFile(`format: 1\ntitle: t\n${TESTS}`), {
      kind: 'set',
      path: ['generate', 'script'],
      value: 'x',
    });
    expect(edits.map(({ start, end }) => end - start)).toEqual([1, 0, 0]);
  });
});

test.each([`format: 1\n${TESTS}`, `format: 1\n${TESTS}${SCRIPT}`, `format: 2\n${TESTS}`])(
  'no other edit changes the format of %j',
  (text) => expect(afterSetting(text, ['title'], 'T').slice(0, 10)).toBe(text.slice(0, 10)),
);

test.each(['', 'format: 1\n', 'format: 2\n'])('the clean form keeps %j', (head) =>
  expect(tidy(readFile(`${head}title:   T\n`)).text).toBe(`${head}title: T\n`),
);

describe('a merge', () => {
  test.each([
    ['format: 1\n', 'format: 1\n'],
    ['', 'format: 1\n'],
    ['format: 2\n', 'format: 1\n'],
  ])('of %j and %j with a side that needs format 2 is in format 2', (base, ours) =>
    expect(merge([base + TESTS, `${ours}title: T\n${TESTS}`, `format: 2\n${TESTS}${SCRIPT}`])).toMatchObject({
      text: `format: 2\ntitle: T\n${TESTS}${SCRIPT}`,
      conflicts: [],
    }),
  );

  test('follows a side back to format 1 when nothing needs more', () =>
    expect(merge([`format: 2\n${TESTS}${SCRIPT}`, `format: 1\n${TESTS}`, `format: 2\ntitle: T\n${TESTS}${SCRIPT}`]).text).toBe(
      `format: 1\ntitle: T\n${TESTS}`,
    ));
});

test.each([
  ['no limits', TESTS, ['needsAll', 'onDemand']],
  ['limits as a block', `limits:\n  total: 3 # few\n${TESTS}`, ['needsAll', 'onDemand']],
  ['no tests, and so no ban', 'title: Sandbox\n', undefined],
])('an edit that raises a file with %s leaves its rules as they were', (_, text, forbid) => {
  const { format, limits, problems } = readFile(afterSetting(text, ['limits', 'strict'], true));
  expect([format, limits.forbid, problems]).toEqual([2, forbid, []]);
});
