import { expect, test } from 'vitest';
import { puzzleOf } from '../../test/support/classics';
import { writeGameId } from './game-id';
import { typedLaunch } from './launch';
import { writeLinkPath } from './link';

const SITE = 'https://example.org/~puzzles/js';
const LINE = `12.${'.'.repeat(77)}9`;
const LINE_ID = '3x3:1_2zzz9';
const ownLink = (launch) => `vscode://hexpuzzle.hexpuzzle${writeLinkPath(launch)}`;

test.each([
  ['net', `${SITE}/net.html#3x1:8a8`, '3x1:8a8'],
  ['net', ` <${SITE}/net.html?x=1#3x1%3\n  a8a8> `, '3x1:8a8'],
  ['net', 'example.org/net.html#3x1%3A8a8', '3x1:8a8'],
  ['net', '3x1%3A8a8', '3x1:8a8'],
  ['net', ownLink({ game: 'net', id: '3x1:8a8' }), '3x1:8a8'],
  ['net', 'vscode://hexpuzzle.hexpuzzle/classic/net#3x1%3A8a8', '3x1:8a8'],
  ['rectangles', `${SITE}/rect.html#2x2:2b2`, '2x2:2b2'],
  ['cube', `${SITE}/#c4x4%3A4F01%2C0`, 'c4x4:4F01,0'],
  ['pattern', `${SITE}/pattern.html#2x2:2%2F0%2F1%2F1`, '2x2:2//1/1'],
  ['pattern', '2x2:0/1/0/1', '2x2:/1//1'],
  ['pattern', '2x2://1/1', '2x2://1/1'],
  ['solo', LINE, LINE_ID],
  ['solo', LINE.replaceAll('.', '0'), LINE_ID],
  ['solo', LINE.replace(/.{9}/g, '$&\n'), LINE_ID],
  ['solo', `3x3:${LINE}`, LINE_ID],
  ['solo', `${SITE}/solo.html#${LINE}`, LINE_ID],
  ['solo', '.1....2..3....3.', '2x2:a1d2b3d3a'],
])('%s takes %j, as an ID and typed over one', (game, text, id) => {
  expect(writeGameId(puzzleOf(game, text))).toBe(id);
  const typed = typedLaunch({ game, id: '' }, game === 'cube' ? 'c5x5' : '2x3', text);
  expect(writeGameId(puzzleOf(game, typed.id))).toBe(id);
});

test.each([
  [`${SITE}/net.html#5x5%23caf%C3%A9%2520`, 'café%20'],
  ['5x5#100%', '100%'],
  ['5x5#a%3Ab', 'a%3Ab'],
  [`#${SITE}/net.html`, `${SITE}/net.html`],
])('%s has the seed %s', (text, seed) => expect(puzzleOf('net', text).seed).toBe(seed));

test.each([
  ['net', `${SITE}/solo.html#2x2:p`, 'a link to a game of Solo, not of Net'],
  ['net', `${SITE}/net.html`, 'has no game ID'],
  ['net', `${SITE}/net.html#3x1%3`, 'damaged or cut short'],
  ['solo', LINE.slice(1), 'has 80 squares, but this grid needs 81'],
  ['solo', '0'.repeat(82), 'has 82 squares, but this grid needs 81'],
  ['solo', '5...............', 'from 1 to 4'],
])('%s refuses %s', (game, text, message) => expect(() => puzzleOf(game, text)).toThrow(message));

test('a link that is typed over an ID keeps its own game and its own puzzle15 arguments', () => {
  const current = { game: 'fifteen', id: '', puzzle15: 'movetile' };
  const own = { game: 'fifteen', id: '3x3', puzzle15: 'facekeys' };
  expect(typedLaunch(current, '4x4', `${SITE}/solo.html#2x2:p`)).toEqual({ game: 'solo', id: '2x2:p' });
  expect(typedLaunch(current, '4x4', `${SITE}/fifteen.html#3x3`)).toEqual({ ...current, id: '3x3' });
  expect(typedLaunch(current, '4x4', ownLink(own))).toEqual(own);
});
