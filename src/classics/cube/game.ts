import { GameError, type Game } from '../game';
import { filled, range } from '../grid';
import { checkCount, checkSize, readParams, writeSize } from '../notation';
import { generate } from './generator';
import { cellsFor, countCells, isSolved, play, type CubeParams, type CubeState } from './rules';
import { SOLIDS, type Solid } from './solids';
import { solve } from './solver';

const MOST_CELLS = 1000;

function readCubeParams(text: string): CubeParams {
  const letter = /^[tcoi](?=\d)/.exec(text)?.[0] as Solid | undefined;
  const [size] = readParams(text.slice(letter?.length), '', 'c4x4, t1x2, o2x2 or i3x3');
  const params = { ...size, solid: letter ?? 'c' };
  const { title, faces } = SOLIDS[params.solid];
  if (countCells(params) > MOST_CELLS) throw new GameError('The grid is too large: it can have 1,000 cells.');
  checkSize(size, params.solid === 'c' ? 2 : 0, MOST_CELLS);
  if (countCells(params) <= faces)
    throw new GameError(`The grid is too small: it needs more cells than the ${title.toLowerCase()}'s ${faces} faces.`);
  return params;
}

function load(params: CubeParams, description: string): CubeState {
  const [, hex, start] = /^([\da-f]*),(\d+)$/i.exec(description) ?? [];
  if (hex === undefined)
    throw new GameError('The description must be hex digits, a comma and the number of the first cell, as in 4F01,0.');
  const cells = cellsFor(params);
  checkCount(hex.length, Math.ceil(cells.length / 4), 'hex digit');
  const ground = cells.map((_, cell) => (parseInt(hex.charAt(cell >> 2), 16) >> (3 - (cell & 3))) & 1);
  const { solid } = params;
  return { solid, cells, at: Number(start) < cells.length ? Number(start) : 0, ground, faces: filled(SOLIDS[solid].faces, 0) };
}

function describe({ ground, at }: CubeState): string {
  const digitAt = (place: number): number => range(4).reduce((digit, bit) => 2 * digit + (ground[4 * place + bit] ?? 0), 0);
  const digits = range(Math.ceil(ground.length / 4)).map((place) => digitAt(place).toString(16));
  return `${digits.join('').toUpperCase()},${at}`;
}

export const cube: Game<CubeParams, CubeState> = {
  name: 'cube',
  defaultParams: 'c4x4',
  presets: ['c4x4', 't1x2', 'o2x2', 'i3x3'].map((params) => [params, SOLIDS[params.charAt(0) as Solid].title]),
  fields: [
    { key: 'solid', label: 'Type of solid', choices: Object.entries(SOLIDS).map(([letter, { title }]) => [letter, title]) },
    { key: 'width', label: 'Width / top' },
    { key: 'height', label: 'Height / bottom' },
  ],
  readParams: readCubeParams,
  writeParams: (params) => params.solid + writeSize(params),
  generate,
  load,
  describe,
  play,
  isSolved,
  solve,
};
