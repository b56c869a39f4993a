import { GameError, type Game } from '../game';
import { rowsOf } from '../grid';
import { readClueGrid, readParams, writeClueGrid } from '../notation';
import { generate, type SoloParams } from './generator';
import { idOfLine, isLine, readLine } from './line';
import { housesFor, isSolved, play, SOLO_SYMBOLS, startWith, type SoloState } from './rules';
import { solve, TRIVIAL } from './solver';
import { SYMMETRIES, type Symmetry } from './symmetry';

/** In an ID, a level is `d` and its initial. */
const LEVELS = ['Trivial', 'Basic', 'Intermediate', 'Advanced', 'Extreme', 'Unreasonable'];
const LEVEL_SUFFIXES = LEVELS.map((title) => `d${title.charAt(0).toLowerCase()}`);
const VARIANTS: Readonly<Record<string, string>> = { x: 'diagonal (x)', j: 'jigsaw (j)', k: 'killer (k)' };
const SUFFIX = [...Object.keys(SYMMETRIES), ...LEVEL_SUFFIXES, ...Object.keys(VARIANTS)].join('|');

function readSoloParams(text: string): SoloParams {
  const [{ width: across, height: down }, rest = ''] = readParams(text, `((?:${SUFFIX})*)`, '3x3, 3x4a or 2x3r4db');
  const suffixes = rest.match(new RegExp(SUFFIX, 'g')) ?? [];
  const variant = VARIANTS[suffixes.find((suffix) => suffix in VARIANTS) ?? (down === 1 && across > 1 ? 'j' : '')];
  if (variant) throw new GameError(`This is Solo's ${variant} variant, which is not supported. Only plain Solo is.`);
  if (Math.min(across, down) < 2) throw new GameError('There must be at least 2 columns and 2 rows of blocks.');
  if (across * down > SOLO_SYMBOLS.length)
    throw new GameError(`The grid is too large: it can have ${SOLO_SYMBOLS.length} digits.`);
  const symmetry = (suffixes.findLast((suffix) => suffix in SYMMETRIES) ?? 'r2') as Symmetry;
  const level = LEVEL_SUFFIXES.indexOf(suffixes.findLast((suffix) => LEVEL_SUFFIXES.includes(suffix)) ?? 'dt');
  return { across, down, symmetry, level: across * down === 4 ? TRIVIAL : level };
}

export const solo: Game<SoloParams, SoloState> = {
  name: 'solo',
  defaultParams: '3x3',
  presets: [
    ['2x2', '2×2 Trivial'],
    ['2x3db', '2×3 Basic'],
    ...LEVELS.map((title, level) => [`3x3${level ? LEVEL_SUFFIXES[level] : ''}`, `3×3 ${title}`] as const),
    ['3x4db', '3×4 Basic'],
    ['4x4db', '4×4 Basic'],
  ],
  fields: [
    { key: 'across', label: 'Columns of blocks' },
    { key: 'down', label: 'Rows of blocks' },
    { key: 'symmetry', label: 'Symmetry', choices: Object.entries(SYMMETRIES).map(([suffix, { title }]) => [suffix, title]) },
    { key: 'level', label: 'Difficulty', choices: LEVELS.map((title, level) => [level, title]) },
  ],
  readParams: readSoloParams,
  writeParams: ({ across, down, symmetry, level }, full) =>
    `${across}x${down}${full && symmetry !== 'r2' ? symmetry : ''}${full && level ? LEVEL_SUFFIXES[level] : ''}`,
  generate,
  load(params, description) {
    const shape = housesFor(params);
    const side = shape.width;
    return startWith(shape, isLine(description) ? readLine(description, side) : readClueGrid(description, side ** 2, side));
  },
  idFrom: idOfLine,
  describe: ({ givens }) => writeClueGrid(givens),
  play,
  isSolved,
  solve,
  cost: (_state, move) => (move.startsWith('note') ? 0 : 1),
  rows: (state) => rowsOf(state, state.digits),
};
