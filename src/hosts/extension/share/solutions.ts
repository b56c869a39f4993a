import { dequal } from 'dequal';
import * as vscode from 'vscode';
import { inSlices, isSameUri, nameOf, type Job } from '../../../base';
import { summaryOf, type Summary } from '../../../features';
import { stemOf } from '../../../model';
import { Library, NOT_FOUND, puzzleFilesUnder, type FileContent, type Loaded } from '../../../text';
import type { WorkspaceFiles } from '../workspace/workspace-files';

const READ_TOGETHER = 32;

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

/** Finds puzzles and solutions. It walks the folders itself, since not every file system can be searched. */
export class Solutions {
  private readonly known = new Map<string, { readonly content: FileContent; readonly summary: Summary }>();

  constructor(readonly files: WorkspaceFiles) {}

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

  async under(folder: vscode.Uri): Promise<Summary[]> {
    const ids = await puzzleFilesUnder(this.files, folder.toString());
    const contents: FileContent[] = [];
    for (let start = 0; start < ids.length; start += READ_TOGETHER)
      contents.push(...(await Promise.all(ids.slice(start, start + READ_TOGETHER).map((id) => this.files.read(id)))));
    return (await inSlices(this.summariesOf(ids, contents))) ?? [];
  }

  private *summariesOf(ids: readonly string[], contents: readonly FileContent[]): Job<Summary[]> {
    const summaries: Summary[] = [];
    for (const [index, id] of ids.entries()) {
      const content = contents[index] ?? NOT_FOUND;
      if (content === NOT_FOUND) continue;
      const known = this.known.get(id);
      const summary = known && dequal(known.content, content) ? known.summary : summaryOf(id, content, this.files.resolve);
      this.known.set(id, { content, summary });
      summaries.push(summary);
      yield;
    }
    return summaries;
  }
}
