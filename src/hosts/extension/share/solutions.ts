import * as vscode from 'vscode';
import { inBatches, nameOf } from '../../../base';
import { KeptVerdicts, sharedSummaryOf, summaryOf, type Summary } from '../../../features';
import { stemOf } from '../../../model';
import { NOT_FOUND, puzzleFilesUnder, type FileContent, type Files } from '../../../text';
import type { WorkspaceFiles } from '../workspace/workspace-files';

/** The folder that holds `puzzles` and `solutions` for a puzzle. */
export function homeOf(puzzle: vscode.Uri): vscode.Uri {
  const root = vscode.workspace.getWorkspaceFolder(puzzle)?.uri;
  const shelf = puzzle.path.lastIndexOf('/puzzles/');
  if (shelf >= (root?.path.replace(/\/$/, '').length ?? 0)) return puzzle.with({ path: puzzle.path.slice(0, shelf) || '/' });
  return root ?? vscode.Uri.joinPath(puzzle, '..');
}

export const solutionsFolderOf = (puzzle: string, home = homeOf(vscode.Uri.parse(puzzle))): vscode.Uri =>
  vscode.Uri.joinPath(home, 'solutions', stemOf(nameOf(puzzle)));

/** It walks the folders itself, since not every file system can be searched. */
export async function summariesUnder(
  files: Files,
  folder: vscode.Uri,
  read = (id: string) => files.read(id),
): Promise<Summary[]> {
  const found = await inBatches(await puzzleFilesUnder(files, folder.toString()), async (id) => {
    const content = await read(id);
    return content === NOT_FOUND ? [] : sharedSummaryOf(files, id, content);
  });
  return found.flat();
}

/** Keeps the texts and verdicts of puzzles and solutions, for the views that follow them. */
export class Solutions implements vscode.Disposable {
  readonly verdicts: KeptVerdicts;
  private readonly contents = new Map<string, Promise<FileContent>>();
  private readonly following: vscode.Disposable;

  constructor(readonly files: WorkspaceFiles) {
    const { resolve, list, scripts } = files;
    this.verdicts = new KeptVerdicts({ resolve, list, scripts, read: (id) => this.remembered(id) });
    this.following = files.onDidChange((id) => this.contents.delete(id));
  }

  async puzzleNamedBy(id: string): Promise<string | undefined> {
    return summaryOf(id, await this.files.read(id), this.files.resolve).solves;
  }

  /** Each call looks for new files, but reads again only those that are known to have changed. */
  under(folder: vscode.Uri): Promise<Summary[]> {
    return summariesUnder(this.files, folder, (id) => this.remembered(id));
  }

  /** For when the player asks afresh, since not every file system reports its changes. */
  readAnew(): void {
    this.contents.clear();
    this.verdicts.forgetStopped();
  }

  private remembered(id: string): Promise<FileContent> {
    const content = this.contents.get(id) ?? this.files.read(id);
    this.contents.set(id, content);
    // One that cannot be read may come back without a word, as with other permissions.
    void content.then((read) => 'text' in read || this.contents.delete(id));
    return content;
  }

  dispose(): void {
    this.following.dispose();
  }
}
