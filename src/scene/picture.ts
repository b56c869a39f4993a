import { roughX, roughY, type Box, type Point } from './geometry';
import type { Painter, Pen, Style, TextStyle } from './painter';

/** Says whether a shape with these bounds and this fingerprint is to be drawn. */
type Visit = (left: number, top: number, right: number, bottom: number, print: number) => boolean;

/** A picture is compared in so many squares each way. */
const SQUARES = 16;
const ORIGIN = { x: 0, y: 0 };
const DIAGONAL = [-1, 1].map((end) => ({ x: end, y: end }));

const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

/** 31 bits, which V8 passes on without allocating. */
const mixed = (print: number, value: number): number => Math.imul(print ^ (print >>> 15) ^ (value * 256), 0x9e3779b1) >> 1;

function mixedWithText(start: number, text = ''): number {
  let print = mixed(start, text.length);
  for (let at = 0; at < text.length; at++) print = mixed(print, text.charCodeAt(at));
  return print;
}

/** Notes what is drawn, so that only the part that differs from the last picture need be painted. */
export class Picture implements Painter {
  private readonly calls: ((visit?: Visit, painter?: Painter) => void)[] = [];

  /** `pixel` is the size of one in scene units, which is how far a smoothed edge reaches. */
  constructor(
    private readonly view: Box,
    private readonly pixel: number,
  ) {}

  shapes(style: Style, draw: (pen: Pen) => void): void {
    const { fill, stroke, width = 1, opacity = 1, dashed = false } = style;
    const print = [width, opacity, Number(dashed)].reduce(mixed, [fill, stroke].reduce(mixedWithText, 0));
    this.calls.push((visit, painter) => {
      if (!visit) return painter?.shapes(style, draw);
      const through = (pen?: Pen): void => draw(measuringPen(visit, width / 2 + this.pixel, print, pen));
      if (painter) painter.shapes(style, through);
      else through();
    });
  }

  text(text: string, at: Point, style: TextStyle): void {
    const { ink, size, bold = false, maxWidth } = style;
    const print = [at.x, at.y, size, Number(bold), maxWidth].reduce(mixed, mixedWithText(mixedWithText(0, text), ink));
    const [across, down] = [maxWidth / 2 + size / 4 + this.pixel, size + this.pixel];
    this.calls.push((visit, painter) => {
      if (!visit || visit(at.x - across, at.y - down, at.x + across, at.y + down, print)) painter?.text(text, at, style);
    });
  }

  /** A box around the squares in which two pictures of this view differ, if any do. */
  changeBetween(before: Int32Array, now: Int32Array): Box | undefined {
    const { view } = this;
    const changed = [...now.keys()].filter((square) => now[square] !== before[square]);
    if (changed.length === 0) return undefined;
    const xs = changed.map((square) => view.left + ((square % SQUARES) * (view.right - view.left)) / SQUARES);
    const ys = changed.map((square) => view.top + (Math.floor(square / SQUARES) * (view.bottom - view.top)) / SQUARES);
    return {
      left: Math.min(...xs),
      top: Math.min(...ys),
      right: Math.max(...xs) + (view.right - view.left) / SQUARES,
      bottom: Math.max(...ys) + (view.bottom - view.top) / SQUARES,
    };
  }

  /** Draws all that touches the box, and may draw more. */
  paint(painter: Painter, box: Box): void {
    const touches: Visit = (left, top, right, bottom) =>
      left <= box.right && right >= box.left && top <= box.bottom && bottom >= box.top;
    // For most of the view, sorting out the shapes costs more than it saves.
    const visit = areaOf(box) > areaOf(this.view) / 2 ? undefined : touches;
    for (const call of this.calls) call(visit, painter);
  }

  /** For each square, one number for all that touches it, in order. */
  fingerprints(): Int32Array {
    const [prints, { view }] = [new Int32Array(SQUARES * SQUARES), this];
    const [across, down] = [SQUARES / (view.right - view.left), SQUARES / (view.bottom - view.top)];
    const note: Visit = (left, top, right, bottom, print) => {
      const lastColumn = Math.min(SQUARES - 1, Math.floor((right - view.left) * across));
      const lastRow = Math.min(SQUARES - 1, Math.floor((bottom - view.top) * down));
      for (let row = Math.max(0, Math.floor((top - view.top) * down)); row <= lastRow; row++) {
        for (let column = Math.max(0, Math.floor((left - view.left) * across)); column <= lastColumn; column++)
          prints[row * SQUARES + column] = mixed(prints[row * SQUARES + column]! ^ print, 1);
      }
      return false;
    };
    for (const call of this.calls) call(note);
    return prints;
  }
}

function measuringPen(visit: Visit, margin: number, style: number, pen?: Pen): Pen {
  const spans = (points: readonly Point[], { x, y }: Point, scale: number, kind: number): boolean => {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    let print = mixed(style, kind);
    for (const point of points) {
      const across = x + point.x * scale;
      const down = y + point.y * scale;
      left = Math.min(left, across);
      right = Math.max(right, across);
      top = Math.min(top, down);
      bottom = Math.max(bottom, down);
      print = mixed(mixed(print, across), down);
    }
    return visit(left - margin, top - margin, right + margin, bottom + margin, print);
  };
  return {
    hexagons(cells, radius) {
      const [reach, print] = [Math.ceil(radius + margin + 0.5), mixed(style, radius)];
      const wanted = cells.filter((cell) => {
        const x = roughX(cell);
        const y = roughY(cell);
        return visit(x - reach, y - reach, x + reach, y + reach, mixed(mixed(print, x), y));
      });
      pen?.hexagons(wanted, radius);
    },
    polygon: (points, origin = ORIGIN, scale = 1) =>
      void (spans(points, origin, scale, 1) && pen?.polygon(points, origin, scale)),
    line: (from, to) => void (spans([from, to], ORIGIN, 1, 2) && pen?.line(from, to)),
    circle: (centre, radius) => void (spans(DIAGONAL, centre, radius, 3) && pen?.circle(centre, radius)),
  };
}
