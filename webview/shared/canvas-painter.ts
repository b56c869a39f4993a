import { centreOf, CORNERS, type Painter, type Pen } from '../../src/scene';
import type { Theme } from './theme';

const ORIGIN = { x: 0, y: 0 };

export function canvasPainter(context: CanvasRenderingContext2D, { font, colourOf }: Theme): Painter {
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
  let currentFont = '';
  const pen: Pen = {
    polygon(points, { x, y } = ORIGIN, scale = 1) {
      // Ending on the first point, not with closePath, which takes time in proportion to the path so far.
      const last = points[points.length - 1] ?? ORIGIN;
      context.moveTo(x + last.x * scale, y + last.y * scale);
      for (const point of points) context.lineTo(x + point.x * scale, y + point.y * scale);
    },
    hexagons(cells, radius) {
      for (const cell of cells) pen.polygon(CORNERS, centreOf(cell), radius);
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
      // Setting the font is slow, even to the same one.
      if (wanted !== currentFont) context.font = wanted;
      currentFont = wanted;
      context.fillStyle = colourOf(ink);
      context.fillText(text, x, y + size * 0.05, maxWidth);
    },
  };
}
