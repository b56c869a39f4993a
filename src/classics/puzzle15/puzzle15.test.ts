import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played } from '../../../test/support/classics';
import { readLinkPath, writeLinkPath } from '../link';
import { facesOf } from './faces';
import { Puzzle15Keyboard } from './keyboard';
import { KEYWORDS, readOptions } from './options';
import { joinShellWords, splitShellWords } from './words';

const labels = (line) => facesOf(readOptions(line)).map(({ label }) => label);

/** The gap is between 6 and 7, below 2 and above 10. */
function type(line, keys) {
  const midEnd = played('fifteen', '4x4:3,2,4,5,6,0,7,1,9,10,11,12,13,14,15,8');
  const keyboard = new Puzzle15Keyboard(readOptions(line));
  const outcomes = [...keys].map((key) => {
    const outcome = keyboard.press(midEnd.state, key);
    if (outcome?.move) midEnd.play(outcome.move);
    return outcome ? (outcome.move ?? outcome.notice ?? []) : 'wrong';
  });
  return outcomes.flat().join('; ');
}

test.each([
  ['', 'kkl', 'slide 2; slide 4'],
  ['', 'jh8', 'slide 10; slide 9; wrong'],
  ['Movetile', 'kh', 'slide 10; slide 11'],
  ['numberkeys', '8k', 'slide 2; wrong'],
  ['numberkeys', '246', 'slide 10; slide 9; slide 9'],
  ['arrowkeys', ['ArrowLeft', 'h'], 'slide 6; wrong'],
  ['keys nurq', 'nurq', 'slide 2; slide 2; slide 6; slide 6'],
  ['selecttile', ['l', 'l', 'l', ' ', 'j', 'j', 'Enter'], 'slide 1; slide 8'],
  ['selecttile', 'kl ', "Tile 4 is not in the gap's row or column."],
  ['facekeys', '701', 'slide 7; slide 1'],
  ['facekeys', '0214', 'slide 2; slide 14'],
  ['facekeys', '197', 'wrong; slide 7'],
  ['facekeys', ['1', 'Backspace', '2'], 'slide 2'],
  ['facekeys alphafaces', 'nz', 'slide 14; wrong'],
])('with %j, the keys %j do %j', (line, keys, outcome) => expect(type(line, keys)).toBe(outcome));

test('a number has a leading zero only with face keys, and only if a longer one begins with it', () => {
  expect(labels('5 facekeys').slice(0, 4)).toEqual(['01', '02', '3', '4']);
  expect([labels('5')[0], labels('3 facekeys')[0]]).toEqual(['1', '1']);
  expect(labels('11 facekeys').slice(10, 14)).toEqual(['011', '012', '13', '14']);
});

test.each([
  ['3 alphafaces', 'abcdefgh'],
  ['numberalphafaces 6x2', '0123456789a'],
  ['alphanumberfaces 10x3', 'abcdefghijklmnopqrstuvwxyz012'],
  ['2 faces "🍎\\"é"', '🍎"é'],
  ["puzzle15 faces '1234567890qwertyuiopasdfghjkl;zxcvbnm,.' 10x4", '1234567890qwertyuiopasdfghjkl;zxcvbnm,.'],
])('%s has the faces %s', (line, faces) => expect(labels(line)).toEqual([...faces]));

test.each([
  ['sideways', '"sideways" is not a keyword'],
  ['movetile moveblank', 'both set the move method'],
  ['3 4', 'both set the size'],
  ['facekeys arrowkeys', 'both set the cursor method'],
  ['facekeys movetile', 'does not go with "movetile"'],
  ['keys abc', 'needs 4 characters'],
  ['keys', 'needs its characters'],
  ['2 faces aab', '"a" twice'],
  ['6 alphafaces', '35 tiles'],
])('%s is refused, with the list of keywords', (line, reason) => {
  expect(() => readOptions(line)).toThrow(reason);
  expect(() => readOptions(line)).toThrow(KEYWORDS);
});

test('an open quote is refused', () => expect(() => readOptions("faces 'abc")).toThrow("The quote ' is not closed."));

test('any arguments come through a link as they were', () =>
  fc.assert(
    fc.property(fc.array(fc.string()), (words) => {
      const launch = { game: 'fifteen', id: '4x4#a&b', puzzle15: joinShellWords(words) };
      expect(readLinkPath(writeLinkPath(launch))).toEqual(launch);
      expect(splitShellWords(launch.puzzle15)).toEqual(words);
    }),
  ));
