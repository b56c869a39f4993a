import { dequal } from 'dequal';
import { tileTitle } from '../model';
import { tileAt, type Path, type Session } from '../run';
import type { BoardState } from './board-state';
import { FrameFeed } from './frames';
import { patchBetween } from './patch';
import { TimingFeed } from './timing-feed';
import type { BoardView, Frame, MarksView, TitledMarks, ToView } from './to-view';
import { insideView, testView } from './views';

/** What a page shows. */
export interface PageSource {
  /** Missing until the text has been read. */
  readonly state: BoardState | undefined;
  readonly session: Session;
  marksView(state: BoardState): MarksView;
}

/** What was last sent, to tell what is news. */
interface Sent {
  readonly state: BoardState;
  readonly inside: Path;
  readonly view: BoardView;
  readonly test: number;
  readonly frame: Frame;
  readonly settled: number;
  readonly pins: unknown;
  readonly breakpoints: unknown;
}

/** Keeps one page up to date, sending only what has changed. A page that has been reloaded needs a new feed. */
export class PageFeed {
  private readonly frames = new FrameFeed();
  private readonly timing = new TimingFeed(() => this.update());
  private sent: Sent | undefined;
  private settled = 0;
  private isPaused = false;
  /** While playing, the next frame waits until the last is drawn, so that a slow page never lags behind. */
  private drawing: 'latest' | 'outdated' | undefined;

  constructor(
    private readonly source: PageSource,
    private readonly send: (message: ToView) => void,
  ) {}

  /** Changes whenever the run is another. */
  get run(): number {
    return this.frames.run;
  }

  /** The page's edit of this number has been applied or refused. */
  settle(number: number): void {
    this.settled = number;
    this.update();
  }

  noteDrawn(): void {
    const isOutdated = this.drawing === 'outdated';
    this.drawing = undefined;
    if (isOutdated) this.update();
  }

  /** A hidden page is sent nothing until it shows again. */
  setVisible(isVisible: boolean): void {
    this.isPaused = !isVisible;
    this.update();
  }

  update(): void {
    const { sent, settled } = this;
    const { state, session } = this.source;
    if (!state || this.isPaused) return;
    if (session.playing && this.drawing && sent?.state === state) {
      this.drawing = 'outdated';
      return;
    }
    this.drawing = session.playing ? 'latest' : undefined;

    const { puzzle } = state.shown;
    const { inside, pins, breakpoints } = session.marks;
    const isSameBoard = sent?.state === state && sent.inside === inside;
    const view = isSameBoard ? sent.view : insideView(state.view, puzzle.board, inside);
    const board = isSameBoard ? undefined : patchBetween(sent?.view, view);
    const test = isSameBoard && sent.test === session.test ? undefined : testView(puzzle, session.test);
    const areSameMarks = sent?.inside === inside && sent.pins === pins && sent.breakpoints === breakpoints;
    const marks = areSameMarks ? undefined : this.marksOf(state);
    const frame = this.frames.next(session);
    const timing = this.timing.next(puzzle, session);
    this.sent = { state, inside, view, test: session.test, frame, settled, pins, breakpoints };

    const isSameFrame = !session.playing && sent?.settled === settled && dequal(frame, sent.frame);
    if (board ?? timing ?? test ?? marks ?? !isSameFrame)
      this.send({ kind: 'update', frame, settled, board, timing, test, marks });
  }

  stop(): void {
    this.isPaused = true;
    this.timing.stop();
  }

  private marksOf(state: BoardState): TitledMarks {
    const marks = this.source.marksView(state);
    const tiles = marks.pins.map((pin) => ('path' in pin ? tileAt(state.shown.puzzle.board, pin.path) : undefined));
    return { ...marks, pinTitles: tiles.map((tile) => (tile ? tileTitle(tile) : null)) };
  }
}
