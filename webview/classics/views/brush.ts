import type { Box, Point } from '../../../src/classics';
import type { Ink } from '../../../src/scene';
import type { Theme } from '../../shared/theme';

/** One of the theme's inks, or a colour that the rules name and no theme may change. */
export type Paint = Ink | `#${string}`;

export const square = (x: number, y: number, inset = 0): Box => ({
  left: x + inset,
  top: y + inset,
  right: x + 1 - inset,
  bottom: y + 1 - inset,
});

export const wholeGrid = ({ width, height }: { width: number; height: number }): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

export const widened = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

/** Draws in cells. Upright lines fall on whole pixels, so that they are sharp. */
export class Brush {
  private fontSize = 0;
  private lastPaint: Paint | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly theme: Theme,
    /** Pixels to a cell. */
    private readonly scale: number,
  ) {
    Object.assign(context, { textAlign: 'center', textBaseline: 'alphabetic', lineJoin: 'round', lineCap: 'square' });
  }

  fill({ left, top, right, bottom }: Box, paint: Paint, opacity = 1): void {
    const x = this.pixels(left);
    const y = this.pixels(top);
    this.dip(paint, opacity).fillRect(x, y, this.pixels(right) - x, this.pixels(bottom) - y);
  }

  /** An upright line, given as a box without width or without height. */
  rule({ left, top, right, bottom }: Box, paint: Paint, thickness: number): void {
    const width = Math.max(1, this.pixels(thickness));
    const x = this.pixels(left);
    const y = this.pixels(top);
    this.dip(paint).fillRect(x - (width >> 1), y - (width >> 1), this.pixels(right) - x + width, this.pixels(bottom) - y + width);
  }

  outline(box: Box, paint: Paint, thickness: number): void {
    for (const side of [{ right: box.left }, { left: box.right }, { bottom: box.top }, { top: box.bottom }])
      this.rule({ ...box, ...side }, paint, thickness);
  }

  /** The lines of a grid, every so many cells, and its border. */
  lattice(grid: Box, paint: Paint, thickness: number, across = 1, down = across): void {
    for (let x = grid.left + across; x < grid.right; x += across) this.rule({ ...grid, left: x, right: x }, paint, thickness);
    for (let y = grid.top + down; y < grid.bottom; y += down) this.rule({ ...grid, top: y, bottom: y }, paint, thickness);
    this.outline(grid, paint, thickness);
  }

  /** A rounded box that is tinted with the colour of its rim. */
  plate({ left, top, right, bottom }: Box, paint: Paint, tint: number, radius = 0.09): void {
    const { context, scale } = this;
    context.beginPath();
    context.roundRect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale, radius * scale);
    this.finish(paint, tint, paint);
  }

  polygon(corners: readonly Point[], paint: Paint, tint: number, rim: Paint = paint): void {
    this.context.beginPath();
    for (const { x, y } of corners) this.context.lineTo(x * this.scale, y * this.scale);
    this.context.closePath();
    this.finish(paint, tint, rim);
  }

  line(from: Point, to: Point, paint: Paint, thickness: number): void {
    const { context, scale } = this;
    context.beginPath();
    for (const { x, y } of [from, to]) context.lineTo(x * scale, y * scale);
    context.lineWidth = thickness * scale;
    this.dip(paint).stroke();
  }

  /** Centred on the point. */
  text(text: string, x: number, y: number, size: number, paint: Paint): void {
    if (size !== this.fontSize) this.context.font = `500 ${size * this.scale}px ${this.theme.font}`;
    this.fontSize = size;
    this.dip(paint).fillText(text, x * this.scale, (y + 0.36 * size) * this.scale);
  }

  within({ left, top, right, bottom }: Box, draw: () => void): void {
    const { context, scale } = this;
    context.save();
    context.beginPath();
    context.rect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale);
    context.clip();
    draw();
    context.restore();
    this.fontSize = 0;
    this.lastPaint = undefined;
  }

  private finish(paint: Paint, tint: number, rim: Paint): void {
    if (tint < 1) this.dip('background').fill();
    this.dip(paint, tint).fill();
    this.context.lineWidth = Math.max(1, 0.02 * this.scale);
    this.dip(rim).stroke();
  }

  private pixels(cells: number): number {
    return Math.round(cells * this.scale);
  }

  private dip(paint: Paint, opacity = 1): CanvasRenderingContext2D {
    const { context } = this;
    // Parsing a colour costs more than most of what is drawn with it.
    if (paint !== this.lastPaint)
      context.fillStyle = context.strokeStyle = paint.startsWith('#') ? paint : this.theme.colourOf(paint as Ink);
    this.lastPaint = paint;
    context.globalAlpha = opacity;
    return context;
  }
}
