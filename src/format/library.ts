import type { Cell } from '../board/hex';
import type { Puzzle } from '../board/puzzle';
import { checkLimits } from './check/limits';
import { findWarnings } from './check/warnings';
import type { Files, Unreadable } from './files';
import { Linker } from './linker';
import { isError, type Problem } from './problem';
import { readFile, type PuzzleFile } from './read/file';
import type { TileSource } from './read/tiles';

/** A file with all that it links to. */
export interface Loaded {
  readonly file: PuzzleFile;
  /** What could be read. It may be run only if `runnable`. */
  readonly puzzle: Puzzle;
  readonly runnable: boolean;
  /** In this file, in the order of its text. A fault in a linked file is reported at the path that names it. */
  readonly problems: readonly Problem[];
  /** This file's tiles by `cellId`, without those that lost their cell to an earlier one. */
  readonly sources: ReadonlyMap<number, TileSource>;
  readonly unreadable: readonly (Cell & { readonly fixed: boolean })[];
  /** The ids of the files that it needs, whether or not they exist. */
  readonly linked: ReadonlySet<string>;
}

/** Loads a puzzle again and again as it changes, reading anew only the files whose text differs. */
export class Library {
  private known = new Map<string, PuzzleFile>();

  constructor(private readonly files: Files) {}

  /** Spares the next load from reading a text that has been read already. */
  remember(id: string, file: PuzzleFile): void {
    this.known.set(id, file);
  }

  /** Never rejects because of what a file holds. */
  async load(id: string, text: string): Promise<Loaded> {
    const used = new Map<string, PuzzleFile>();
    const linked = new Set<string>();
    const parsed = (fileId: string, fileText: string): PuzzleFile => {
      const known = used.get(fileId) ?? this.known.get(fileId);
      const file = known?.text === fileText ? known : readFile(fileText);
      used.set(fileId, file);
      return file;
    };
    const file = parsed(id, text);
    const open = async (fileId: string): Promise<PuzzleFile | Unreadable> => {
      linked.add(fileId);
      const content = used.get(fileId) ?? (await this.files.read(fileId));
      return 'text' in content ? parsed(fileId, content.text) : content;
    };
    const { board, rules, sources, unreadable, problems } = await new Linker(this.files, open).link(id, file);
    this.known = used;

    const [own, inherited] = [file.statement, rules.statement];
    const statement = { title: own.title || inherited.title, author: own.author, description: inherited.description || own.description, hints: inherited.hints };
    const puzzle = { statement, board, shape: rules.shape, limits: rules.limits, par: rules.par, tests: rules.tests };
    checkLimits(puzzle, sources, problems);
    // While something is broken, what depends on it would draw warnings that mislead.
    if (!problems.all.some(isError)) findWarnings(puzzle, file, sources, problems);
    const all = file.intact ? problems.all.toSorted((a, b) => a.start - b.start) : file.problems;
    return { file, puzzle, runnable: !all.some(isError), problems: all, sources, unreadable, linked };
  }
}
