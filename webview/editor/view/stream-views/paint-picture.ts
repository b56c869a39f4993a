import { isValid } from '../../../../src/model';
import type { Page } from '../../model/stream-views/pages';
import { COLOURS, fillPixels, rgbOf } from '../../model/stream-views/picture';
import { lengthOf, type Track } from '../../model/stream-views/track';

export interface Sheet {
  readonly track: Track;
  readonly page: Page;
  readonly columns: number;
  readonly rows: number;
  /** The side of a pixel, in CSS pixels. */
  readonly size: number;
  readonly hasDigits: boolean;
}

/** Below these sizes a pixel has no room for the detail. */
export const SIZE_FOR = { shapes: 5, grid: 9, digits: 9 };
/** The colours before this one are dark. */
const FIRST_LIGHT = 3;

const cssColour = (value: number): string => `rgb(${rgbOf(value).join(' ')})`;

/** One pixel for each value, which is then stretched. */
const unscaled = new OffscreenCanvas(1, 1);

export function paintPicture(canvas: HTMLCanvasElement, sheet: Sheet, density: number): void {
  const { track, page, columns, rows, size } = sheet;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  const width = Math.max(1, Math.round(columns * size * density));
  const height = Math.max(1, Math.round(rows * size * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  else context.reset();

  const image = new ImageData(columns, rows);
  fillPixels(image.data, track, page, size < SIZE_FOR.shapes);
  Object.assign(unscaled, { width: columns, height: rows });
  unscaled.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = size * density < 2;
  context.drawImage(unscaled, 0, 0, width, height);

  context.scale(width / columns, height / rows);
  if (size >= SIZE_FOR.shapes) paintDetails(context, sheet);
  if (size < SIZE_FOR.grid) return;
  const hair = columns / width;
  context.fillStyle = 'rgb(0 0 0 / 25%)';
  for (let column = 1; column < columns; column++) context.fillRect(column, 0, hair, rows);
  for (let row = 1; row < rows; row++) context.fillRect(0, row, columns, hair);
}

/** An awaited pixel is a small square, and a value that is no colour is struck through. The context's unit is one pixel. */
function paintDetails(context: CanvasRenderingContext2D, { track, page, columns, rows, hasDigits }: Sheet): void {
  const end = Math.min(lengthOf(track), page.start + columns * rows);
  Object.assign(context, { font: 'bold 0.8px monospace', textAlign: 'center', textBaseline: 'middle', lineWidth: 0.15 });
  context.beginPath();
  for (let position = page.start; position < end; position++) {
    const x = position % columns;
    const y = Math.floor((position - page.start) / columns);
    const isAwaited = position >= track.shown;
    const value = (isAwaited ? track.expected?.[position] : track.values[position]) ?? NaN;
    const isColour = COLOURS[value] !== undefined;
    if (hasDigits && isColour) {
      context.fillStyle = isAwaited ? 'darkgray' : value < FIRST_LIGHT ? 'white' : 'black';
      context.fillText(String(value), x + 0.5, y + 0.55);
    } else if (isAwaited) {
      context.fillStyle = cssColour(value);
      context.fillRect(x + 0.28, y + 0.28, 0.44, 0.44);
    } else if (!isColour && isValid(value)) {
      context.moveTo(x + 0.1, y + 0.9);
      context.lineTo(x + 0.9, y + 0.1);
    }
  }
  context.stroke();
}
