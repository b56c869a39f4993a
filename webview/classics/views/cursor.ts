import { boxAround, cellAt, clamp, type Box, type GridSize, type Point } from '../../../src/classics';
import { widened, type Brush } from './brush';

export const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The cell that keys act on. It shows only once a key has been used. */
export class Cursor implements Point {
  x = 0;
  y = 0;
  shown = false;
  /** The other corner of a selection. */
  anchor: Point | undefined;

  constructor(private readonly size: GridSize) {}

  get cell(): number {
    return this.y * this.size.width + this.x;
  }

  get box(): Box {
    return boxAround(this.anchor ?? this, this);
  }

  /** As a move names it. */
  get place(): string {
    return `${this.x},${this.y}`;
  }

  describe(content: string): string {
    return `Row ${this.y + 1}, column ${this.x + 1}: ${content}`;
  }

  /** Goes to the nearest cell, and says whether the point is on it. */
  goTo({ x, y }: Point): boolean {
    this.x = clamp(Math.floor(x), 0, this.size.width - 1);
    this.y = clamp(Math.floor(y), 0, this.size.height - 1);
    return cellAt(this.size, x, y) !== undefined;
  }

  /** Follows the pointer over the grid, and says whether that is another cell. */
  hover(at: Point): boolean {
    const { cell } = this;
    if (!this.anchor && cellAt(this.size, at.x, at.y) !== undefined) this.goTo(at);
    return this.cell !== cell;
  }

  /** Begins a selection here, unless there is one. */
  dropAnchor(): void {
    this.anchor ??= { x: this.x, y: this.y };
  }

  /** Follows an arrow key, or Escape out of a selection, and says whether it was one of those. */
  follow({ key }: { readonly key: string }): boolean {
    const step = ARROWS[key];
    if (step) this.goTo({ x: this.x + step.x, y: this.y + step.y });
    else if (key === 'Escape' && this.anchor) this.anchor = undefined;
    else return false;
    return (this.shown = true);
  }

  draw(brush: Brush): void {
    if (!this.shown) return;
    if (this.anchor) brush.fill(this.box, 'focus', 0.25);
    brush.outline(widened(this.box, -0.07), 'focus', 0.07);
  }
}
