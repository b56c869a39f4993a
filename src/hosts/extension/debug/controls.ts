import * as vscode from 'vscode';
import { grouped, inSlices, type Job } from '../../../base';
import { parseInteger } from '../../../model';
import type { Debugging, ToView } from '../../../protocol';
import { explain, explainOutput, sample, siteAt, type Step, type Timeline } from '../../../run';
import type { BoardDocument, BoardState } from '../board-document';
import { exportWaves } from './export-waves';

const MOST_LANES = 256;

/** Carries out what one view asks of the run. Long work is not awaited, so that Pause and edits need not wait for it. */
export class DebugControls {
  /** Counts the requests of each kind. A new one cancels the work on the one before. */
  private readonly asked = { why: 0, waves: 0 };

  constructor(
    private readonly board: BoardDocument,
    private readonly send: (message: ToView) => void,
    private readonly runNumber: () => number,
  ) {}

  handle(message: Debugging, state: BoardState): unknown {
    const { session, breakpoints, watches, document } = this.board;
    const { marks } = session;
    switch (message.kind) {
      case 'control':
        return session[message.command]();
      case 'setSpeed':
        return session.setSpeed(message.speed);
      case 'chooseTest':
        return session.chooseTest(message.test);
      case 'seek':
        return session.seek(message.cycle);
      case 'askCycle':
        return void this.askCycle(state.shown.puzzle.limits.cycles);
      case 'enter':
        session.enter(message.path);
        return message.cell && this.send({ kind: 'select', cell: message.cell });
      case 'why':
        return this.why(function* (timeline) {
          const site = siteAt(timeline.top, message.path);
          if (!site) return 'This tile is no longer on the board.';
          return yield* explain(timeline, { site, cycle: Math.min(message.cycle, timeline.reached) });
        });
      case 'whyOutput':
        return this.why((timeline) => explainOutput(timeline, message.stream, message.position));
      case 'setBreakpoints':
        return breakpoints.set(state, marks.inside, message.cells, message.rules);
      case 'setWatch':
        return watches.set(message, message.on);
      case 'setPins':
        marks.setPins(message.pins);
        return session.tell();
      case 'waves': {
        const { number, pins, from, cycles } = message;
        return this.answer(
          'waves',
          (timeline) => sample(timeline, pins, Math.max(1, from), Math.min(timeline.reached, from + cycles - 1), MOST_LANES),
          (lanes = []) => this.send({ kind: 'waves', number, lanes }),
        );
      }
      case 'exportWaves':
        return void exportWaves(session, document.uri, message.format).then(
          (text) => text && this.send({ kind: 'notice', text }),
        );
    }
  }

  private why(work: (timeline: Timeline) => Job<Step[] | string>): void {
    this.board.session.pause();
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
    const { session } = this.board;
    const { attempt } = session;
    const number = ++this.asked[kind];
    const isLatest = (): boolean => number === this.asked[kind];
    if (!attempt) return reply();
    inSlices(work(attempt.timeline), () => !isLatest() || session.attempt !== attempt)
      .then((result) => isLatest() && reply(result))
      .catch(console.error);
  }

  private async askCycle(limit: number): Promise<void> {
    const parse = (text: string): number | string => parseInteger(text.trim(), 0, limit);
    const text = await vscode.window.showInputBox({
      title: 'Go to Cycle',
      prompt: `From 0 to ${grouped(limit)}. A cycle after the end of the test means its last.`,
      validateInput: (typed) => [parse(typed)].find((cycle) => typeof cycle === 'string'),
    });
    const cycle = parse(text ?? '');
    if (typeof cycle === 'number') this.board.enqueue(() => this.board.session.seek(cycle));
  }
}
