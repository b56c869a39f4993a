import { expect, test } from 'vitest';
import { played } from '../../test/support/classics';
import { solutionFrom } from './game';
import { loopCells } from './network/loops';
import { finishedBoxes } from './rectangles/rules';
import { clashingCells } from './solo/rules';

test('Net counts turns but not locks, and a locked tile survives turning and jumbling', () => {
  const midEnd = played('net', '3x1:1a1', 'clockwise 1,0', 'lock 1,0', 'lock 0,0');
  expect([midEnd.state.tiles, midEnd.moveCount, midEnd.play('half 1,0')]).toEqual([[1, 5, 1], 1, undefined]);
  const seen = new Set();
  for (let seed = 0; seed < 30; seed++) seen.add(midEnd.play(`jumble ${seed}`).after.tiles.join());
  expect([...seen].sort()).toEqual(['1,5,1', '1,5,2', '1,5,4', '1,5,8']);
});

test.each([
  ['3x1:154', true],
  ['3x1:15v4', false],
  ['3x1:415', false],
  ['3x1w:415', true],
  ['3x1w:415v', false],
])('flow in Net %s crosses the seam only with wrapping, and never a barrier', (id, solved) =>
  expect(played('net', id).isSolved).toBe(solved),
);

test.each([
  ['net', '3x3:9dc3f6174', [0, 1, 2, 3, 4, 5]],
  ['net', '3x1w:555', [0, 1, 2]],
  ['net', '2x1w:55', [0, 1]],
  ['netslide', '3x3:9dc3f6174', [0, 1, 2, 3, 4, 5]],
  ['netslide', '3x2:9d4374', [0, 1, 3, 4]],
])('%s %s is all joined, but not won, since it has a loop', (name, id, loop) => {
  const { isSolved, state } = played(name, id);
  expect([isSolved, loopCells(state.layout, state.tiles)]).toEqual([false, loop]);
});

test('the cube picks paint up, and puts it down four rolls later', () => {
  const midEnd = played('cube', 'c6x2:400,0', 'right', 'right', 'right', 'right');
  expect([midEnd.state.ground.indexOf(1), midEnd.state.faces.filter(Boolean)]).toEqual([-1, [1]]);
  midEnd.play('right');
  expect([midEnd.state.ground.indexOf(1), midEnd.play('right'), midEnd.play('up')]).toEqual([5, undefined, undefined]);
});

test('a row of triangles numbers those that point down first, and each has one vertical exit', () => {
  const visits = (...moves) => moves.map((_, count) => played('cube', 't1x2:0000,1', ...moves.slice(0, count + 1)).state.at);
  expect(visits('right', 'right', 'down', 'left', 'down')).toEqual([0, 2, 4, 6, 9]);
  expect(played('cube', 't1x2:0000,1').play('up')).toBeUndefined();
});

test('one move of Fifteen pushes a line of tiles, and counts each', () => {
  const midEnd = played('fifteen', '3x2:1,2,3,0,4,5');
  expect(midEnd.play('slide 2')).toBeUndefined();
  midEnd.play('slide 5');
  expect([midEnd.isSolved, midEnd.moveCount]).toEqual([true, 2]);
});

test('lines go round in Sixteen and Netslide, except the middle ones of Netslide', () => {
  expect(played('sixteen', '3x2:1,2,3,4,5,6', 'right 0', 'up 2').state.homes.map((home) => home + 1)).toEqual([3, 1, 6, 4, 5, 2]);
  const midEnd = played('netslide', '3x3:123456789', 'down 0');
  expect([midEnd.state.tiles.join(''), midEnd.play('left 1'), midEnd.play('up 1')]).toEqual(['723156489', undefined, undefined]);
});

test('a rectangle is finished only with the right area and no stray edge, which drawing it again removes', () => {
  const midEnd = played('rectangles', '3x2:4a2c', 'draw 2,0 2,2');
  expect(midEnd.isSolved).toBe(true);
  midEnd.play('draw 1,1 1,2');
  expect(finishedBoxes(midEnd.state)).toEqual([{ left: 2, top: 0, right: 3, bottom: 2 }]);
  midEnd.play('draw 2,2 0,0');
  expect(midEnd.isSolved).toBe(true);
  expect(finishedBoxes(played('rectangles', '3x2:4a2c', 'draw 1,0 1,2').state)).toEqual([]);
});

test('Pattern is won once the black squares are right, and keeps the squares that its ID fixes', () => {
  const midEnd = played('pattern', '2x2:2//1/1,Ad', 'black 0,1 1,1');
  expect([midEnd.isSolved, midEnd.play('white 0,0 0,0')]).toEqual([false, undefined]);
  midEnd.play('grey 1,1 1,1');
  expect(midEnd.isSolved).toBe(true);
  expect(midEnd.puzzle.game.rows(midEnd.state).flat()).toEqual([1, 0, 1, 0]);
});

test('a Pattern with no black square is won by colouring it white', () =>
  expect([played('pattern', '1x1:/').isSolved, played('pattern', '1x1:/', 'white 0,0 0,0').isSolved]).toEqual([false, true]));

test("Pattern's solution ends with the move that wins", () => {
  for (let seed = 0; seed < 20; seed++) {
    const midEnd = played('pattern', `6x5#${seed}`, 'black 0,0 1,1');
    const wins = solutionFrom(midEnd.puzzle.game, midEnd.state).map((move) => midEnd.play(move) && midEnd.isSolved);
    expect(wins.indexOf(true)).toBe(wins.length - 1);
  }
});

test('a block of 2x3 Solo is 3 wide and 2 tall, and clues cannot be changed', () => {
  expect([...clashingCells(played('solo', '2x3:1zi', 'set 2,1 1').state)]).toEqual([0, 8]);
  const midEnd = played('solo', '2x3:1zi', 'set 1,2 1', 'note 3,3 6');
  expect([clashingCells(midEnd.state).size, midEnd.moveCount]).toEqual([0, 1]);
  expect(['set 0,0 2', 'clear 0,0', 'set 1,1 7', 'set 6,0 1'].filter((move) => midEnd.play(move))).toEqual([]);
});
