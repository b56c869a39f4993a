import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played, puzzleOf } from '../../test/support/classics';
import { writeGameId } from './game-id';
import { historyAfterStarting, toEarlierAttempt, toLaterAttempt } from './history';
import { readSavedGame, withSeconds, writeSavedGame } from './saved-game';

const TEXT = `format: gridpuzzle 1
game: fifteen
id: 3x2:1,2,3,0,4,5
seed: a: b
puzzle15: faces 'ab:#e'
seconds: 61
assisted: yes

slide 4
slide 2
`;

test('a saved game resumes, and is written back the same', async () => {
  const saved = await readSavedGame(TEXT);
  expect([[...saved.present.midEnd.state.tiles], saved.present.seconds]).toEqual([[1, 0, 3, 4, 2, 5], 61]);
  expect(writeSavedGame(saved)).toBe(TEXT);
});

test('it reads the same as people type and save it', async () => {
  const messy = `\uFEFF${TEXT.replace('game: fifteen', 'Game:Fifteen').replace('slide 2', '\n\tSlide  2').replaceAll('\n', ' \r\n').trimEnd()}`;
  expect(writeSavedGame(await readSavedGame(messy))).toBe(TEXT);
});

test.each([
  ['gridpuzzle 1', 'gridpuzzle 2', 'Line 1: This version reads only'],
  ['game: fifteen\n', '', 'There is no "game:" line'],
  ['3x2:1,2,3,0,4,5', '3x2#seed', 'Line 3: The ID needs a description'],
  [',5', '', 'Line 3: The description has 5 numbers'],
  ['seed', 'sead', 'Line 4: "sead" is not one of'],
  ['seed', 'id', 'Line 4: "id" is given twice'],
  ['#e', '', 'Line 5: A 3x2 grid has 5 tiles'],
  ['61', '-1', 'Line 6: The seconds'],
  ['slide 2', 'slide 3', 'Line 10: "slide 3" is not a legal move'],
  ['slide 4', 'undone\nundone', 'Line 10: "undone" is not a legal move'],
  ['slide 2', '[earlier]\ngame: net', 'Line 11: There is no "id:" line'],
  ['slide 2', '[later]\ngame: net\nid: 2x1:14\n+ half 2,0', 'Line 13: "+ half 2,0" is not a legal move'],
])('with %j changed to %j names the fault', (from, to, message) =>
  expect(readSavedGame(TEXT.replace(from, to))).rejects.toThrow(message),
);

test.each([
  ['net', 6],
  ['cube', 4],
  ['fifteen', 6],
  ['sixteen', 2],
  ['rectangles', 3],
  ['netslide', 2],
  ['pattern', 20],
  ['solo', 4],
])("the first release's file of %s opens whole, and its seed gives its puzzle", async (name, moveCount) => {
  const text = fs.readFileSync(new URL(`../../test/support/saved-games/${name}.gridpuzzle`, import.meta.url), 'utf8');
  const saved = await readSavedGame(text);
  expect(saved.present).toMatchObject({ seconds: 75, midEnd: { moveCount, isSolved: name === 'pattern' } });
  expect(writeSavedGame(saved)).toBe(text);
  const { game, params, seed } = saved.present.midEnd.puzzle;
  expect(text).toContain(`id: ${writeGameId(puzzleOf(name, `${game.writeParams(params, true)}#${seed}`), true)}\n`);
});

test('Undo and Redo do the same in a game that is saved and opened after every step', () => {
  const attempt = (seconds) => ({ midEnd: played('sixteen', '3x2:4,3,1,2,5,6'), seconds });
  const take = (history, step, place) => {
    const { midEnd } = history.present;
    if (step === 'restart') return historyAfterStarting([history.present, ...history.earlier], attempt(place));
    if (step === 'undo' && !midEnd.canUndo) return toEarlierAttempt(history) ?? history;
    if (step === 'redo' && !midEnd.canRedo) return toLaterAttempt(history) ?? history;
    if (step === 'solve') {
      midEnd.adopt(['up 0', 'left 1', 'up 2']);
      for (const joined of [false, true, true]) midEnd.playPlanned(joined);
    } else if (step === 'move') midEnd.play('left 0');
    else midEnd[step]();
    return history;
  };
  const seen = ({ present: { midEnd, seconds } }) => [midEnd.state, midEnd.moveCount, midEnd.assisted, seconds];
  const steps = fc.array(fc.constantFrom('move', 'solve', 'restart', 'undo', 'undo', 'undo', 'redo'), {
    maxLength: 25,
    size: 'max',
  });
  return fc.assert(
    fc.asyncProperty(steps, async (all) => {
      let unsaved = historyAfterStarting([], attempt(99));
      let saved = historyAfterStarting([], attempt(99));
      for (const [place, step] of all.entries()) {
        unsaved = take(unsaved, step, place);
        saved = await readSavedGame(writeSavedGame(take(saved, step, place)));
        expect(seen(saved)).toEqual(seen(unsaved));
      }
    }),
    { numRuns: 50 },
  );
});

test('the clock that is set is that of the present attempt', async () => {
  const { present } = await readSavedGame(TEXT);
  const saved = await readSavedGame(withSeconds(writeSavedGame(historyAfterStarting([present], present)), 70));
  expect([saved.present.seconds, saved.earlier[0].seconds]).toEqual([70, 61]);
});

test('attempts that would make the file too large to open are left out', async () => {
  const { present } = await readSavedGame(TEXT.replace('a: b', 'long'.repeat(750_000)));
  const saved = await readSavedGame(writeSavedGame(historyAfterStarting([present, present], present)));
  expect(saved.earlier).toHaveLength(1);
});
