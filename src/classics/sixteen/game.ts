import type { Game } from '../game';
import { checkSize, readParams, readPermutation, SIZE_FIELDS, sizePresets, writeSize } from '../notation';
import { readShuffles, SHUFFLE_FIELD, SHUFFLE_SUFFIX, writeShuffles } from '../sliding/slide';
import { generate, type SixteenParams } from './generator';
import { inOrder, play, type SixteenState } from './rules';
import { solve } from './solver';

export const sixteen: Game<SixteenParams, SixteenState> = {
  name: 'sixteen',
  defaultParams: '4x4',
  presets: sizePresets('3x3', '4x3', '4x4', '5x4', '5x5'),
  fields: [...SIZE_FIELDS, SHUFFLE_FIELD],
  readParams(text) {
    const [size, shuffles] = readParams(text, SHUFFLE_SUFFIX, '5x4 or 4x4m3');
    checkSize(size, 2, 2500);
    return { ...size, shuffles: readShuffles(shuffles) };
  },
  writeParams: (params) => writeSize(params) + writeShuffles(params.shuffles),
  generate,
  load({ width, height }, description) {
    return { width, height, fixedCentre: false, homes: readPermutation(description, width * height, 1).map((tile) => tile - 1) };
  },
  describe: ({ homes }) => homes.map((home) => home + 1).join(),
  play,
  isSolved: ({ homes }) => inOrder(homes),
  solve,
};
