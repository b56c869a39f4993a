import { isValid } from '../../../../src/model';
import type { Page } from './pages';
import { isOpenEnded, reachOf, type Track } from './track';

type Rgb = readonly [number, number, number];

/** The same in every theme, so that a puzzle can name them. Each is brighter than the last, so that they differ without hue too. */
export const COLOURS: readonly { readonly name: string; readonly rgb: Rgb }[] = [
  { name: 'black', rgb: [10, 12, 20] },
  { name: 'blue', rgb: [38, 66, 178] },
  { name: 'purple', rgb: [150, 62, 196] },
  { name: 'red', rgb: [240, 78, 66] },
  { name: 'green', rgb: [48, 184, 98] },
  { name: 'cyan', rgb: [88, 208, 240] },
  { name: 'yellow', rgb: [255, 224, 92] },
  { name: 'white', rgb: [255, 255, 255] },
];
/** Where there is no value. */
export const UNLIT: Rgb = [44, 47, 56];
/** For a value that is no colour. */
const STRAY: Rgb = [138, 138, 138];
const GHOST_STRENGTH = 0.3;
const FEWEST_ROWS_A_PAGE = 64;
const LARGEST_PIXEL = 28;
/** From this size on, pixels are a whole number of the screen's, and so all alike. */
const SMALLEST_EVEN_PIXEL = 3;

export const rgbOf = (value: number): Rgb => COLOURS[value]?.rgb ?? (isValid(value) ? STRAY : UNLIT);

export const rowsAPage = (width: number): number => Math.max(FEWEST_ROWS_A_PAGE, width);

/** A picture of unknown height starts as a square, or lower if `lastCycle` comes too soon to fill that, and grows from there. */
export function rowsOf(track: Track, width: number, lastCycle: number): number {
  const foreseen = isOpenEnded(track) ? Math.min(width, Math.floor(lastCycle / width)) : 0;
  return Math.min(rowsAPage(width), Math.max(1, foreseen, Math.ceil(reachOf(track) / width)));
}

/** The side of a pixel, in the units of `room`. */
export function pixelSize(columns: number, rows: number, room: { width: number; height: number }, density: number): number {
  const fitting = Math.min(LARGEST_PIXEL, room.width / columns, room.height / rows) * density;
  return (fitting < SMALLEST_EVEN_PIXEL ? fitting : Math.floor(fitting)) / density;
}

/** Fills RGBA bytes with a page's pixels. With `ghosts`, those still expected show faintly. */
export function fillPixels(bytes: Uint8ClampedArray, { values, shown, expected }: Track, { start }: Page, ghosts: boolean): void {
  const awaited = ghosts && expected ? expected : [];
  for (let offset = 0; offset < bytes.length; offset += 4) {
    const position = start + offset / 4;
    const isShown = position < shown;
    const rgb = isShown ? rgbOf(values[position]!) : position < awaited.length ? rgbOf(awaited[position]!) : UNLIT;
    const strength = isShown ? 1 : GHOST_STRENGTH;
    bytes[offset] = UNLIT[0] + (rgb[0] - UNLIT[0]) * strength;
    bytes[offset + 1] = UNLIT[1] + (rgb[1] - UNLIT[1]) * strength;
    bytes[offset + 2] = UNLIT[2] + (rgb[2] - UNLIT[2]) * strength;
    bytes[offset + 3] = 255;
  }
}
