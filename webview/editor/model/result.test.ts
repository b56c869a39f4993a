import { expect, test } from 'vitest';
import { cyclesToShow } from '../../../src/protocol/film';
import { openEditor } from '../../../test/support/editor-driver';
import { awardsOf, headlineOf, remarkOf } from './features/awards';

const PUZZLE = `title: Relay
author: Setter
par: { cycles: 3, tiles: 3 }
tests:
  - { name: one, inputs: { A: [1, 2] }, outputs: { X: [1, 2] } }
`;
const SOLUTION = `puzzle: relay.hexpuzzle
author: Player
tiles:
  0,0: { type: in, out: [E], stream: A }
  1,0: { type: out, in: [W], stream: X }
`;
const openSolution = (puzzle = PUZZLE) => openEditor(SOLUTION, { others: { 'relay.hexpuzzle': puzzle } });

test('the card comes when Play passes, stays closed after Esc, comes on request, and goes with an edit', async () => {
  const driver = await openSolution();
  const { editor, host } = driver;
  const { result } = editor;
  await expect.poll(() => driver.verdict?.kind).toBe('passed');
  expect(result.win.value).toBeUndefined();

  host.session.setSpeed('flat out');
  editor.perform({ kind: 'playOrPause' });
  await expect.poll(() => result.win.value).toBeDefined();
  expect(result.win.value).toMatchObject({ score: { cycles: 3, tiles: 2, links: 1 }, takesFocus: false });

  editor.perform({ kind: 'cancel' });
  host.session.setSpeed(4);
  await host.settled();
  expect(result.win.value).toBeUndefined();

  editor.perform({ kind: 'showResult' });
  await host.settled();
  expect(result.win.value.takesFocus).toBe(true);
  editor.perform({ kind: 'setSpeed', speed: 2 });
  expect(result.win.value).toBeUndefined();
});

test('the card makes way for the properties of a tile that is clicked, or is to be labelled', async () => {
  const driver = await openSolution();
  await expect.poll(() => driver.verdict?.kind).toBe('passed');
  driver.press('Shift+s');
  await expect.poll(() => driver.editor.result.win.value).toBeDefined();
  driver.click('1,0');
  expect(driver.editor.result.win.value).toBeUndefined();

  driver.press('Shift+s');
  await expect.poll(() => driver.editor.result.win.value).toBeDefined();
  driver.editor.perform({ kind: 'label' });
  expect(driver.editor.result.win.value).toBeUndefined();
});

test('an answer that an edit has overtaken shows no card', async () => {
  const driver = await openSolution();
  await expect.poll(() => driver.verdict?.kind).toBe('passed');
  driver.editor.perform({ kind: 'showResult' });
  driver.editor.perform({ kind: 'delete' });
  await driver.host.settled();
  expect(driver.editor.result.win.value).toBeUndefined();
});

test.each([
  [PUZZLE, 'Setter'],
  [PUZZLE.replace('author: Setter\n', ''), ''],
  [undefined, ''],
])("a solution's author is never the puzzle's (%#)", async (puzzle, author) => {
  const { editor } = await openEditor(SOLUTION, { others: puzzle ? { 'relay.hexpuzzle': puzzle } : {} });
  expect(editor.board.view.value).toMatchObject({ statement: { author }, solutionAuthor: 'Player' });
});

const SCORE = { cycles: 10, tiles: 5, links: 6 };

test.each([
  ['player', SCORE, undefined, 'Solved at par!', '3 of 3 medals.', ['at par', 'at par', 'at par']],
  ['player', { cycles: 11, tiles: 4 }, undefined, 'Par beaten!', '1 of 2 medals.', ['under par', undefined, undefined]],
  ['player', {}, { ...SCORE, tiles: 6 }, 'A new best!', 'no par.', [undefined, undefined, undefined]],
  ['player', { cycles: 9 }, SCORE, 'Solved!', '0 of 1 medal.', [undefined, undefined, undefined]],
  ['solver', SCORE, { ...SCORE, tiles: 6 }, 'Solved by the solver', 'your own designs.', [undefined, undefined, undefined]],
  ['other', { cycles: 11 }, undefined, 'This solution passes', 'your own designs.', [undefined, undefined, undefined]],
])('a win by the %s against a par of %j', (maker, par, earlierBest, headline, remark, medals) => {
  const win = { score: SCORE, tests: 2, standing: { maker, earlierBest } };
  const awards = awardsOf(win, par);
  expect(awards.map(({ medal }) => medal)).toEqual(medals);
  expect(headlineOf(win, awards)).toBe(headline);
  expect(remarkOf(win, awards)).toContain(remark);
});

test.each([1, 120, 180, 181, 1500, 1e9])('a GIF of %i cycles runs from the start to the end in few frames', (last) => {
  const cycles = cyclesToShow(last);
  expect([cycles[0], cycles[1], cycles.at(-1), cycles.length]).toEqual([0, 1, last, Math.min(last, 180) + 1]);
  expect(cycles).toEqual([...new Set(cycles)].sort((a, b) => a - b));
});
