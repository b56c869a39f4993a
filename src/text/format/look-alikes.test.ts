import { expect, test, vi } from 'vitest';
import { filesOf, tilesText } from '../../../test/support/load';
import { checkPack } from '../pack/check-pack';
import { NOT_FOUND } from './files';
import { Library } from './library';
import { isError } from './problem';

const PUZZLE = 'tests: [{ outputs: { X: [1] } }]\nfixed:\n  0,0: { type: out, stream: X }\n';
const custom = (path) => tilesText(`0,0: { type: custom, file: ${path} }`);

/** As on Windows, where any letter case finds a file. */
function onWindows(texts) {
  const files = filesOf(texts);
  async function read(id) {
    const real = Object.keys(texts).find((name) => name.toLowerCase() === id.toLowerCase());
    return real ? { text: texts[real], realPath: `C:\\Club\\${real.replaceAll('/', '\\')}` } : NOT_FOUND;
  }
  return { ...files, read, list: vi.fn(files.list) };
}

const errorsIn = async (text, library) => (await library.load('main.hexpuzzle', text)).problems.filter(isError);

test.each(['puzzle: lib/A.hexpuzzle', 'puzzle: ./Lib/a.hexpuzzle', custom('LIB/a.hexpuzzle')])(
  'a path in the wrong letter case is the same error on every system: %s',
  async (text) => {
    const texts = { 'lib/a.hexpuzzle': PUZZLE };
    const onLinux = await errorsIn(text, new Library(filesOf(texts)));
    expect(onLinux).toMatchObject([{ message: expect.stringContaining('differs only in letter case') }]);
    expect(await errorsIn(text, new Library(onWindows(texts)))).toEqual(onLinux);
  },
);

test('a pack reports it too', async () => {
  const text = 'title: Pack\npuzzles: [A.hexpuzzle]\n';
  const { problems } = await checkPack('main.hexpack', { text }, onWindows({ 'a.hexpuzzle': PUZZLE }));
  expect(problems).toMatchObject([{ message: expect.stringContaining('differs only in letter case') }]);
});

test('a right path lists no folder, and turns wrong when its file changes case', async () => {
  const texts = { 'a.hexpuzzle': PUZZLE };
  const files = onWindows(texts);
  const library = new Library(files);
  expect(await errorsIn('puzzle: a.hexpuzzle', library)).toEqual([]);
  expect(files.list).not.toHaveBeenCalled();
  delete texts['a.hexpuzzle'];
  texts['A.hexpuzzle'] = PUZZLE;
  expect(await errorsIn('puzzle: a.hexpuzzle', library)).toMatchObject([{ spellings: ['A.hexpuzzle'] }]);
});
