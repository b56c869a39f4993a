import { generateView } from '../author/generate-view';
import { cellId } from '../board/hex';
import type { Puzzle, Streams } from '../board/puzzle';
import { isValid } from '../board/value';
import type { TestRun } from '../engine/test-run';
import { valuesOf } from '../engine/trace';
import type { Loaded } from '../format/library';
import { positionsIn } from '../format/positions';
import type { Session } from '../session/session';
import { timingOf } from '../timing/timing';
import type { BoardView, Frame, ProblemView, StreamView, TestView } from './to-view';

const TESTS_OFFERED = 200;

/** `shown` differs from `loaded` while the text is broken. */
export function boardView(loaded: Loaded, shown: Loaded, writable: boolean): BoardView {
  const { statement, shape, limits, par, board, tests } = shown.puzzle;
  const timing = timingOf(board);
  return {
    statement,
    shape,
    limits,
    par,
    tiles: board.tiles,
    unreadable: shown.unreadable,
    usage: [...board.usage()],
    testStreams: tests.streams,
    partStreams: board.tiles.flatMap((tile) => {
      const part = board.partOf(tile);
      return part ? [[cellId(tile), part.streams] as const] : [];
    }),
    testNames: Array.from({ length: Math.min(tests.count, TESTS_OFFERED) }, (_, index) => tests.nameAt(index)),
    listedTests: tests.isSandbox ? 0 : tests.listedCount,
    generate: generateView(shown.file),
    isSolution: shown.file.puzzlePath !== undefined,
    links: board.totals.links,
    timing: board.tiles.map((tile) => timing.get(cellId(tile)) ?? {}),
    problems: problemViews(loaded),
    access: !loaded.file.intact ? 'broken' : writable ? 'editable' : 'read-only',
    runnable: loaded.runnable,
  };
}

function problemViews({ file, problems }: Loaded): ProblemView[] {
  if (problems.length === 0) return [];
  const positionOf = positionsIn(file.text);
  const sources = file.intact ? [...file.fixed, ...file.tiles].sort((a, b) => a.entry.start - b.entry.start) : [];
  let next = 0;
  return problems.map(({ severity, message, start }) => {
    while ((sources[next]?.entry.end ?? Infinity) < start) next++;
    const source = sources[next];
    const { line, character } = positionOf(start);
    return {
      severity,
      message,
      line,
      column: character,
      cell: source && source.entry.start <= start ? cellId(source) : undefined,
    };
  });
}

export function testView({ tests, board }: Puzzle, index: number): TestView {
  const { name, inputs, outputs } = tests.at(index);
  const views = (streams: Streams): StreamView[] =>
    [...streams].map(([stream, values]) => ({ name: stream, values: Float64Array.from(values) }));
  return { index, name, inputs: views(inputs), expected: views(outputs), recorded: board.streams.out };
}

/** Makes the frames for one view, which is sent each output value only once. */
export class FrameFeed {
  private run: TestRun | undefined;
  private sent: number[] = [];

  next(session: Session): Frame {
    const { run, playing, speed, progress, interrupted } = session;
    if (run !== this.run) [this.run, this.sent] = [run, []];
    const state = { playing, speed, progress, interrupted, standing: session.background.standing };
    if (!run) return { ...state, cycle: 0, values: new Float64Array(), customPorts: [], read: [], outputs: [] };

    const { machine } = run;
    const { top, cursors } = machine.netlist;
    const read = new Map<string, number>();
    for (const { stream, register } of cursors) read.set(stream, Math.max(read.get(stream) ?? 0, machine.valueIn(register)));
    const outputs = run.outputs.map(({ name, values, count, wrongAt }, stream) => {
      const from = this.sent[stream] ?? 0;
      this.sent[stream] = values.length;
      return { name, from, count, wrongAt, values: Float64Array.from(values.slice(from)) };
    });
    return {
      ...state,
      cycle: machine.cycle,
      seed: top.board.totals.unseeded ? session.seed : undefined,
      values: valuesOf(machine, top),
      customPorts: top.customPorts
        .map(({ cell, port, register }) => [cell, port, machine.valueIn(register)] as const)
        .filter(([, , value]) => isValid(value)),
      read: [...read],
      outputs,
    };
  }
}
