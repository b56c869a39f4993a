import { CATALOG, type Setting, type Tile } from '../model';
import { centreOf, CORNERS, shifted } from './geometry';
import { settingsLine, shortValue } from './labels';
import type { Painter, TextStyle } from './painter';
import { clipped, firstLines, widthOf, wrapped } from './text-fitting';

/** Between the east and west ports. */
const FACE_WIDTH = 52;
const COLUMNS = 12;
const LINE_HEIGHT = 10;
const SETTINGS_STYLE: TextStyle = { ink: 'text', size: 11, maxWidth: 44 };
const SMALL_LINE: TextStyle = { ink: 'text', size: 9, maxWidth: FACE_WIDTH };
const LONE_LINE: TextStyle = { ...SMALL_LINE, size: 11.5 };

/** What stands on a tile above its value: its sign, and with `inDetail` its settings, its label and the values that it sets. */
export function drawFace(painter: Painter, tile: Tile, inDetail: boolean): void {
  if (inDetail && (tile.label ?? tile.set)) return drawNamedFace(painter, tile);
  const centre = centreOf(tile);
  const { sign } = CATALOG[tile.type];
  if (tile.type === 'custom') painter.shapes({ stroke: 'text', width: 2 }, (pen) => pen.polygon(CORNERS, centre, 8));
  else painter.text(sign, centre, { ink: 'text', size: isWord(sign) ? 16 : 23, bold: true, maxWidth: 44 });
  const settings = inDetail && settingsLine(tile);
  if (settings) painter.text(settings, shifted(centre, 0, -16), SETTINGS_STYLE);
}

const isWord = (sign: string): boolean => /\w|../.test(sign);

/**
 * A tile has room for three short lines above its value. The sign moves up among the settings, to leave the lower two for a
 * label or for set values. Where these need all three, the part's name gives way.
 */
function drawNamedFace(painter: Painter, tile: Tile): void {
  const centre = centreOf(tile);
  const label = tile.label ? labelLines(tile.label) : [];
  const values = tile.set ? valueLines(tile.set, Math.min(2, 3 - label.length)) : [];
  const lines = [...label, ...values];
  const style = lines.length === 1 && widthOf(lines.join('')) * LONE_LINE.size < 1.2 * FACE_WIDTH ? LONE_LINE : SMALL_LINE;
  const first = lines.length === 1 ? 0 : LINE_HEIGHT / 2 - LINE_HEIGHT * (lines.length - 1);
  lines.forEach((line, index) => {
    painter.text(line, shifted(centre, 0, first + LINE_HEIGHT * index), { ...style, bold: index < label.length });
  });

  if (lines.length > 2) {
    if (tile.speed > 1) painter.text(`1/${tile.speed}`, shifted(centre, 0, -25), { ...SMALL_LINE, maxWidth: 18 });
    return;
  }
  const sign = tile.type === 'custom' ? '' : CATALOG[tile.type].sign;
  const settings = settingsLine(tile);
  const headingStyle = settings ? SETTINGS_STYLE : { ...SETTINGS_STYLE, size: isWord(sign) ? 12 : 18, bold: true };
  painter.text(`${sign} ${settings}`.trim(), shifted(centre, 0, -17), headingStyle);
}

/** Two lines hold any label, though one whose words do not divide evenly is cut in the middle. */
function labelLines(label: string): string[] {
  const lines = wrapped(label, COLUMNS);
  if (lines.length <= 2) return lines;
  const characters = [...label];
  const half = Math.ceil(characters.length / 2);
  return [characters.slice(0, half).join(''), characters.slice(half).join('')];
}

/** Values that cannot each have a line go without their labels. */
function valueLines(set: readonly Setting[], room: number): string[] {
  if (set.length <= room)
    return set.map(([label, value]) => `${clipped(label, COLUMNS - shortValue(value).length)} ${shortValue(value)}`);
  const values = set.slice(0, room * COLUMNS).map(([, value]) => shortValue(value));
  return firstLines(wrapped(values.join(', '), COLUMNS), room);
}
