import * as vscode from 'vscode';
import { stemOf } from '../../board/file-names';
import { inSlices, type Job } from '../../engine/job';
import { Library, type Loaded } from '../../format/library';
import { readFile } from '../../format/read/file';
import { nameOf } from '../../language/uris';
import { puzzleFilesUnder } from '../../language/workspace';
import type { WorkspaceFiles } from '../workspace-files';

const READ_TOGETHER = 32;

/** What can be told of a file without following its links. */
export interface Summary {
  readonly id: string;
  readonly title: string;
  /** The id of its puzzle, if it is a solution file. */
  readonly solves?: string;
  readonly expectsOutput: boolean;
  readonly hasTiles: boolean;
}

/** The folder that holds `puzzles` and `solutions` for a puzzle. */
export function homeOf(puzzle: vscode.Uri): vscode.Uri {
  const root = vscode.workspace.getWorkspaceFolder(puzzle)?.uri;
  const shelf = puzzle.path.lastIndexOf('/puzzles/');
  if (shelf >= (root?.path.replace(/\/$/, '').length ?? 0)) return puzzle.with({ path: puzzle.path.slice(0, shelf) || '/' });
  return root ?? vscode.Uri.joinPath(puzzle, '..');
}

export const solutionsFolderOf = (puzzle: string): vscode.Uri =>
  vscode.Uri.joinPath(homeOf(vscode.Uri.parse(puzzle)), 'solutions', stemOf(nameOf(puzzle)));

/** For a document that has no file behind it. */
const textOfDocument = (id: string): string | undefined =>
  vscode.workspace.textDocuments.find(({ uri }) => uri.scheme !== 'file' && uri.toString() === id)?.getText();

/** Finds puzzles and solutions. It walks the folders itself, since not every file system can be searched. */
export class Solutions {
  private readonly known = new Map<string, Summary & { readonly text: string }>();

  constructor(readonly files: WorkspaceFiles) {}

  /** Unsaved changes included. An old version is missing if that version did not have the file. */
  async load(id: string, library = new Library(this.files)): Promise<Loaded | undefined> {
    const uri = vscode.Uri.parse(id);
    const content = uri.scheme === 'git' ? await this.files.readAsItIs(uri) : await this.files.read(id);
    const text = 'text' in content ? content.text : uri.scheme === 'git' ? undefined : textOfDocument(id);
    return text === undefined ? undefined : library.load(id, text);
  }

  async under(folder: vscode.Uri): Promise<Summary[]> {
    const ids = await puzzleFilesUnder(this.files, folder.toString());
    const texts = new Map<string, string>();
    const read = async (id: string): Promise<unknown> => {
      const content = await this.files.read(id);
      return 'text' in content && texts.set(id, content.text);
    };
    for (let start = 0; start < ids.length; start += READ_TOGETHER)
      await Promise.all(ids.slice(start, start + READ_TOGETHER).map(read));
    return (await inSlices(this.summariesOf(ids, texts))) ?? [];
  }

  private *summariesOf(ids: readonly string[], texts: ReadonlyMap<string, string>): Job<Summary[]> {
    const summaries: Summary[] = [];
    for (const id of ids) {
      const text = texts.get(id);
      if (text !== undefined) summaries.push(this.summaryOf(id, text));
      yield;
    }
    return summaries;
  }

  private summaryOf(id: string, text: string): Summary {
    const known = this.known.get(id);
    if (known?.text === text) return known;
    const { statement, puzzlePath, tests, tiles } = readFile(text);
    const solves = puzzlePath === undefined ? undefined : this.files.resolve(id, puzzlePath);
    const summary = { id, text, solves, title: statement.title, expectsOutput: tests.expectsOutput, hasTiles: tiles.length > 0 };
    this.known.set(id, summary);
    return summary;
  }
}
