import * as vscode from 'vscode';
import { verifyingSeed } from '../../../features';
import { isPuzzleName } from '../../../model';
import { debug } from '../debug/register';
import type { Solutions } from './solutions';
import { TestRunner, type TestTaken } from './test-runner';
import { TestTree } from './test-tree';

const QUIET_MILLISECONDS = 300;

/** The Testing view. It follows the files, and runs a solution again when its results no longer hold. */
export class TestExplorer implements vscode.Disposable {
  private readonly controller = vscode.tests.createTestController('hexpuzzle', 'Hexpuzzle');
  private readonly tree: TestTree;
  private readonly runner: TestRunner;
  private readonly runProfile: vscode.TestRunProfile;
  private readonly subscriptions: vscode.Disposable;
  private readonly outdated = new Set<string>();
  private isDiscovered = false;
  private changesSeen = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly solutions: Solutions) {
    const { controller } = this;
    this.tree = new TestTree(controller, solutions);
    this.runner = new TestRunner(controller, this.tree, solutions);
    controller.refreshHandler = () => this.discover();
    controller.resolveHandler = async (solution) => {
      if (solution) this.tree.fill(solution, await solutions.files.load(solution.id));
      else await this.discover();
    };
    const { Run, Debug } = vscode.TestRunProfileKind;
    this.runProfile = controller.createRunProfile(
      'Run',
      Run,
      async (request, token) => {
        await this.run(request, token);
      },
      true,
    );
    controller.createRunProfile('Debug', Debug, (request, token) => this.debug(request, token), true);
    this.subscriptions = vscode.Disposable.from(
      controller,
      solutions.files.onDidChange((id) => isPuzzleName(id) && this.noteChange(id)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.updateSoon()),
    );
  }

  private discover(): Promise<void> {
    this.isDiscovered = true;
    this.solutions.readAnew();
    return this.tree.discover();
  }

  private async run(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<TestTaken | undefined> {
    if (!request.include) await this.discover();
    return this.runner.run(request, () => token.isCancellationRequested);
  }

  private async debug(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    const taken = await this.run(request, token);
    if (!taken) return;
    const { id, linked, puzzle } = taken.loaded;
    await debug(vscode.Uri.parse(id), linked, taken.test, verifyingSeed(puzzle.board));
  }

  private noteChange(id: string): void {
    for (const [solution, sources] of this.runner.sources) if (sources.has(id)) this.outdated.add(solution);
    this.updateSoon();
  }

  private updateSoon(): void {
    this.changesSeen++;
    clearTimeout(this.timer);
    if (this.isDiscovered) this.timer = setTimeout(() => void this.update().catch(console.error), QUIET_MILLISECONDS);
  }

  /** Runs the outdated solutions again. It stops if another change comes, since that starts a new update. */
  private async update(): Promise<void> {
    const seen = this.changesSeen;
    const isOvertaken = (): boolean => seen !== this.changesSeen;
    await this.tree.discover();
    const items = this.tree.solutionsAmong(this.outdated);
    if (items.length > 0 && !isOvertaken()) {
      this.controller.invalidateTestResults(items);
      await this.runner.run(new vscode.TestRunRequest(items, undefined, this.runProfile), isOvertaken);
    }
    if (!isOvertaken()) this.outdated.clear();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }
}
