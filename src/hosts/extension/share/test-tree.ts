import * as vscode from 'vscode';
import { counted, inTurn, nameOf } from '../../../base';
import { byPuzzle, type Summary } from '../../../features';
import { stemOf, type TestSuite } from '../../../model';
import type { Loaded } from '../../../text';
import type { Solutions } from './solutions';

/** Listed tests beyond this many share one row, as the generated ones do. */
const TESTS_SHOWN = 200;

/** The tests from `from` up to `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export const childrenOf = (items: vscode.TestItemCollection): vscode.TestItem[] => [...items].map(([, item]) => item);

/** A label would draw `$(name)` as an icon. */
const asLabel = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('$(', '\\$(');

const labelOf = ({ id, solves, hasTiles }: Summary): string =>
  solves ? stemOf(nameOf(id)) : hasTiles ? 'its own tiles' : 'its own file';

function batchesOf(tests: TestSuite): (Batch & { label: string })[] {
  const shown = Math.min(TESTS_SHOWN, tests.listedCount);
  return [
    ...Array.from({ length: shown }, (_, index) => ({ from: index, to: index + 1, label: tests.nameAt(index) })),
    { from: shown, to: tests.listedCount, label: counted(tests.listedCount - shown, 'more test') },
    { from: tests.listedCount, to: tests.count, label: counted(tests.count - tests.listedCount, 'generated test') },
  ].filter(({ from, to }) => from < to);
}

/** Puzzles, their solutions, and the tests of each. A solution's tests are read when it is opened or run. */
export class TestTree {
  readonly batches = new WeakMap<vscode.TestItem, Batch>();
  private lastDiscovery = Promise.resolve();

  constructor(
    private readonly controller: vscode.TestController,
    private readonly solutions: Solutions,
  ) {}

  /** One after another, so that an older list never overwrites a newer. */
  discover(): Promise<void> {
    const discovery = this.lastDiscovery.then(() => this.discoverNow());
    this.lastDiscovery = discovery.catch(() => undefined);
    return discovery;
  }

  private async discoverNow(): Promise<void> {
    const found = (
      await Promise.all((vscode.workspace.workspaceFolders ?? []).map(({ uri }) => this.solutions.under(uri)))
    ).flat();
    const titles = new Map(found.map(({ id, title }) => [id, title]));
    const { items } = this.controller;
    const puzzles = byPuzzle(found);
    for (const [id] of [...items]) if (!puzzles.has(id)) items.delete(id);
    for (const [id, own] of puzzles) await inTurn(() => this.showPuzzle(id, titles.get(id) || stemOf(nameOf(id)), own));
  }

  private showPuzzle(id: string, title: string, solutions: readonly Summary[]): void {
    const { items } = this.controller;
    const puzzle = this.itemIn(items, id, id, title);
    puzzle.sortText = id;
    // VS Code keeps the old text if it is given none.
    puzzle.description = solutions.length > 0 ? '' : 'no solution yet';
    const rows = solutions.map((each) => this.itemIn(puzzle.children, each.id, each.id, labelOf(each)));
    for (const row of rows) row.canResolveChildren = true;
    puzzle.children.replace(rows);
    items.add(puzzle);
  }

  /** A file that cannot be read has no tests to show. */
  fill(solution: vscode.TestItem, loaded: Loaded | undefined): void {
    const batches = loaded?.file.intact && loaded.rules.file.intact ? batchesOf(loaded.puzzle.tests) : [];
    const rows = batches.map(({ label, ...batch }, index) => {
      const row = this.itemIn(solution.children, String(batch.from), solution.id, label);
      row.sortText = String(index).padStart(4, '0');
      this.batches.set(row, batch);
      return row;
    });
    solution.children.replace(rows);
  }

  solutionsAmong(ids: ReadonlySet<string>): vscode.TestItem[] {
    return childrenOf(this.controller.items).flatMap(({ children }) => childrenOf(children).filter(({ id }) => ids.has(id)));
  }

  private itemIn(siblings: vscode.TestItemCollection, id: string, file: string, label: string): vscode.TestItem {
    const item = siblings.get(id) ?? this.controller.createTestItem(id, label, vscode.Uri.parse(file));
    item.label = asLabel(label);
    return item;
  }
}
