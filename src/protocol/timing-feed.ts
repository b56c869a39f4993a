import type { Puzzle } from '../model';
import { LiveTiming, type Session, type TimingMarks } from '../run';
import { patchBetween, type Patch } from './patch';
import type { TimingView } from './to-view';

const NO_MARKS: TimingMarks = [];

/** The timing marks that one page has yet to be sent. */
export class TimingFeed {
  private readonly live: LiveTiming;
  private sent: TimingView | undefined;

  /** `onNews` is called when marks become known between updates. */
  constructor(onNews: () => void) {
    this.live = new LiveTiming(onNews);
  }

  /** Only the top board has marks. */
  next(puzzle: Puzzle, session: Session): Patch<TimingView> | undefined {
    const marks = session.marks.inside.length === 0 ? this.live.marksFor(puzzle, session) : NO_MARKS;
    if (marks === this.sent?.marks) return undefined;
    const patch = patchBetween(this.sent, { marks });
    this.sent = { marks };
    return patch;
  }

  stop(): void {
    this.live.stop();
  }
}
