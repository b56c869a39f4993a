import * as vscode from 'vscode';
import { watchName, watchNamed, type Watch } from '../../../features';
import type { BoardState } from '../../../protocol';
import { rulesOf, tileAt, type Anchors, type Marks } from '../../../run';
import { AnchoredBreakpoints } from './anchored-breakpoints';

/** The data breakpoints that are set on a board. They are kept in VS Code's list, so that its commands apply to them. */
export class BoardWatches implements vscode.Disposable {
  private readonly anchored = new AnchoredBreakpoints<vscode.FunctionBreakpoint, Watch>();
  private readonly fileName: string;
  private watches: ReadonlyMap<vscode.FunctionBreakpoint, Watch> = new Map();
  /** In a debug session, the names that VS Code has sent. It sends none while breakpoints are deactivated. */
  private activeNames: ReadonlySet<string> | undefined;

  constructor(
    uri: vscode.Uri,
    private readonly marks: Marks,
    private readonly anchors: Anchors,
  ) {
    this.fileName = vscode.workspace.getWorkspaceFolder(uri) ? vscode.workspace.asRelativePath(uri) : uri.toString(true);
  }

  get view(): Watch[] {
    return [...this.watches].filter(([{ enabled }]) => enabled).map(([, watch]) => watch);
  }

  /** Call after an edit, and after a change to VS Code's list. */
  sync({ shown }: BoardState): void {
    this.watches = this.anchored.sync(this.listed(), {
      anchorOf: ({ functionName }) => {
        const watch = this.named(functionName);
        if (!watch || !tileAt(shown.puzzle.board, watch.path)) return undefined;
        const anchor = this.anchors.anchorAt(watch.path);
        return () => {
          const path = anchor();
          return path && { path, of: watch.of };
        };
      },
      isAt: ({ functionName }, watch) => functionName === this.nameOf(watch),
      copyTo: ({ enabled, condition, hitCondition }, watch) =>
        new vscode.FunctionBreakpoint(this.nameOf(watch), enabled, condition, hitCondition),
    });
    this.restrictTo(this.activeNames);
  }

  restrictTo(names: ReadonlySet<string> | undefined): void {
    this.activeNames = names;
    const active = [...this.watches].filter(([{ enabled, functionName }]) => enabled && (names?.has(functionName) ?? true));
    this.marks.setBreakpoints({ watches: active.map(([breakpoint, watch]) => ({ ...rulesOf(breakpoint), ...watch })) });
  }

  set(watch: Watch, on: boolean): void {
    const name = this.nameOf(watch);
    vscode.debug.removeBreakpoints(this.listed().filter(({ functionName }) => functionName === name));
    if (on) vscode.debug.addBreakpoints([new vscode.FunctionBreakpoint(name)]);
  }

  named(name: string): Watch | undefined {
    return watchNamed(name, this.fileName);
  }

  /** Removes the breakpoints, since nothing would keep them on their tiles once the board is closed. */
  dispose(): void {
    vscode.debug.removeBreakpoints(this.listed());
  }

  private nameOf(watch: Watch): string {
    return watchName(watch, this.fileName);
  }

  private listed(): vscode.FunctionBreakpoint[] {
    return vscode.debug.breakpoints
      .filter((each) => each instanceof vscode.FunctionBreakpoint)
      .filter(({ functionName }) => this.named(functionName));
  }
}
