import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { URI } from 'vscode-uri';
import { printable, SLICE_MILLISECONDS, workAt } from '../../base';
import {
  crossingAtHand,
  NOT_BEGUN,
  progressText,
  reportText,
  solve as search,
  solverAuthor,
  spareTestsFor,
  type Order,
  type Report,
} from '../../features';
import { isPuzzleName, rebasedTile, type Measure } from '../../model';
import { boardText, type Loaded } from '../../text';
import { isStream } from '../node/write-file';
import { loadFile, printDiagnostics } from './check';
import { FILES_BY_URI, SCRIPTS } from './files';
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
  const isPuzzle = (name: string): boolean =>
    existsSync(name) && !isStream(name) && realpathSync.native(name) === realpathSync.native(loaded.rules.id);
  if (output && isPuzzle(output)) throw new UsageError('The solution would replace its puzzle. Give another name.');
  refuseToReplace(output, force);
  if (!isPuzzleName(loaded.rules.id))
    throw new UsageError("A solution names its puzzle's file, whose name must end in .hexpuzzle.");

  const deadline = performance.now() + seconds * 1000;
  const order: Order = improve
    ? {
        task: 'improve',
        goal: goal ?? 'tiles',
        seconds,
        crossing: await crossingNear(loaded),
        spareTests: await spareTestsFor(loaded, SCRIPTS, seconds),
      }
    : { task: 'solve', goal, seconds };
  const secondsLeft = (deadline - performance.now()) / 1000;
  const report = await searchUntilStopped((onReport) => search(loaded.puzzle, { ...order, seconds: secondsLeft }, onReport));
  if (report.refusal) throw new UsageError(report.refusal);
  const { found, baseline, ending } = report;
  const puzzle = path.relative(folderOf(output), loaded.rules.id).replaceAll(path.sep, '/');
  const target = uriOf(path.resolve(folderOf(output), 'solution'));
  const tiles = found?.tiles.map((tile) => rebasedTile(tile, uriOf(loaded.id), target));
  const text = tiles && boardText({ author: solverAuthor(), puzzle }, tiles, found?.notes);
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

const uriOf = (file: string): string => URI.file(file).toString();

/** There is no workspace to search, so it looks in `parts` beside the board and its puzzle, and up to two folders above them. */
function crossingNear({ id, rules }: Loaded): Promise<Order['crossing']> {
  const folders = [id, rules.id].flatMap((file) =>
    ['..', '../..', '../../..'].map((up) => uriOf(path.resolve(file, up, 'parts'))),
  );
  return crossingAtHand(FILES_BY_URI, uriOf(id), folders);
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
