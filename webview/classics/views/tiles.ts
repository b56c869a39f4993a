import { square, type Brush } from './brush';

/** A tile of Fifteen or Sixteen. */
export function drawTile(brush: Brush, x: number, y: number, label: string, isHome: boolean): void {
  brush.plate(square(x, y, 0.04), isHome ? 'stream' : 'math', isHome ? 0.3 : 0.16);
  brush.text(label, x + 0.5, y + 0.5, Math.min(0.42, 1.3 / label.length), 'text');
}
