import { range, sum, type GridSize } from '../grid';
import { BLACK, cellsOfLine, GREY, WHITE } from './rules';

/**
 * Line solving for nonograms: a square is decided if it has the same colour in every placing of its line's runs, and the
 * crossing line is then queued again. Placings are too many to list, so dynamic programming finds the colours. A state is a
 * run and how far it is shifted from its earliest place. A forward pass marks the states that the start can reach, and a
 * backward pass keeps those that reach the end. What remains is exactly the states of whole placings.
 */
export class LineLogic {
  readonly lines: number[][];
  /** The line in hand, with a white square after its end so that every run is followed by one. */
  private readonly line: Uint8Array;
  private readonly whitesBefore: Int32Array;
  private readonly mayBeWhite: Uint8Array;
  /** For each square, the farthest end of a run that can start there. */
  private readonly blackUntil: Int32Array;
  /** For each run and each shift from its earliest place, 1 if the runs before it can be placed so as to leave it there. */
  private readonly open: Uint8Array;

  constructor(private readonly size: GridSize) {
    const room = Math.max(size.width, size.height) + 2;
    this.lines = range(size.width + size.height).map((line) => cellsOfLine(size, line));
    this.line = new Uint8Array(room);
    this.whitesBefore = new Int32Array(room);
    this.mayBeWhite = new Uint8Array(room);
    this.blackUntil = new Int32Array(room);
    this.open = new Uint8Array(room * room);
  }

  /** Colours `cells` in place, and adds each to `decided`. False if there is a contradiction. */
  run(clues: readonly (readonly number[])[], cells: Uint8Array, decided: number[], queue = range(clues.length)): boolean {
    const { width } = this.size;
    const waiting = new Uint8Array(clues.length);
    for (const line of queue) waiting[line] = 1;
    for (const line of queue) {
      waiting[line] = 0;
      const places = this.lines[line]!;
      if (!this.fit(clues[line]!, cells, places)) return false;
      for (let at = 0, blackEnd = 0; at < places.length; at++) {
        blackEnd = Math.max(blackEnd, this.blackUntil[at]!);
        if (this.line[at] !== GREY || (at < blackEnd && this.mayBeWhite[at])) continue;
        cells[places[at]!] = at < blackEnd ? BLACK : WHITE;
        decided.push(places[at]!);
        const crossing = line < width ? width + at : at;
        if (!waiting[crossing]) queue.push(crossing);
        waiting[crossing] = 1;
      }
    }
    return true;
  }

  /** Finds the colours that each square has in some placing of the runs. False if there is no placing. */
  private fit(runs: readonly number[], cells: Uint8Array, places: readonly number[]): boolean {
    const { line, whitesBefore, mayBeWhite, blackUntil, open } = this;
    const { length } = places;
    for (let at = 0; at <= length; at++) {
      line[at] = at < length ? cells[places[at]!]! : WHITE;
      whitesBefore[at + 1] = whitesBefore[at]! + (line[at] === WHITE ? 1 : 0);
      mayBeWhite[at] = blackUntil[at] = 0;
    }
    const shifts = length + 2 - sum(runs) - runs.length;
    let earliest = 0;
    for (let run = 0, state = 0; run <= runs.length; run++) {
      const before = run > 0 ? runs[run - 1]! + 1 : 0;
      earliest += before;
      for (let at = earliest, reached = run === 0; at < earliest + shifts; at++, state++) {
        reached ||= run > 0 && open[state - shifts] === 1 && this.holds(at - before, at - 1);
        open[state] = reached ? 1 : 0;
        reached &&= line[at] !== BLACK;
      }
    }
    const last = (runs.length + 1) * shifts - 1;
    if (!open[last]) return false;

    // Backwards, closing each state from which the end cannot be reached.
    for (let run = runs.length, state = last; run >= 0; earliest -= run > 0 ? runs[run - 1]! + 1 : 0, run--) {
      for (let shift = shifts - 1; shift >= 0; shift--, state--) {
        if (!open[state] || state === last) continue;
        const at = earliest + shift;
        const waits = shift < shifts - 1 && open[state + 1] === 1 && line[at] !== BLACK;
        const starts = run < runs.length && open[state + shifts] === 1 && this.holds(at, at + runs[run]!);
        if (waits) mayBeWhite[at] = 1;
        if (starts) {
          mayBeWhite[at + runs[run]!] = 1;
          blackUntil[at] = Math.max(blackUntil[at]!, at + runs[run]!);
        } else if (!waits) open[state] = 0;
      }
    }
    return true;
  }

  /** Whether a run can lie from `start` up to `end`: no square of it is white, and the one after it is not black. */
  private holds(start: number, end: number): boolean {
    return this.whitesBefore[start] === this.whitesBefore[end] && this.line[end] !== BLACK;
  }
}
