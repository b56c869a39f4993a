import { CATALOG, partName, propertyOf, type Tile } from '../model';
import { legibleSize, ZOOM_FOR } from './detail';
import { linesOf, MOST_COLUMNS, nameLines, type Line } from './face-lines';
import { shifted, type Point } from './geometry';
import { shortValue } from './labels';
import type { Writing } from './painter';
import { clipped, widthOf } from './text-fitting';
import type { Figure } from './tracks';

/** Where a line stands below the tile's centre, and how large it may be. The room under the last is the value's. */
type Row = readonly [down: number, size: number, width: number];

/** By the number of lines. */
const ROWS: readonly (readonly Row[])[] = [
  [],
  [[-1, 23, 56]],
  [
    [-19.5, 14, 46],
    [-1, 23, 56],
  ],
  [
    [-22, 10, 40],
    [-11, 13, 56],
    [2.5, 16, 56],
  ],
  [
    [-25, 9, 34],
    [-15.5, 9, 56],
    [-5.5, 11, 58],
    [5.5, 12, 58],
  ],
];
const FAR_ROW: Row = [0, 32, 62];
/** A sign such as + fills little of its line. */
const SIGN_GROWTH = 1.4;
/** Text is squeezed by this much before it is made smaller. */
const SQUEEZE = 1.15;
/** A label that is enlarged fills the tile from side to side, and ends above the value. */
const LARGE = { most: 20, width: 66, squeeze: 1.25, bottom: 10, top: -28 };

/** What tells a tile from others of its type: its label, a stream's name, or a constant's value. */
export function nameOf(tile: Tile): string | undefined {
  if (tile.label) return tile.label;
  if (tile.type === 'constant') return shortValue(propertyOf(tile, 'value'));
  return tile.type === 'in' || tile.type === 'out' ? propertyOf(tile, 'stream') : undefined;
}

/** What is written on a tile's body. */
export function faceOf({ tile, centre }: Figure, zoom: number): Writing[] {
  if (zoom < ZOOM_FOR.values) return farLines(tile, zoom).map((line) => writingOf(line, FAR_ROW, centre, { tile, zoom }));
  const columns = Math.min(MOST_COLUMNS, Math.floor((56 * SQUEEZE) / (widthOf('n') * legibleSize(8, zoom * 1.15, 16))));
  const lines = linesOf(tile, columns);
  const isBroken = lines.filter((line) => line.bold).length > 1;
  const face = lines.map((line, index) => writingOf(line, ROWS[lines.length]![index]!, centre, { tile, zoom, isBroken }));
  if (!tile.label || zoom >= ZOOM_FOR.timing) return face;
  const size = legibleSize(0, zoom, LARGE.most);
  const isLegible = face.every(({ style }, index) => !lines[index]!.isLabel || style.size >= size);
  return isLegible ? face : enlargedFace(tile, tile.label, centre, size);
}

function writingOf(
  line: Line,
  [down, most, maxWidth]: Row,
  centre: Point,
  { tile, zoom, isBroken }: { tile: Tile; zoom: number; isBroken?: boolean },
): Writing {
  const { text, isLabel } = line;
  const isSign = text === CATALOG[tile.type].sign && !/\w/.test(text) && !isLabel;
  const largest =
    isSign || (line.bold && !isBroken) ? most * (isSign ? SIGN_GROWTH : 1) : legibleSize(12, zoom, Math.min(most, 14));
  const size = Math.floor(Math.min(largest, (maxWidth * SQUEEZE) / widthOf(text)));
  return { text, at: shifted(centre, 0, down), style: { ink: 'text', size, bold: line.bold, maxWidth } };
}

/** From further off, a label takes the room of the settings, and then that of the sign. */
function enlargedFace(tile: Tile, label: string, centre: Point, size: number): Writing[] {
  const room = LARGE.width * LARGE.squeeze;
  const columns = Math.floor(room / (widthOf('n') * size)) - 2;
  const isConstant = tile.type === 'constant';
  const texts = isConstant
    ? [...nameLines(label, columns, 1), shortValue(propertyOf(tile, 'value'))]
    : nameLines(label, columns, 2);
  const top = LARGE.bottom - texts.length * size;
  const face: Writing[] = texts.map((text, index) => ({
    text,
    at: shifted(centre, 0, top + (index + 0.6) * size),
    style: { ink: 'text', size: Math.floor(Math.min(size, room / widthOf(text))), bold: true, maxWidth: LARGE.width },
  }));
  const signSize = Math.min(size, top - LARGE.top);
  if (isConstant || signSize < 10) return face;
  const style = { ink: 'text', size: signSize, maxWidth: 34 } as const;
  return [{ text: CATALOG[tile.type].sign, at: shifted(centre, 0, top - signSize / 2), style }, ...face];
}

/** The face from far off. It has no label, since `Lettering` then writes that over the tile. */
function farLines(tile: Tile, zoom: number): Line[] {
  const name = nameOf({ ...tile, label: undefined });
  if (zoom < (name || tile.label ? ZOOM_FOR.faces : ZOOM_FOR.signs)) return [];
  const text = name || (tile.type === 'custom' ? partName(tile) : CATALOG[tile.type].sign);
  return [{ text: tile.type === 'constant' ? text : clipped(text, 6), bold: true }];
}
