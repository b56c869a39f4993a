import { grouped, type Job } from '../../base';
import { cellId, cellName, cellsOf, flowOf, NA, type Puzzle } from '../../model';
import { read, Timeline } from '../../run';
import {
  BoardDrawing,
  cellsOfCards,
  closeFrameOf,
  drawGrid,
  noteCards,
  showsWholeNote,
  svgDocument,
  svgLayer,
  widthOf,
  wrapped,
  ZOOM_FOR,
  type Box,
  type NoteCard,
  type Painter,
  type Palette,
  type Scene,
} from '../../scene';

/** An animation is refused past this many tiles times cycles, and by default ends with the test or after `cycles`. */
const ANIMATION = { mostValues: 100_000, cycles: 100 };
const CAPTION_HEIGHT = 24;
const FOOTNOTE = { size: 12, lineHeight: 17 };

export interface PictureOptions {
  readonly palette: Palette;
  readonly test: number;
  readonly seed: number;
  /** The cycle shown, or the last of an animation. A still picture of cycle 0 needs no board that can run. */
  readonly cycle?: number;
  readonly animated?: boolean;
}

/** A board as an SVG file, or why it cannot be one. */
export function* picture(puzzle: Puzzle, options: PictureOptions): Job<{ svg: string } | { refusal: string }> {
  const { board, shape, statement } = puzzle;
  const { palette, animated, cycle: wanted = animated ? ANIMATION.cycles : 0 } = options;
  const notes = noteCards(board.notes, (cell) => board.grid.has(cellId(cell)));
  const scene: Scene = { ...flowOf(board), unreadable: [], notes, isOnBoard: cellsOf(shape), faults: new Map() };
  const frame = closeFrameOf(shape.outline, [...board.tiles, ...cellsOfCards(notes)]);
  const footnotes = footnotesOf(notes, frame);
  const foot = frame.bottom + (wanted === 0 ? 0 : CAPTION_HEIGHT);
  const box = { ...frame, bottom: foot + footnotes.length * FOOTNOTE.lineHeight };
  // A board that runs keeps room for its values.
  const drawing = new BoardDrawing({ ...scene, valueOn: wanted === 0 ? undefined : () => NA }, frame, ZOOM_FOR.closeUp);
  yield;
  const grid = svgLayer(palette, (painter) => drawGrid(painter, scene.isOnBoard, frame, 1));
  yield;
  const tiles = svgLayer(palette, (painter) => drawing.drawTiles(painter));
  yield;
  const still = grid + tiles + svgLayer(palette, (painter) => drawFootnotes(painter, footnotes, { ...box, top: foot }));
  const top = svgLayer(palette, (painter) => drawing.drawBadges(painter));
  const about = { palette, top, title: statement.title || 'Hexpuzzle board' };
  if (wanted === 0) return { svg: svgDocument({ ...about, box, still }) };

  const timeline = new Timeline(puzzle, options.test, options.seed);
  const head = timeline.head();
  yield* head.seek(wanted);
  const last = animated && options.cycle === undefined ? Math.min(head.cycle, timeline.end) : head.cycle;
  if (animated && last * board.tiles.length > ANIMATION.mostValues)
    return { refusal: `An animation can hold ${grouped(ANIMATION.mostValues)} values, one for each tile in each cycle.` };

  const layers: string[] = [];
  for (let cycle = animated ? 1 : last; cycle <= last; cycle++) {
    yield* head.seek(cycle);
    const { registers } = head.now;
    const valueOn: Scene['valueOn'] = (tile, port) => {
      const site = timeline.top.sites.get(cellId(tile));
      return read(registers, (port === undefined ? undefined : site?.ports?.get(port)) ?? site?.value);
    };
    const lastWrites = timeline.run.lastWritesAt(head.now);
    layers.push(
      svgLayer(palette, (painter) => {
        drawing.drawRun(painter, { ...scene, valueOn, lastWrites });
        const at = { x: (frame.left + frame.right) / 2, y: frame.bottom + CAPTION_HEIGHT / 2 };
        painter.text(`Cycle ${grouped(cycle)}`, at, { ink: 'faint', size: 14, maxWidth: frame.right - frame.left });
      }),
    );
    yield;
  }
  return {
    svg: svgDocument(animated ? { ...about, box, still, frames: layers } : { ...about, box, still: still + layers.join('') }),
  };
}

/** A picture cannot be pointed at, so a note that the board has no room for is written out below it. */
function footnotesOf(cards: readonly NoteCard[], { left, right }: Box): string[] {
  const columns = Math.floor((right - left) / (FOOTNOTE.size * widthOf('n')));
  return cards.filter((card) => !showsWholeNote(card)).flatMap(({ note }) => wrapped(`${cellName(note)}: ${note.text}`, columns));
}

function drawFootnotes(painter: Painter, lines: readonly string[], { left, right, top }: Box): void {
  lines.forEach((line, index) => {
    const at = { x: (left + right) / 2, y: top + (index + 0.5) * FOOTNOTE.lineHeight };
    painter.text(line, at, { ink: 'text', size: FOOTNOTE.size, maxWidth: right - left });
  });
}
