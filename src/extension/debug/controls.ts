import * as vscode from 'vscode';
import { parseInteger } from '../../board/number-text';
import { grouped } from '../../board/words';
import { inSlices, type Job } from '../../engine/job';
import { siteAt } from '../../engine/site';
import type { Timeline } from '../../engine/timeline';
import type { Debugging } from '../../protocol/to-host';
import type { ToView } from '../../protocol/to-view';
import type { Event } from '../../session/causes';
import { sample } from '../../session/waves';
import { explain, writerOf, type Step } from '../../session/why';
import type { BoardDocument, BoardState } from '../board-document';
import { exportWaves } from './export-waves';

/** Carries out what one view asks of the run. Long work is not awaited, so that Pause and edits need not wait for it. */
export class DebugControls {
  /** A new question of a kind drops the work on the last. */
  private readonly asked = { why: 0, waves: 0 };

  constructor(
    private readonly board: BoardDocument,
    private readonly send: (message: ToView) => void,
    private readonly runNumber: () => number,
  ) {}

  handle(message: Debugging, state: BoardState): unknown {
    const { session, breakpoints, document } = this.board;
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
          yield;
          return site && { site, cycle: Math.min(message.cycle, timeline.reached) };
        });
      case 'whyOutput':
        return this.why((timeline) => writerOf(timeline, message.stream, message.position, timeline.reached));
      case 'setBreakpoints':
        return breakpoints.set(state, marks.inside, message.cells, message.rules);
      case 'setWatches':
        marks.setBreakpoints({ watches: message.watches });
        return session.tell();
      case 'setPins':
        marks.pins = message.pins;
        return session.tell();
      case 'waves': {
        const { number, pins, from, cycles } = message;
        return this.answer(
          'waves',
          (timeline) => sample(timeline, pins, Math.max(1, from), Math.min(timeline.reached, from + cycles - 1)),
          (values = new Float64Array()) => this.send({ kind: 'waves', number, values }),
        );
      }
      case 'exportWaves':
        return void exportWaves(session, document.uri, message.format).then(
          (text) => text && this.send({ kind: 'notice', text }),
        );
    }
  }

  private why(find: (timeline: Timeline) => Job<Event | undefined>): void {
    function* explained(timeline: Timeline): Job<Step[]> {
      const event = yield* find(timeline);
      return event ? yield* explain(timeline, event) : [];
    }
    this.board.session.pause();
    this.answer('why', explained, (steps) => {
      if (steps?.length === 0) this.send({ kind: 'notice', text: 'No Out tile writes this stream.' });
      else if (steps) this.send({ kind: 'why', run: this.runNumber(), steps });
    });
  }

  /** `reply` gets nothing if the run has changed meanwhile, and is not called if a newer question has come. */
  private answer<Result>(
    kind: keyof typeof this.asked,
    work: (timeline: Timeline) => Job<Result>,
    reply: (result?: Result) => void,
  ): void {
    const { session } = this.board;
    const [{ attempt }, number] = [session, ++this.asked[kind]];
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
