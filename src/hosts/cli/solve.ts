import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { printable, SLICE_MILLISECONDS, workAt } from '../../base';
import { NOT_BEGUN, progressText, reportText, solve as search, solverAuthor, type Order, type Report } from '../../features';
import { isPuzzleName, type Measure } from '../../model';
import { boardText } from '../../text';
import { loadFile, printDiagnostics } from './check';
import {
  EXIT,
  folderOf,
  printAll,
  printJson,
  progressLine,
  refuseToReplace,
  tellAfterWriting,
  UsageError,
  writeOutput,
} from './output';

interface SolveOptions {
  output?: string;
  goal?: Measure;
  seconds: number;
  improve?: boolean;
  force?: boolean;
  json?: boolean;
}

export async function solve(file: string, { output, goal, seconds, improve, force, json }: SolveOptions): Promise<number> {
  const { loaded, diagnostics } = await loadFile(file);
  if (!loaded?.runnable) return printDiagnostics(diagnostics, json, console.error);
  const isPuzzle = (name: string): boolean => existsSync(name) && realpathSync(name) === realpathSync(loaded.rules.id);
  if (output && isPuzzle(output)) throw new UsageError('The solution would replace its puzzle. Give another name.');
  refuseToReplace(output, force);
  if (!isPuzzleName(loaded.rules.id))
    throw new UsageError("A solution names its puzzle's file, whose name must end in .hexpuzzle.");

  const order: Order = { task: improve ? 'improve' : 'solve', goal: goal ?? (improve ? 'tiles' : undefined), seconds };
  const report = await searchUntilStopped((onReport) => search(loaded.puzzle, order, onReport));
  if (report.refusal) throw new UsageError(report.refusal);
  const { found, baseline, ending } = report;
  const puzzle = path.relative(folderOf(output), loaded.rules.id).replaceAll(path.sep, '/');
  const text = found && boardText({ author: solverAuthor(), puzzle }, found.tiles);
  if (text && output) await writeOutput(output, text);

  const message = reportText(report, order);
  if (json)
    printJson({
      solved: !!found,
      ending,
      score: found?.score ?? null,
      baseline,
      message,
      ...(text && (output ? { file: output } : { text })),
    });
  else if (output) tellAfterWriting(output, text ? `${message} Written to ${printable(output)}.` : message);
  else await printAll([text ?? '']).then(() => console.error(message));
  return found ? EXIT.ok : EXIT.failed;
}

/** Ctrl+C ends the search, and keeps what it has found. */
async function searchUntilStopped(begin: (onReport: (report: Report) => void) => ReturnType<typeof search>): Promise<Report> {
  const progress = progressLine();
  let latest = NOT_BEGUN;
  const job = begin((report) => {
    latest = report;
    progress.show(progressText(report));
  });
  function cancel(): void {
    latest = { ...latest, ending: 'cancelled' };
  }
  process.once('SIGINT', cancel);
  while (!latest.ending) {
    const next = workAt(job, SLICE_MILLISECONDS);
    if (next.done) latest = next.value;
    await setImmediate();
  }
  process.off('SIGINT', cancel);
  progress.end();
  return latest;
}
