import {
  allSlides,
  canSlide,
  lineLength,
  pointOf,
  readSlide,
  wrapAround,
  writeSlide,
  type Point,
  type Slide,
  type Torus,
} from '../../../src/classics';
import { wholeGrid, widened, type Brush } from './brush';
import { ARROWS, Cursor } from './cursor';
import type { Frame, View, ViewContext } from './view';

const MARGIN = 0.6;

interface Look<State> {
  /** `place` calls back with each point where a cell's tile shows: two, for one that is going round. */
  drawTiles(brush: Brush, frame: Frame<State>, place: (cell: number, draw: (at: Point) => void) => void): void;
  drawOver?(brush: Brush): void;
  describe(cell: number): string;
}

/** The controls that Sixteen and Netslide share. */
export function slidingView<State>(context: ViewContext<State>, torus: Torus, look: Look<State>): View<State> {
  const cursor = new Cursor(torus);
  let pointedAt: string | undefined;

  /** The arrows are around the grid, and point away from it. */
  const arrowAt = ({ x, y }: Point): Slide | undefined => {
    const isRow = x < 0 || x >= torus.width;
    const [along, line] = isRow ? [x, Math.floor(y)] : [y, Math.floor(x)];
    const isOutside = along < 0 || along >= lineLength(torus, isRow);
    return isOutside && canSlide(torus, isRow, line) ? { isRow, line, by: along < 0 ? -1 : 1 } : undefined;
  };
  const drawArrow = (brush: Brush, slide: Slide): void => {
    const { isRow, line, by } = slide;
    const corner = (out: number, aside: number): Point => {
      const along = (by > 0 ? lineLength(torus, isRow) : 0) + by * out;
      const across = line + 0.5 + aside;
      return isRow ? { x: along, y: across } : { x: across, y: along };
    };
    const isPointedAt = pointedAt === writeSlide(slide);
    brush.polygon([corner(0.18, -0.2), corner(0.44, 0), corner(0.18, 0.2)], isPointedAt ? 'live' : 'wire', isPointedAt ? 1 : 0.5);
  };

  return {
    bounds: widened(wholeGrid(torus), MARGIN),
    smallestCell: 24,
    milliseconds: 140,
    help: [
      ['Left click an arrow', 'Slide its row or column that way'],
      ['Right click an arrow', 'Slide it the other way'],
      ['Arrows', 'Move the cursor'],
      ['Shift+arrows', "Slide the cursor's row or column"],
    ],
    draw(brush, frame) {
      const slide = readSlide(torus, frame.move);
      const place = (cell: number, draw: (at: Point) => void): void => {
        const { x, y } = pointOf(torus, cell);
        if (!slide || slide.line !== (slide.isRow ? y : x)) return draw({ x, y });
        for (const lap of [0, lineLength(torus, slide.isRow)]) {
          const shift = slide.by * (frame.progress - 1 + lap);
          draw(slide.isRow ? { x: x + shift, y } : { x, y: y + shift });
        }
      };
      brush.within(wholeGrid(torus), () => look.drawTiles(brush, frame, place));
      look.drawOver?.(brush);
      for (const each of allSlides(torus)) drawArrow(brush, each);
      cursor.draw(brush);
    },
    press(at, button) {
      const slide = arrowAt(at);
      if (slide) context.play(writeSlide(button === 'left' ? slide : { ...slide, by: -slide.by }));
      else cursor.goTo(at);
      cursor.shown = !slide;
      return undefined;
    },
    hover(at) {
      const before = pointedAt;
      const slide = arrowAt(at);
      pointedAt = slide && writeSlide(slide);
      return pointedAt !== before;
    },
    key(event) {
      const step = ARROWS[event.key];
      if (!step || !event.shiftKey) return cursor.follow(event);
      const slide = { isRow: step.x !== 0, line: step.x ? cursor.y : cursor.x, by: step.x + step.y };
      if (canSlide(torus, slide.isRow, slide.line)) {
        cursor.goTo({ x: wrapAround(cursor.x + step.x, torus.width), y: wrapAround(cursor.y + step.y, torus.height) });
        context.play(writeSlide(slide));
      } else context.tell(`The middle ${slide.isRow ? 'row' : 'column'} does not slide.`);
      return (cursor.shown = true);
    },
    spot: () => cursor,
    describe: () => cursor.describe(look.describe(cursor.cell)),
  };
}
