import { expect, test } from 'vitest';
import { URI } from 'vscode-uri';
import { afterMoves, isSameUri, isWithin, isWithinAny, rebasedPath, resolveUri } from './uris';

test('a path with half of a surrogate pair still leads somewhere', () => {
  expect(resolveUri('file:///a/b', '\ud800🙂')).toBe('file:///a/%EF%BF%BD%F0%9F%99%82');
});

test('a file on Windows is the same however its drive is spelled', () => {
  const reopened = URI.parse('file:///c%3A/Users/Me/Hexpuzzle');
  for (const other of [URI.file('C:/Users/Me/Hexpuzzle'), 'file:///C:/Users/Me/Hexpuzzle', 'file:///c:/Users/Me/Hexpuzzle/'])
    expect(isSameUri(reopened, other), String(other)).toBe(true);
  for (const other of ['file:///d:/Users/Me/Hexpuzzle', 'git:/c:/Users/Me/Hexpuzzle', 'file:///c:/Users/Me', undefined])
    expect(isSameUri(reopened, other), other).toBe(false);
});

test('the root of a drive holds its files', () => {
  expect(isWithin('file:///e%3A/puzzles/a.hexpuzzle', 'file:///e%3A/')).toBe(true);
  expect(isWithin('file:///e%3A/puzzles-old', 'file:///e%3A/puzzles')).toBe(false);
  expect(afterMoves('file:///e%3A/a/b', [{ from: 'file:///e%3A/a', to: 'file:///e%3A/c' }])).toBe('file:///e%3A/c/b');
});

test('a path is rebased across spellings of a drive, and on a network share', () => {
  expect(rebasedPath('a.hexpuzzle', 'file:///C:/club/puzzles/a.hexpuzzle', 'file:///c%3A/club/solutions/me.hexpuzzle')).toBe(
    '../puzzles/a.hexpuzzle',
  );
  expect(rebasedPath('a.hexpuzzle', 'file://NAS/club/a.hexpuzzle', 'file://nas/club/me/b.hexpuzzle')).toBe('../a.hexpuzzle');
});

test('a file is within any of the folders that hold it, and not one whose name only begins alike', () => {
  const folders = new Set(['file:///club/a', 'file:///club/b/c']);
  const paths = ['a', 'a/x/y', 'b/c/d', 'ab', 'ab/a', 'b', ''];
  expect(paths.filter((path) => isWithinAny(`file:///club/${path}`, folders))).toEqual(['a', 'a/x/y', 'b/c/d']);
});
