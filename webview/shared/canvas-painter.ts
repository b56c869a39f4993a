import { CELL_RADIUS, centreOf, CORNERS, ORIGIN, type Painter, type Pen } from '../../src/scene';
import type { Theme } from './theme';

/** A radius in device pixels. Smaller cells are painted as rectangles of the same area, which look alike and take a third of the time. */
const SMALLEST_HEXAGON = 5;
/** The size of such a rectangle, in radii. */
const BRICK = { width: Math.sqrt(3), height: 1.5 };

export function canvasPainter(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  { font, colourOf }: Theme,
): Painter {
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
      const width = BRICK.width * radius;
      const height = BRICK.height * radius;
      for (const cell of cells) {
        const centre = centreOf(cell);
        if (inBricks) context.rect(centre.x - width / 2, centre.y - height / 2, width, height);
        else pen.polygon(CORNERS, centre, radius);
      }
    },
    line(from, to) {
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    },
    circle({ x, y }, radius) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    },
    pill({ x, y }, width, height) {
      const reach = (width - height) / 2;
      context.moveTo(x - reach, y - height / 2);
      context.arc(x + reach, y, height / 2, -Math.PI / 2, Math.PI / 2);
      context.arc(x - reach, y, height / 2, Math.PI / 2, 1.5 * Math.PI);
    },
    curve({ from, via, to }, { x, y }) {
      context.moveTo(x + from.x, y + from.y);
      context.quadraticCurveTo(x + via.x, y + via.y, x + to.x, y + to.y);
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
      // Setting the font is slow, even to the same one.
      if (wanted !== currentFont) context.font = wanted;
      currentFont = wanted;
      context.fillStyle = colourOf(ink);
      context.fillText(text, x, y + size * 0.05, maxWidth);
    },
  };
}
