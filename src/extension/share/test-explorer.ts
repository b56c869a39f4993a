import * as vscode from 'vscode';
import { isPuzzleName } from '../../board/file-names';
import type { Puzzle, Test } from '../../board/puzzle';
import { propertyOf } from '../../board/tile';
import { valueText } from '../../board/value';
import { printable, quoted } from '../../board/words';
import { whyNotRunnable } from '../../debug/debuggee';
import { inSlices, type Job } from '../../engine/job';
import { Machine, preparing } from '../../engine/machine';
import { endingText } from '../../engine/result-text';
import { hasFailed } from '../../engine/suite-run';
import { TestRun } from '../../engine/test-run';
import { Library, type Loaded } from '../../format/library';
import { rangeIn } from '../../format/positions';
import { verifyingSeed } from '../../share/seed';
import { debug } from '../debug/register';
import type { Solutions } from './solutions';
import { TestTree, type Batch } from './test-tree';

const QUIET_MILLISECONDS = 300;
/** A diff shows this many values on either side of the first wrong one. */
const VALUES_AROUND = 500;

const childrenOf = (items: vscode.TestItemCollection): vscode.TestItem[] => [...items].map(([, item]) => item);

function* firstFailure(machine: Machine, { tests, limits }: Puzzle, { from, to }: Batch): Job<TestRun | undefined> {
  for (let index = from; index < to; index++) {
    const run = new TestRun(machine, tests.at(index), limits.cycles);
    yield;
    yield* run.finishing();
    if (run.result && hasFailed(run.result)) return run;
  }
  return undefined;
}

/** It stands on the Out tile of the stream at fault, in whichever file that is. */
function messageFor({ result, test, outputs }: TestRun, { id, file, rules }: Loaded): vscode.TestMessage {
  const { stream = '', position = 0 } = result?.fault ?? {};
  const start = Math.max(0, position - VALUES_AROUND);
  const lines = (values: ReturnType<Test['outputs']['get']> = []): string =>
    values
      .slice(start, position + VALUES_AROUND)
      .map((value, offset) => `${stream} ${start + offset + 1}: ${valueText(value)}\n`)
      .join('');
  const actual = outputs.find(({ name }) => name === stream)?.values;
  const message = vscode.TestMessage.diff(
    `Test ${quoted(test.name)}: ${result ? endingText(result) : ''}`,
    lines(test.outputs.get(stream)),
    lines(actual),
  );
  const source = [...file.tiles, ...rules.file.fixed].find(
    ({ tile }) => tile?.type === 'out' && propertyOf(tile, 'stream') === stream,
  );
  const home = source?.fixed ? rules : { id, file };
  const { line } = rangeIn(home.file, source?.entry ?? { start: 0, end: 0 }).start;
  message.location = new vscode.Location(vscode.Uri.parse(home.id), new vscode.Position(line, 0));
  return message;
}

export function testExplorer(solutions: Solutions): vscode.Disposable {
  const controller = vscode.tests.createTestController('hexpuzzle', 'Hexpuzzle');
  const tree = new TestTree(controller, solutions);
  let [discovered, timer]: [boolean, ReturnType<typeof setTimeout>?] = [false];
  const discover = (): Promise<void> => ((discovered = true), tree.discover());

  /** Each solution that a request touches, with the rows of the tests that it wants. */
  async function* wanted({
    include,
    exclude = [],
  }: vscode.TestRunRequest): AsyncGenerator<[Loaded | undefined, vscode.TestItem, vscode.TestItem[]]> {
    if (!include) await discover();
    const [chosen, left] = [new Set(include ?? childrenOf(controller.items)), new Set(exclude)];
    const within = (set: Set<vscode.TestItem>, item: vscode.TestItem | undefined): boolean =>
      !!item && (set.has(item) || within(set, item.parent));
    const library = new Library(solutions.files);
    for (const solution of new Set(
      [...chosen].flatMap((item) => (!item.parent ? childrenOf(item.children) : item.parent.parent ? [item.parent] : [item])),
    )) {
      if (within(left, solution)) continue;
      const loaded = await solutions.load(solution.id, library);
      if (loaded) tree.fill(solution, loaded.puzzle.tests);
      yield [loaded, solution, childrenOf(solution.children).filter((row) => within(chosen, row) && !left.has(row))];
    }
  }

  async function run(request: vscode.TestRunRequest, token: vscode.CancellationToken, debugging: boolean): Promise<void> {
    const report = controller.createTestRun(request);
    const cancelled = (): boolean => token.isCancellationRequested;
    let toDebug: { loaded: Loaded; test: string; failed: boolean } | undefined;
    try {
      for await (const [loaded, solution, rows] of wanted(request)) {
        if (!loaded?.runnable) {
          const message = new vscode.TestMessage((loaded && whyNotRunnable(loaded)) ?? 'The file cannot be read.');
          for (const row of rows.length > 0 ? rows : [solution]) report.errored(row, message);
          continue;
        }
        const seed = verifyingSeed(loaded.puzzle.board);
        await inSlices(preparing(loaded.puzzle.board, seed));
        const machine = new Machine(loaded.puzzle.board, seed, { outputsOnly: true });
        for (const row of rows) {
          const [batch, start] = [tree.batches.get(row) ?? { from: 0, to: 0 }, performance.now()];
          report.started(row);
          const failure = await inSlices(firstFailure(machine, loaded.puzzle, batch), cancelled);
          if (cancelled()) return;
          if (failure) report.failed(row, messageFor(failure, loaded), performance.now() - start);
          else report.passed(row, performance.now() - start);
          const verdict = failure?.result ? endingText(failure.result) : 'passed';
          const line = `${vscode.workspace.asRelativePath(solution.uri ?? '')}, ${row.label}: ${verdict}`;
          report.appendOutput(`${printable(line)}\r\n`);
          if (!toDebug || (failure && !toDebug.failed))
            toDebug = { loaded, test: failure?.test.name ?? loaded.puzzle.tests.nameAt(batch.from), failed: !!failure };
        }
      }
    } finally {
      report.end();
    }
    if (debugging && toDebug)
      await debug(
        vscode.Uri.parse(toDebug.loaded.id),
        toDebug.loaded.linked,
        toDebug.test,
        verifyingSeed(toDebug.loaded.puzzle.board),
      );
  }

  controller.refreshHandler = discover;
  controller.resolveHandler = async (solution) => {
    if (!solution) return discover();
    const loaded = await solutions.load(solution.id);
    if (loaded) tree.fill(solution, loaded.puzzle.tests);
  };
  controller.createRunProfile('Run', vscode.TestRunProfileKind.Run, (request, token) => run(request, token, false), true);
  // Of several tests, the first that fails is the one to look into.
  controller.createRunProfile('Debug', vscode.TestRunProfileKind.Debug, (request, token) => run(request, token, true), true);

  const soon = (): void => {
    clearTimeout(timer);
    if (discovered) timer = setTimeout(() => void tree.discover().catch(console.error), QUIET_MILLISECONDS);
  };
  return vscode.Disposable.from(
    controller,
    solutions.files.onDidChange((id) => isPuzzleName(id) && soon()),
    vscode.workspace.onDidChangeWorkspaceFolders(soon),
    { dispose: () => clearTimeout(timer) },
  );
}
