import type { Game } from '../game';
import type { GridSize } from '../grid';
import { checkSize, readParams, readPermutation, SIZE_FIELDS, sizePresets, writeSize } from '../notation';
import { generate } from './generator';
import { isSolved, MOST_CELLS, play, wayOf, type FifteenState } from './rules';
import { solve } from './solver';

export const fifteen: Game<GridSize, FifteenState> = {
  name: 'fifteen',
  defaultParams: '4x4',
  presets: sizePresets('3x3', '4x4', '5x5'),
  fields: SIZE_FIELDS,
  readParams(text) {
    const [size] = readParams(text, '', '4x4 or 6x3');
    checkSize(size, 2, MOST_CELLS);
    return size;
  },
  writeParams: writeSize,
  generate,
  load: (size, description) => ({ ...size, tiles: Uint16Array.from(readPermutation(description, size.width * size.height, 0)) }),
  describe: ({ tiles }) => tiles.join(),
  play,
  isSolved,
  solve,
  cost: (state, move) => wayOf(state, move).length,
};
