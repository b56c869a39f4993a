import { expect, test } from 'vitest';
import { after } from '../../../test/support/gestures';
import { load, problemsIn, tilesText } from '../../../test/support/load';
import { newTest } from './new-test';

test('a new test has every stream, and a name that no other has', async () => {
  const text = `tests:\n  - { name: test 2, inputs: { A: [1] }, outputs: { X: [1] } }\n${tilesText('0,0: { type: out, stream: Y }')}`;
  const { tests, board } = (await load(text)).puzzle;
  const edit = newTest({ testNames: [tests.nameAt(0)], listedTests: 1, testStreams: tests.streams, tiles: board.tiles });
  const added = await after(text, edit);
  expect(added).toContain('- { name: "test 3", inputs: { A: [] }, outputs: { X: [], Y: [] } }');
  expect(await problemsIn(added)).toEqual([]);
});
