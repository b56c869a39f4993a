import { grouped } from '../../../src/base';
import { cellsOf, type Cell } from '../../../src/model';
import type { Shot } from '../../../src/protocol';
import { boxAround, cellsOfCards, colourOf, drawBoard, drawGrid, type Box, type Painter, type Scene } from '../../../src/scene';
import { canvasPainter } from '../../shared/canvas-painter';
import type { Theme } from '../../shared/theme';
import type { GifJob } from '../model/features/filming';
import { indexerOf, valuesIn } from '../model/state/shot-values';

/** In pixels. */
const BOARD = { leastWidth: 480, mostWidth: 960, mostHeight: 720, margin: 16 };
const HEADER = 58;
const FOOTER = 32;
const PROGRESS_BAR = 4;

/** Paints the board in each cycle of a film, between a title and a cycle count. */
export class ShotPainter {
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly theme: Theme;
  private readonly scene: Scene;
  private readonly indexOf: (cell: Cell) => number;
  private readonly zoom: number;
  private readonly box: Box;

  constructor(private readonly job: GifJob) {
    this.theme = { font: 'system-ui, sans-serif', colourOf: (ink) => colourOf(job.palette, ink) };
    this.scene = { ...job.scene, isOnBoard: cellsOf(job.shape) };
    this.indexOf = indexerOf(job.tiles);

    const cells = [...job.tiles, ...cellsOfCards(job.scene.notes)];
    const { left, top, right, bottom } = boxAround(cells.length > 0 ? cells : [{ q: 0, r: 0 }]);
    const margins = 2 * BOARD.margin;
    const zoom = Math.min(1, (BOARD.mostWidth - margins) / (right - left), (BOARD.mostHeight - margins) / (bottom - top));
    const width = Math.max(BOARD.leastWidth, Math.round((right - left) * zoom) + margins);
    const height = Math.round((bottom - top) * zoom) + margins;
    const x = (left + right - width / zoom) / 2;
    const y = (top + bottom - height / zoom) / 2;
    this.zoom = zoom;
    this.box = { left: x, top: y, right: x + width / zoom, bottom: y + height / zoom };

    const context = new OffscreenCanvas(width, HEADER + height + FOOTER).getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('This browser has no 2D canvas.');
    this.context = context;
  }

  paint(shot: Shot): ImageData {
    const { context, theme, box, zoom } = this;
    const { width, height } = context.canvas;
    this.fill('background', 0, height);
    context.setTransform(zoom, 0, 0, zoom, -box.left * zoom, HEADER - box.top * zoom);
    const valueOn = shot.cycle > 0 ? valuesIn(shot, this.indexOf) : undefined;
    const painter = canvasPainter(context, theme);
    drawGrid(painter, this.scene.isOnBoard, box, zoom);
    drawBoard(painter, { ...this.scene, valueOn, lastWrites: new Map(shot.lastWrites) }, box, zoom);

    context.resetTransform();
    this.fill('background', 0, HEADER);
    this.fill('background', height - FOOTER, FOOTER);
    this.drawCaptions(painter, shot);
    return context.getImageData(0, 0, width, height);
  }

  private drawCaptions(painter: Painter, shot: Shot): void {
    const { title, subtitle, shots } = this.job;
    const { width, height } = this.context.canvas;
    const x = width / 2;
    const maxWidth = width - 2 * BOARD.margin;
    painter.text(title, { x, y: subtitle ? 20 : HEADER / 2 }, { ink: 'text', size: 19, bold: true, maxWidth });
    painter.text(subtitle, { x, y: 43 }, { ink: 'faint', size: 14, maxWidth });

    const last = shots.at(-1)?.cycle ?? 1;
    const isLeaping = shots[shot.cycle] !== shot && shot.cycle < last;
    const count = `Cycle ${grouped(shot.cycle)} of ${grouped(last)}${isLeaping ? ', fast forward' : ''}`;
    painter.text(count, { x, y: height - (FOOTER + PROGRESS_BAR) / 2 }, { ink: 'faint', size: 13, maxWidth });
    this.fill('live', height - PROGRESS_BAR, PROGRESS_BAR, shot.cycle / last);
  }

  /** A band, across this share of the picture. */
  private fill(ink: 'background' | 'live', top: number, height: number, share = 1): void {
    this.context.fillStyle = this.theme.colourOf(ink);
    this.context.fillRect(0, top, Math.round(share * this.context.canvas.width), height);
  }
}
