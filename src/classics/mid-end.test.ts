import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { played } from '../../test/support/classics';
import { solutionFrom } from './game';
import { range } from './grid';
import { readSavedGame, writeSavedGame } from './saved-game';

test('undo and redo agree with a list of all states, across those that are kept', () => {
  const step = fc.constantFrom('undo', 'undo', 'redo', 'left 0', 'down 1');
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const midEnd = played('sixteen', '4x3#undo');
      const states = [midEnd.state, ...range(129).map((count) => midEnd.play(count % 3 ? 'up 0' : 'right 1').after)];
      let at = 129;
      for (const each of steps) {
        if (each === 'undo' || each === 'redo') midEnd[each]();
        else states.splice(++at, Infinity, midEnd.play(each).after);
        at = Math.min(states.length - 1, at + ({ undo: -1, redo: 1 }[each] ?? 0));
        expect([midEnd.state, midEnd.moveCount, midEnd.canRedo]).toEqual([states[at], at, at < states.length - 1]);
      }
    }),
    { numRuns: 40 },
  );
});

test('a played solution is one step of undo and redo, and a move of your own drops the plan', () => {
  const midEnd = played('net', '5x5#plan', 'half 0,0');
  midEnd.adopt(solutionFrom(midEnd.puzzle.game, midEnd.state));
  for (let joined = false; midEnd.plannedMoves > 0; joined = true) midEnd.playPlanned(joined);
  expect([midEnd.isSolved, midEnd.assisted]).toEqual([true, true]);
  midEnd.undo();
  expect(midEnd.moves).toEqual(['half 0,0']);
  midEnd.redo();
  expect(midEnd.isSolved).toBe(true);
  midEnd.adopt(['half 1,1', 'half 2,2']);
  midEnd.play('lock 0,0');
  expect(midEnd.playPlanned()).toBeUndefined();
});

describe('a saved game', () => {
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

  test('resumes, and is written back the same', async () => {
    const saved = await readSavedGame(TEXT);
    expect([[...saved.midEnd.state.tiles], saved.seconds]).toEqual([[1, 0, 3, 4, 2, 5], 61]);
    expect(writeSavedGame(saved)).toBe(TEXT);
  });

  test('reads the same as people type and save it', async () => {
    const messy = `\uFEFF${TEXT.replace('game: fifteen', 'Game:Fifteen').replace('slide 2', '\n\tSlide  2').replaceAll('\n', ' \r\n').trimEnd()}`;
    const { midEnd, ...rest } = await readSavedGame(messy);
    const { midEnd: clean, ...cleanRest } = await readSavedGame(TEXT);
    expect([midEnd.state, rest]).toEqual([clean.state, cleanRest]);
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
  ])('with %j changed to %j names the fault', (from, to, message) =>
    expect(readSavedGame(TEXT.replace(from, to))).rejects.toThrow(message),
  );
});
