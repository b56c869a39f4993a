import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played } from '../../test/support/classics';
import { solutionFrom } from './game';
import { range } from './grid';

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
  expect(midEnd.done).toMatchObject([{ move: 'half 0,0' }]);
  midEnd.redo();
  expect(midEnd.isSolved).toBe(true);
  midEnd.adopt(['half 1,1', 'half 2,2']);
  midEnd.play('lock 0,0');
  expect(midEnd.playPlanned()).toBeUndefined();
});
