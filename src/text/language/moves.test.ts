import { expect, test } from 'vitest';
import { applyEdits } from '../format/edit/text-edit';
import { readFile } from '../format/read/file';
import { pathEdits } from './moves';

test('the paths of a file that is in conflict follow a move, on both sides of the markers', () => {
  const text = (folder) => `puzzle: ${folder}/p.hexpuzzle
tiles:
<<<<<<< ours
  0,0: { type: custom, file: ${folder}/a.hexpuzzle }
=======
  0,0: { type: custom, file: ${folder}/b.hexpuzzle }
>>>>>>> theirs
`;
  const edits = pathEdits('file:///club/mine.hexpuzzle', readFile(text('old')), [
    { from: 'file:///club/old', to: 'file:///club/new' },
  ]);
  expect(applyEdits(text('old'), edits)).toBe(text('new'));
});
