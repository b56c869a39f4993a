import { counted, quoted, type Job } from '../../base';
import { isInPartsFolder, scoreText, type Puzzle, type Score } from '../../model';
import { SuiteCheck, testResultText, type SuiteRun } from '../../run';
import { isError, rangeIn, SCRIPT_PENDING, type Loaded, type PuzzleFile } from '../../text';
import { verifyingSeed } from './seed';

export const VERIFYING_SECONDS = 10;

export interface VerifyingOptions {
  /** By default, that of `verifyingSeed`. */
  readonly seed?: number;
  readonly seconds?: number;
}

/** What is reported of a file, which may have errors or be no solution at all. The command line prints it as JSON. */
export interface Verification {
  /** `unsolved` is a puzzle or a part that does not pass. It has a `cause` if it holds tiles of its own, which fail. */
  readonly status: SuiteRun['status'] | 'invalid' | 'unsolved';
  readonly score: Score | null;
  /** On a failure. `generated` means that all listed tests pass, and `hidden` that all public ones do. */
  readonly cause?: 'listed' | 'generated' | 'hidden' | 'time';
  readonly message: string;
  /** Of the run, if some Random tile is unseeded. */
  readonly seed?: number;
}

export const invalid = (message: string): Verification => ({ status: 'invalid', score: null, message });

export const isSolution = ({ file }: Pick<Loaded, 'file'>): boolean => file.puzzlePath !== undefined;

/** Whether a file that names no puzzle is meant to pass its tests. Fixed tiles alone only set a puzzle, but a part is used as it is. */
export const isBuilt = (id: string, { tiles, fixed }: Pick<PuzzleFile, 'tiles' | 'fixed'>): boolean =>
  tiles.length > 0 || (fixed.length > 0 && isInPartsFolder(id));

/** Runs a file's tests up to the first failure. A puzzle that holds tiles of its own counts as a solution only if they pass. */
export function* verify(loaded: Loaded, options: VerifyingOptions = {}): Job<Verification> {
  const { file, problems, puzzle } = loaded;
  const error = problems.find(isError);
  if (error) return invalid(`Line ${rangeIn(file, error).start.line + 1}: ${error.message}`);
  if (loaded.pendingScript) return invalid(SCRIPT_PENDING);
  if (isSolution(loaded)) return yield* runSeeded(puzzle, options);
  if (!isBuilt(loaded.id, file) || !puzzle.tests.expectsOutput)
    return { status: 'unsolved', score: null, message: 'It is not a solution.' };
  const verification = yield* runSeeded(puzzle, options);
  return verification.status === 'pass' ? verification : { ...verification, status: 'unsolved' };
}

export function* runSeeded(puzzle: Puzzle, options: VerifyingOptions): Job<Verification> {
  const { seed = verifyingSeed(puzzle.board), seconds = VERIFYING_SECONDS } = options;
  const verification = yield* run(puzzle, seed, seconds);
  if (!puzzle.board.totals.unseeded) return verification;
  return { ...verification, seed, message: verification.cause ? `${verification.message} (seed ${seed})` : verification.message };
}

function* run(puzzle: Puzzle, seed: number, seconds: number): Job<Verification> {
  const check = new SuiteCheck(puzzle, seed);
  // Time between slices does not count, since other work may share the thread.
  let spent = 0;
  let since = performance.now();
  for (const job = check.finish(); !job.next().done; since = performance.now()) {
    spent += performance.now() - since;
    if (spent > 1000 * seconds) break;
    yield;
  }

  const { state } = check;
  if (state.kind === 'passed') return { status: 'pass', score: state.score, message: scoreText(state.score) };
  if (state.kind === 'done') return { status: 'done', score: null, message: 'No test expects an output.' };
  const failure = { status: 'fail', score: null } as const;
  if (state.kind !== 'failed')
    return { ...failure, cause: 'time', message: `It was stopped after ${counted(seconds, 'second')}.` };
  const fault = `${quoted(state.result.name)}: ${testResultText(state.result)}`;
  return state.test < puzzle.tests.listedCount
    ? { ...failure, cause: 'listed', message: `Test ${fault}` }
    : { ...failure, cause: 'generated', message: `Fails only generated tests. Test ${fault}` };
}
