import { GameError, type Game } from '../game';
import {
  checkSize,
  DECIMAL_PATTERN,
  readClueGrid,
  readParams,
  SIZE_FIELDS,
  sizePresets,
  writeClueGrid,
  writeDecimal,
  writeSize,
} from '../notation';
import { generate, type RectanglesParams } from './generator';
import { isSolved, playRectangles, type RectanglesState } from './rules';
import { solve } from './solver';

export const rectangles: Game<RectanglesParams, RectanglesState> = {
  name: 'rectangles',
  defaultParams: '7x7',
  presets: sizePresets('7x7', '9x9', '11x11', '13x13', '15x15', '17x17', '19x19'),
  fields: [...SIZE_FIELDS, { key: 'expansion', label: 'Expansion factor', fractional: true }],
  readParams(text) {
    const [size, expansion = '0'] = readParams(text, `(?:e(${DECIMAL_PATTERN}))?a?`, '9x9 or 11x11e0.5');
    checkSize(size, 1, 10_000);
    if (size.width * size.height < 2) throw new GameError('The grid needs at least two squares.');
    return { ...size, expansion: Math.min(Number(expansion), 1000) };
  },
  writeParams: (params, full) => writeSize(params) + (full && params.expansion ? `e${writeDecimal(params.expansion)}` : ''),
  generate,
  load({ width, height }, description) {
    const count = width * height;
    return { width, height, clues: readClueGrid(description, count, count), edges: new Uint8Array(count) };
  },
  describe: ({ clues }) => writeClueGrid(clues),
  play: playRectangles,
  isSolved,
  solve,
};
