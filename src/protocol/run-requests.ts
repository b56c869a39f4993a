import { inSlices, type Job } from '../base';
import { explain, explainInput, explainOutput, sample, siteAt, type Session, type Step, type Timeline } from '../run';
import type { RunRequest } from './to-host';
import type { ToView } from './to-view';

const MOST_LANES = 256;

/** Carries out what one page asks of the run. Long work is not awaited, so that Pause and edits need not wait for it. */
export class RunRequests {
  /** Counts the requests of each kind. A new one cancels the work on the one before. */
  private readonly asked = { why: 0, waves: 0 };

  constructor(
    private readonly session: Session,
    private readonly send: (message: ToView) => void,
    private readonly runNumber: () => number,
  ) {}

  handle(message: RunRequest): void {
    const { session } = this;
    switch (message.kind) {
      case 'control':
        return session[message.command]();
      case 'setSpeed':
        return session.setSpeed(message.speed);
      case 'chooseTest':
        return session.chooseTest(message.test);
      case 'seek':
        return session.seek(message.cycle);
      case 'enter':
        session.enter(message.path);
        if (message.cell) this.send({ kind: 'select', cell: message.cell });
        return;
      case 'why':
        return this.why(function* (timeline) {
          const site = siteAt(timeline.top, message.path);
          if (!site) return 'This tile is no longer on the board.';
          return yield* explain(timeline, { site, cycle: Math.min(message.cycle, timeline.reached) });
        });
      case 'whyInput':
        return this.why((timeline) => explainInput(timeline, message.stream, message.position));
      case 'whyOutput':
        return this.why((timeline) => explainOutput(timeline, message.stream, message.position));
      case 'setPins':
        session.marks.setPins(message.pins);
        return session.tell();
      case 'waves': {
        const { number, pins, from, cycles } = message;
        return this.answer(
          'waves',
          (timeline) => sample(timeline, pins, Math.max(1, from), Math.min(timeline.reached, from + cycles - 1), MOST_LANES),
          (lanes = []) => this.send({ kind: 'waves', number, lanes }),
        );
      }
    }
  }

  private why(work: (timeline: Timeline) => Job<Step[] | string>): void {
    this.session.pause();
    this.answer('why', work, (answer) => {
      if (typeof answer === 'string') this.send({ kind: 'notice', text: answer });
      else if (answer) this.send({ kind: 'why', run: this.runNumber(), steps: answer });
    });
  }

  /** `reply` gets nothing if the run has changed meanwhile, and is not called if a newer question has come. */
  private answer<Result>(
    kind: keyof typeof this.asked,
    work: (timeline: Timeline) => Job<Result>,
    reply: (result?: Result) => void,
  ): void {
    const { session } = this;
    const { playthrough } = session;
    const number = ++this.asked[kind];
    const isLatest = (): boolean => number === this.asked[kind];
    if (!playthrough) return reply();
    inSlices(work(playthrough.timeline), () => !isLatest() || session.playthrough !== playthrough)
      .then((result) => isLatest() && reply(result))
      .catch(console.error);
  }
}
