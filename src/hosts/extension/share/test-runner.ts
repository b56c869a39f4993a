import * as vscode from 'vscode';
import { inSlices, printable, quoted } from '../../../base';
import { verifyingSeed, whyNotRunnable } from '../../../features';
import { propertyOf, valueText, type Test } from '../../../model';
import { firstFailure, Machine, preparing, testResultText, type TestRun } from '../../../run';
import { Library, rangeIn, type Loaded } from '../../../text';
import type { Solutions } from './solutions';
import { childrenOf, type TestTree } from './test-tree';

/** A diff shows this many values on either side of the first wrong one. */
const VALUES_AROUND = 500;

/** The message of a failure. Its location is the Out tile of the wrong stream, in the solution or in its puzzle. */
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
    `Test ${quoted(test.name)}: ${result ? testResultText(result) : ''}`,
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

const isWithin = (items: ReadonlySet<vscode.TestItem>, item: vscode.TestItem | undefined): boolean =>
  !!item && (items.has(item) || isWithin(items, item.parent));

/** The solutions that a row stands for, whether it is the row of a puzzle, a solution or a test. */
function solutionsAt(item: vscode.TestItem): vscode.TestItem[] {
  if (!item.parent) return childrenOf(item.children);
  return [item.parent.parent ? item.parent : item];
}

export interface TestTaken {
  readonly loaded: Loaded;
  readonly test: string;
  readonly failed: boolean;
}

/** Runs the tests that the Testing view asks for, and reports on each row. */
export class TestRunner {
  /** For each solution that has been run, the ids of the files that its results depend on. */
  readonly sources = new Map<string, ReadonlySet<string>>();

  constructor(
    private readonly controller: vscode.TestController,
    private readonly tree: TestTree,
    private readonly solutions: Solutions,
  ) {}

  /** Gives the test to look into: the first that failed, else the first. */
  async run(request: vscode.TestRunRequest, isCancelled: () => boolean): Promise<TestTaken | undefined> {
    const chosen = new Set(request.include ?? childrenOf(this.controller.items));
    const left = new Set(request.exclude);
    const library = new Library(this.solutions.files);
    const report = this.controller.createTestRun(request);
    const isStopped = (): boolean => isCancelled() || report.token.isCancellationRequested;
    let toLookInto: TestTaken | undefined;
    const rowsOf = (solution: vscode.TestItem): vscode.TestItem[] =>
      childrenOf(solution.children).filter((row) => isWithin(chosen, row) && !left.has(row));
    const wanted = [...new Set([...chosen].flatMap(solutionsAt))].filter((solution) => !isWithin(left, solution));
    const notQueued = new Set(wanted);
    // Earlier ticks must not stand while a script makes other tests.
    const queueTheRest = (): void => {
      for (const row of [...notQueued].flatMap(rowsOf)) report.enqueued(row);
      notQueued.clear();
    };
    try {
      for (const solution of wanted) {
        if (isStopped()) break;
        const loaded = await this.solutions.files.load(solution.id, library, queueTheRest);
        notQueued.delete(solution);
        this.sources.set(solution.id, new Set([solution.id, ...(loaded?.linked ?? [])]));
        this.tree.fill(solution, loaded);
        const rows = rowsOf(solution);
        if (loaded?.runnable) {
          const taken = await this.runRows(loaded, rows, report, isStopped);
          if (!toLookInto?.failed) toLookInto = taken.find(({ failed }) => failed) ?? toLookInto ?? taken[0];
        } else {
          const message = new vscode.TestMessage((loaded && whyNotRunnable(loaded)) ?? 'The file cannot be read.');
          for (const row of rows.length > 0 ? rows : [solution]) report.errored(row, message);
        }
      }
    } finally {
      report.end();
    }
    return isStopped() ? undefined : toLookInto;
  }

  private async runRows(
    loaded: Loaded,
    rows: readonly vscode.TestItem[],
    report: vscode.TestRun,
    isStopped: () => boolean,
  ): Promise<TestTaken[]> {
    const { puzzle } = loaded;
    const seed = verifyingSeed(puzzle.board);
    await inSlices(preparing(puzzle.board, seed));
    const machine = new Machine(puzzle.board, seed, { outputsOnly: true });
    const taken: TestTaken[] = [];
    for (const row of rows) {
      const batch = this.tree.batches.get(row) ?? { from: 0, to: 0 };
      const start = performance.now();
      report.started(row);
      const failure = await inSlices(firstFailure(machine, puzzle, batch), isStopped);
      if (isStopped()) break;
      if (failure) report.failed(row, messageFor(failure, loaded), performance.now() - start);
      else report.passed(row, performance.now() - start);
      const verdict = failure?.result ? testResultText(failure.result) : 'passed';
      const line = `${vscode.workspace.asRelativePath(row.uri ?? '')}, ${row.label}: ${verdict}`;
      report.appendOutput(`${printable(line)}\r\n`);
      taken.push({ loaded, test: failure?.test.name ?? puzzle.tests.nameAt(batch.from), failed: !!failure });
    }
    return taken;
  }
}
