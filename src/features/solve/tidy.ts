import { dequal } from 'dequal';
import { counted, type Job } from '../../base';
import {
  cellId,
  cellOf,
  scoreOf,
  scoreText,
  type Board,
  type Puzzle,
  type Score,
  type Test,
  type Tile,
  type TileChange,
} from '../../model';
import { Relayout, type Origins } from '../layout/relayout';
import { before } from './deadline';
import { beats } from './goal';
import { Judge } from './judge';
import { NOT_BEGUN, REPORT_MILLISECONDS, type Order, type Report, type Tidying } from './report';
import { whyTooBig } from './search';
import { SecondOpinion } from './second-opinion';

/** It stops after so many runs of the annealer in a row have brought nothing. */
const RUNS_TO_SETTLE = 4;

/** Lays out some tiles anew with as few as it can. A board that does not pass keeps the timing of all that it puts out. */
export function* tidy(
  puzzle: Puzzle,
  { cells, crossing, keepsTiming, seconds, spareTests }: Order,
  onReport: (report: Report) => void,
): Job<Report> {
  const deadline = performance.now() + seconds * 1000;
  const refusal = whyTooBig(puzzle);
  if (refusal) return { ...NOT_BEGUN, ending: 'refused', refusal };
  const judge = new Judge(puzzle);
  const secondOpinion = new SecondOpinion(puzzle, spareTests);
  const baseline = yield* before(deadline, judge.runBoard(puzzle.board));
  if (performance.now() > deadline) return { ...NOT_BEGUN, ending: 'timeout' };
  const first = baseline ?? scoreOf(puzzle.board, 0);
  let best = first;
  let tidying: Tidying | undefined;
  let bestRun = 0;

  function* referee(board: Board, origins: Origins): Job<Test | boolean> {
    const score = baseline ? yield* judge.runBoard(board) : scoreOf(board, 0);
    if (!score) return judge.tests[0]!;
    if (!beats(score, best, 'tiles')) return false;
    const objection = baseline && (yield* secondOpinion.objectionTo(board));
    if (objection) return objection;
    best = score;
    bestRun = relayout.runs;
    tidying = { changes: changesTo(board, puzzle.board, origins), label: labelOf(first, score, !!baseline) };
    onReport({ ...NOT_BEGUN, baseline: first, tidying });
    return true;
  }
  const tests = baseline && !keepsTiming ? [...judge.tests] : undefined;
  const relayout: Relayout = new Relayout(puzzle, { goal: 'tiles', cells, crossing, tests }, referee);
  let reportedAt = performance.now();
  for (const _ of relayout.run()) {
    const now = performance.now();
    if (now > deadline) return { ...NOT_BEGUN, baseline: first, tidying, ending: 'timeout' };
    if (relayout.runs > bestRun + RUNS_TO_SETTLE) break;
    if (now > reportedAt + REPORT_MILLISECONDS) {
      reportedAt = now;
      onReport({ ...NOT_BEGUN, baseline: first, tidying });
    }
    yield;
  }
  return { ...NOT_BEGUN, baseline: first, tidying, ending: 'settled' };
}

const isAlike = (a: Tile, b: Tile): boolean => a.type === b.type && a.speed === b.speed && dequal(a.properties, b.properties);

/** Says which tile went where, so that comments, notes and breakpoints go along. */
function changesTo(board: Board, old: Board, origins: Origins): TileChange[] {
  const left = new Map(old.tiles.filter(({ fixed }) => !fixed).map((tile) => [cellId(tile), tile]));
  const changes: TileChange[] = [];
  const own = board.tiles.filter(({ fixed }) => !fixed);
  const unmatched = new Set(own);
  function match(originOf: (to: Tile) => Tile | undefined): void {
    for (const to of unmatched) {
      const from = originOf(to);
      if (!from) continue;
      left.delete(cellId(from));
      unmatched.delete(to);
      if (from !== to) changes.push({ from: cellOf(from), to });
    }
  }
  // Copied sources and wires have no origin. Each is taken for a tile of its kind, from its own cell if it can be.
  match((to) => left.get(origins.get(cellId(to)) ?? NaN));
  match((to) => {
    const from = left.get(cellId(to));
    return from && isAlike(from, to) ? from : undefined;
  });
  match((to) => (to.type === 'equal' ? undefined : [...left.values()].find((from) => isAlike(from, to))));
  for (const to of unmatched) changes.push({ to });
  return [...changes, ...[...left.values()].map((tile) => ({ from: cellOf(tile) }))];
}

function labelOf(old: Score, after: Score, passes: boolean): string {
  if (passes) return `Tidy from ${scoreText(old)} to ${scoreText(after)}`;
  const measure = after.tiles < old.tiles ? 'tile' : 'link';
  return `Tidy with ${counted(old[`${measure}s`] - after[`${measure}s`], `fewer ${measure}`)} and the same timing`;
}
