import { expect, test, vi } from 'vitest';
import { openEditor } from '../../../test/support/editor-driver';
import { tilesText } from '../../../test/support/load';
import { centreOf, shifted } from '../../../src/scene/geometry';
import { positionText } from './stream-views/wording';

const A = { stream: 'A', direction: 'in' };
const X = { stream: 'X', direction: 'out' };
const WIRE = tilesText('0,0: { type: in, out: [E], stream: A }', '1,0: { type: out, in: [W], stream: X }');
const copying = (input, output, more = '') =>
  `format: 2\n${more}tests: [{ inputs: { A: [${input}] }, outputs: { X: [${output}] } }]\nviews:\n  X: { as: picture, width: 2 }\n${WIRE}`;

async function goTo({ editor }, cycle) {
  editor.host.send({ kind: 'seek', cycle });
  await vi.waitFor(() => expect(editor.run.cycle.value).toBe(cycle));
}

async function differenceAtEnd({ editor }) {
  editor.host.send({ kind: 'setSpeed', speed: 'flat out' });
  editor.host.send({ kind: 'control', command: 'play' });
  await vi.waitFor(() => expect(editor.run.fault.value).toBeDefined());
  return editor.streamViews.trackOf(X).difference;
}

async function firstStep({ editor }, ask) {
  editor.explanation.close();
  ask();
  await vi.waitFor(() => expect(editor.explanation.steps.value).toBeDefined());
  return editor.explanation.steps.value[0];
}

test.each([
  ['wrong', copying('1, 2, 9', '1, 2, 3'), 'Row 2, column 1: expected 3 (red), got 9 (no colour)', 9],
  ['missing', copying('1, 2', '1, 2, 3, 4'), 'Row 2, column 1: expected 3 (red), got nothing', null],
  ['extra', copying('1, 2, 3', '1, 2', 'limits: { strict: true }\n'), 'Row 2, column 1: expected nothing, got 3 (red)', 3],
])('a value that is %s is marked and explained, until the run goes back before it', async (kind, text, words, value) => {
  const driver = await openEditor(text);
  const { streamViews } = driver.editor;
  expect(await differenceAtEnd(driver)).toEqual({ kind, position: 2 });
  expect(positionText(streamViews.trackOf(X), 2, streamViews.viewOf(X).style)).toBe(words);
  expect(await firstStep(driver, () => streamViews.askWhy(X, 2))).toMatchObject({ type: 'out', value });

  await goTo(driver, 2);
  expect([streamViews.trackOf(X).shown, streamViews.trackOf(X).difference]).toEqual([1, undefined]);
  streamViews.askWhy(X, 1);
  expect(driver.notice).toBe('This value has not been written yet.');
});

test('an item of an input is explained by the In tile that read it', async () => {
  const driver = await openEditor(copying('1, NA, 3', '1, 3'));
  await goTo(driver, 4);
  const step = await firstStep(driver, () => driver.editor.streamViews.askWhy(A, 2));
  expect(step).toMatchObject({ type: 'in', cycle: 3, value: 3 });
});

test("the player's views leave the file alone, and give way when the file's view changes", async () => {
  const text = copying('1', '1');
  const driver = await openEditor(text);
  const { streamViews } = driver.editor;
  const open = () => streamViews.open.value.map(({ stream, style }) => [stream, style.as, style.width].join(' ').trim());
  streamViews.toggle(A);
  streamViews.switchTo(X, 'text');
  expect(open()).toEqual(['X text', 'A plot']);
  streamViews.switchTo(X, 'picture');
  expect(open()).toEqual(['X picture 2', 'A plot']);
  streamViews.toggle(X);
  expect([open(), await driver.text()]).toEqual([['A plot'], text]);
  await driver.host.setText(text.replace('width: 2', 'width: 3'));
  expect(open()).toEqual(['X picture 3', 'A plot']);
});

test('the latest value is known beyond those that are kept', async () => {
  const counter = tilesText(
    '0,0: { type: constant, out: [E], value: 1 }',
    '1,0: { type: plus, in: [W], out: [E], keep: true }',
    '2,0: { type: out, in: [W], stream: X }',
  );
  const driver = await openEditor(`limits: { cycles: 100010 }\n${counter}`);
  await goTo(driver, 100_010);
  expect(driver.editor.streamViews.trackOf(X)).toMatchObject({ shown: 100_000, count: 100_008, last: 100_008 });
});

test('an Out tile keeps its last value, also after going back, and a click on it asks about that one', async () => {
  const driver = await openEditor(copying('4, NA, NA, 6', '4, 6'));
  driver.click('1,0');
  await goTo(driver, 5);
  expect(driver.description).not.toContain('Last value');
  await goTo(driver, 4);
  expect(driver.description).toContain('Value NA. Last value 4, in cycle 2.');
  const pill = driver.editor.camera.toScreen(shifted(centreOf({ q: 1, r: 0 }), 0, 17));
  expect(await firstStep(driver, () => driver.click(pill))).toMatchObject({ type: 'out', cycle: 2, value: 4 });
  await goTo(driver, 1);
  expect(driver.description).not.toContain('Last value');
});
