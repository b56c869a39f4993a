import { CELL_RADIUS, centreOf, CORNERS, roughX, roughY, type Painter, type Pen } from '../../src/scene';
import type { Theme } from './theme';

const ORIGIN = { x: 0, y: 0 };
/** In device pixels. In a cell of a smaller radius, a brick of the same area looks like a hexagon, and takes a third of the time. */
const SMALLEST_HEXAGON = 5;
/** From its centre, in radii. */
const BRICK = { across: Math.sqrt(3) / 2, down: 0.75 };

export function canvasPainter(context: CanvasRenderingContext2D, { font, colourOf }: Theme): Painter {
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  const inBricks = context.getTransform().a * CELL_RADIUS < SMALLEST_HEXAGON;
  let currentFont = '';
  const pen: Pen = {
    polygon(points, { x, y } = ORIGIN, scale = 1) {
      // Ending on the first point, not with closePath, which takes time in proportion to the path so far.
      const last = points[points.length - 1] ?? ORIGIN;
      context.moveTo(x + last.x * scale, y + last.y * scale);
      for (const point of points) context.lineTo(x + point.x * scale, y + point.y * scale);
    },
    hexagons(cells, radius) {
      if (!inBricks) return cells.forEach((cell) => pen.polygon(CORNERS, centreOf(cell), radius));
      const [across, down] = [Math.round(BRICK.across * radius), Math.round(BRICK.down * radius)];
      cells.forEach((cell) => context.rect(roughX(cell) - across, roughY(cell) - down, 2 * across, 2 * down));
    },
    line(from, to) {
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    },
    circle({ x, y }, radius) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    },
  };
  return {
    shapes({ fill, stroke, width = 1, opacity = 1, dashed }, draw) {
      context.beginPath();
      draw(pen);
      context.globalAlpha = opacity;
      if (fill) {
        context.fillStyle = colourOf(fill);
        context.fill();
      }
      if (stroke) {
        context.strokeStyle = colourOf(stroke);
        context.lineWidth = width;
        context.setLineDash(dashed ? [2 * width, 3 * width] : []);
        context.stroke();
      }
      context.globalAlpha = 1;
    },
    text(text, { x, y }, { ink, size, bold, maxWidth }) {
      const wanted = `${bold ? 600 : 400} ${size}px ${font}`;
      if (wanted !== currentFont) context.font = currentFont = wanted;
      context.fillStyle = colourOf(ink);
      context.fillText(text, x, y + size * 0.05, maxWidth);
    },
  };
}
