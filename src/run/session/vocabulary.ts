import { cleanLabel, NA, type Board, type FormulaVocabulary, type Puzzle, type StreamAccess } from '../../model';
import { read, siteOn, type Placement, type Site } from '../engine/site';
import type { Moment, TestRun } from '../engine/test-run';

/** When and where a formula of the debugger is worked out. */
export interface FormulaContext {
  readonly run: TestRun;
  readonly moment: Omit<Moment, 'lastWrites'>;
  /** The board whose cells `tile` and `kept` name. */
  readonly placement: Placement;
  /** The tile of a breakpoint. */
  readonly site?: Site;
}

/** An input can be read ahead, and an output as far as it has come. Only a breakpoint has `value` and `kept`. Labels are those of `home`, the board on which the formula will be worked out. */
export function vocabularyOf(
  { tests, board }: Puzzle,
  ofBreakpoint: boolean,
  home: Board = board,
): FormulaVocabulary<FormulaContext> {
  const inputs = tests.streams.in.map((name): StreamAccess<FormulaContext> => ({
    name,
    at: ({ run }, index) => run.test.inputs.get(name)?.[index] ?? NA,
  }));
  const outputs = [...tests.streams.out, ...board.streams.out].map((name): StreamAccess<FormulaContext> => {
    const stream = board.streams.out.indexOf(name);
    return {
      name,
      at: ({ run, moment }, index) =>
        (index < (moment.outputs[stream]?.count ?? 0) ? run.outputs[stream]?.values[index] : NA) ?? NA,
    };
  });
  const values = new Map([['cycle', ({ moment }: FormulaContext) => moment.cycle]]);
  if (ofBreakpoint) {
    values.set('value', ({ moment, site }) => read(moment.registers, site?.value));
    values.set('kept', ({ moment, site }) => read(moment.registers, site?.memory));
  }
  return {
    values,
    streams: new Map([...inputs, ...outputs].map((stream) => [stream.name.toLowerCase(), stream])),
    cellsLabelled: (label) => home.tilesLabelled(cleanLabel(label)),
    ofCells: new Map([
      ['tile', (at, cell) => read(at.moment.registers, siteOn(at.placement, cell)?.value)],
      ['kept', (at, cell) => read(at.moment.registers, siteOn(at.placement, cell)?.memory)],
    ]),
  };
}
