import type { Game } from '../game';
import { rowsOf, type GridSize } from '../grid';
import { checkSize, readParams, SIZE_FIELDS, sizePresets, writeSize } from '../notation';
import { describe, load } from './description';
import { generate } from './generator';
import { isSolved, patternAsShown, playPattern, type PatternState } from './rules';
import { solve } from './solver';

export const pattern: Game<GridSize, PatternState> = {
  name: 'pattern',
  defaultParams: '15x15',
  presets: sizePresets('10x10', '15x15', '20x20', '25x25', '30x30'),
  fields: SIZE_FIELDS,
  readParams(text) {
    const [size] = readParams(text, '', '15x15 or 20x10');
    checkSize(size, 1, 10_000);
    return size;
  },
  writeParams: writeSize,
  generate,
  load,
  describe,
  play: playPattern,
  isSolved,
  solve,
  rows: (state) => rowsOf(state, patternAsShown(state).cells),
};
