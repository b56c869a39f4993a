import { escapedXml } from '../base';
import { centreOf, CORNERS, type Box, type Point } from './geometry';
import type { Ink, Painter, Pen } from './painter';
import { widthOf } from './text-fitting';

export type Palette = 'light' | 'dark';

/** A file has no theme to ask. Light first, then dark. */
const COLOURS: Record<Ink, readonly [string, string]> = {
  background: ['#ffffff', '#1f1f1f'],
  text: ['#3b3b3b', '#cccccc'],
  faint: ['#616161', '#9d9d9d'],
  grid: ['#e4e4e4', '#343434'],
  track: ['#6c6c6c', '#a9a9a9'],
  live: ['#005fb8', '#4daafc'],
  liveText: ['#ffffff', '#1f1f1f'],
  focus: ['#005fb8', '#0078d4'],
  error: ['#e51400', '#f14c4c'],
  warning: ['#bf8803', '#cca700'],
  breakpoint: ['#e51400', '#e51400'],
  cause: ['#be8700', '#ffcc00'],
  stream: ['#388a34', '#89d185'],
  wire: ['#898989', '#878787'],
  math: ['#1a85ff', '#3794ff'],
  logic: ['#652d90', '#b180d7'],
  source: ['#d67e00', '#ee9d28'],
  custom: ['#0598bc', '#11a8cd'],
};
const MARGIN = 10;
const SECONDS_A_FRAME = 0.6;

export const colourOf = (palette: Palette, ink: Ink | undefined): string =>
  ink ? COLOURS[ink][palette === 'dark' ? 1 : 0] : 'none';
const short = (value: number): number => Math.round(value * 10) / 10;

/** What `draw` paints, as elements. */
export function svgLayer(palette: Palette, draw: (painter: Painter) => void): string {
  const elements: string[] = [];
  let path = '';
  const pen: Pen = {
    polygon(points, { x, y } = { x: 0, y: 0 }, scale = 1) {
      path += `M${points.map((point) => `${short(x + point.x * scale)} ${short(y + point.y * scale)}`).join(' ')}Z`;
    },
    hexagons: (cells, radius) => cells.forEach((cell) => pen.polygon(CORNERS, centreOf(cell), radius)),
    line(from, to) {
      path += `M${short(from.x)} ${short(from.y)} ${short(to.x)} ${short(to.y)}`;
    },
    circle: (centre, radius) => pen.pill(centre, 2 * radius, 2 * radius),
    pill({ x, y }, width, height) {
      const side = short(width - height);
      const end = (down: number): string => `a${height / 2} ${height / 2} 0 0 1 0 ${down}`;
      path += `M${short(x - side / 2)} ${short(y - height / 2)}h${side}${end(height)}h${-side}${end(-height)}`;
    },
    curve({ from, via, to }, origin) {
      const text = ({ x, y }: Point): string => `${short(origin.x + x)} ${short(origin.y + y)}`;
      path += `M${text(from)}Q${text(via)} ${text(to)}`;
    },
  };
  draw({
    shapes({ fill, stroke, width = 1, opacity = 1, dashed }, outline) {
      path = '';
      outline(pen);
      const line = stroke ? ` stroke="${colourOf(palette, stroke)}" stroke-width="${width}"` : '';
      const extras =
        (dashed ? ` stroke-dasharray="${2 * width} ${3 * width}"` : '') + (opacity < 1 ? ` opacity="${opacity}"` : '');
      if (path) elements.push(`<path fill="${colourOf(palette, fill)}"${line}${extras} d="${path}"/>`);
    },
    text(text, { x, y }, { ink, size, bold, maxWidth }) {
      const fitted = short(Math.min(size, maxWidth / widthOf(text)));
      const style = `fill="${colourOf(palette, ink)}" font-size="${fitted}"${bold ? ' font-weight="600"' : ''}`;
      elements.push(`<text x="${short(x)}" y="${short(y + 0.36 * fitted)}" ${style}>${escapedXml(text)}</text>`);
    },
  });
  return elements.map((element) => `${element}\n`).join('');
}

interface Content {
  readonly palette: Palette;
  readonly title: string;
  readonly box: Box;
  readonly still: string;
  /** Shown in turn, over and over. A viewer that does not animate, or is asked not to, shows only what is still. */
  readonly frames?: readonly string[];
  /** What lies over the frames. */
  readonly top?: string;
}

export function svgDocument({ palette, title, box, still, frames = [], top = '' }: Content): string {
  const x = short(box.left - MARGIN);
  const y = short(box.top - MARGIN);
  const width = Math.ceil(box.right - box.left + 2 * MARGIN);
  const height = Math.ceil(box.bottom - box.top + 2 * MARGIN);
  const animation = `<style>
@keyframes turn { 0% { visibility: visible } ${100 / frames.length}%, 100% { visibility: hidden } }
@media (prefers-reduced-motion: no-preference) { .frame { animation: turn ${short(frames.length * SECONDS_A_FRAME)}s step-end infinite } }
</style>\n`;
  const turns = frames.map(
    (frame, index) =>
      `<g class="frame" visibility="hidden" style="animation-delay: ${short(index * SECONDS_A_FRAME)}s">\n${frame}</g>\n`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>${escapedXml(title)}</title>
<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${colourOf(palette, 'background')}"/>
${frames.length > 0 ? animation : ''}${still}${turns.join('')}${top}</svg>\n`;
}
