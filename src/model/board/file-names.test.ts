import { expect, test } from 'vitest';
import { safeStem, whyUnsafeOnWindows } from './file-names';

test.each([
  ['Player One', 'player-one'],
  ['Zoë, Jr. ', 'zoë-jr'],
  ['../a\\b:*?"<>|', 'a-b'],
  ['AUX', 'aux-mine'],
  ['com1.', 'com1-mine'],
  ['LPT²', 'lpt²-mine'],
  ['console', 'console'],
  ['?!', 'mine'],
  [`${'a'.repeat(39)} b`, 'a'.repeat(39)],
])('%j is filed as %s', (name, stem) => expect(safeStem(name, 'mine')).toBe(stem));

test('the names that Windows cannot have are refused', () => {
  expect(['con', 'Nul', 'prn.old', 'com9', 'a.', 'a '].filter((stem) => !whyUnsafeOnWindows(stem))).toEqual([]);
  expect(['con-2', 'com10', 'a.b', 'null'].filter(whyUnsafeOnWindows)).toEqual([]);
});
