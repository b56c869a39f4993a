import { setImmediate } from 'node:timers/promises';
import { freshSeed, grouped, workAt, type Job } from '../../base';
import type { Puzzle } from '../../model';
import { SuiteRun, type TestResult } from '../../run';
import { Library } from '../../text';
import { loadFile, printDiagnostics } from './check';
import { chooseTest } from './choose-test';
import { DISK } from './files';
import { EXIT, printAll, progressLine } from './output';
import { JSON_START, jsonEnd, testJson, TextReport } from './run-report';

const PROGRESS_MILLISECONDS = 200;

export async function run(file: string, options: { test?: string; seed?: number; json?: boolean }): Promise<number> {
  // Warnings are printed only along with errors.
  const { loaded } = await loadFile(file, new Library(DISK, { warns: false }));
  if (!loaded?.runnable) {
    const library = new Library(DISK);
    for (const [id, known] of loaded?.files ?? []) library.remember(id, known);
    return printDiagnostics((await loadFile(file, library)).diagnostics, options.json);
  }
  const { puzzle } = loaded;
  const seed = options.seed ?? freshSeed();
  const suite = new SuiteRun(puzzle, seed, chooseTest(puzzle.tests, options.test));

  if (options.json) {
    const pending = [JSON_START];
    const add = (result: TestResult): unknown => pending.push(suite.ended > 1 ? ',' : '', testJson(result, suite.outputs));
    // On a terminal the progress line would wipe what has been printed.
    await runAll(puzzle, suite, add, process.stdout.isTTY ? undefined : () => printAll(pending.splice(0)));
    await printAll([...pending, jsonEnd(suite, seed)]);
  } else {
    const report = new TextReport(puzzle, suite.count === 1);
    await runAll(puzzle, suite, (result) => report.add(result, suite.outputs, suite.ended - 1));
    await printAll([report.finish(suite, seed)]);
  }
  return suite.status === 'fail' ? EXIT.failed : EXIT.ok;
}

/** Shows progress on a terminal once the work has outlasted a first slice. */
async function runAll(
  puzzle: Puzzle,
  suite: SuiteRun,
  onResult: (result: TestResult) => void,
  betweenSlices?: () => Promise<void>,
): Promise<void> {
  function* running(): Job {
    for (; !suite.finished; yield) {
      const result = suite.advance();
      if (result) onResult(result);
    }
  }
  const job = running();
  const progress = progressLine();
  while (!workAt(job, PROGRESS_MILLISECONDS).done) {
    const cycles = `cycle ${grouped(suite.cycle)} of at most ${grouped(puzzle.limits.cycles)}`;
    progress.show(`Test ${grouped(suite.ended + 1)} of ${grouped(suite.count)}, ${cycles}`);
    await betweenSlices?.();
    await setImmediate();
  }
  progress.end();
}
