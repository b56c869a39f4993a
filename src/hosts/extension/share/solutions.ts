import * as vscode from 'vscode';
import { inBatches, isSameUri, nameOf } from '../../../base';
import { KeptVerdicts, sharedSummaryOf, summaryOf, type Summary } from '../../../features';
import { stemOf } from '../../../model';
import { Library, NOT_FOUND, puzzleFilesUnder, type FileContent, type Files, type Loaded } from '../../../text';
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

/** The text of a document that has no file behind it, such as an untitled one. */
const textOfDocument = (id: string): string | undefined =>
  vscode.workspace.textDocuments.find(({ uri }) => uri.scheme !== 'file' && isSameUri(uri, id))?.getText();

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

/** Finds and loads puzzles and solutions, for views that follow them. */
export class Solutions implements vscode.Disposable {
  readonly verdicts: KeptVerdicts;
  private readonly contents = new Map<string, Promise<FileContent>>();
  private readonly following: vscode.Disposable;

  constructor(readonly files: WorkspaceFiles) {
    const { resolve, list, scripts } = files;
    this.verdicts = new KeptVerdicts({ resolve, list, scripts, read: (id) => this.remembered(id) });
    this.following = files.onDidChange((id) => this.contents.delete(id));
  }

  /** Loads a file with its unsaved changes. A `git:` id gives nothing if that commit did not have the file. */
  async load(id: string, library = new Library(this.files), onWait?: () => void): Promise<Loaded | undefined> {
    const uri = vscode.Uri.parse(id);
    const content = uri.scheme === 'git' ? await this.files.readAsItIs(uri) : await this.files.read(id);
    const text = 'text' in content ? content.text : uri.scheme === 'git' ? undefined : textOfDocument(id);
    return text === undefined ? undefined : library.load(id, text, onWait);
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
