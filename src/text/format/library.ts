import type { Cell, Puzzle } from '../../model';
import { scriptProblem } from '../script/findings';
import { isTransient, jobKey, type ScriptJob, type ScriptOutcome } from '../script/job';
import { checkLimits } from './check/limits';
import { viewsOf } from './check/views';
import { findWarnings } from './check/warnings';
import { withEncodingChecked } from './encoding';
import type { FileContent, Files, Text, Unreadable } from './files';
import { Linker, puzzleSpan, seenFromOutside } from './linker';
import { isError, problemAt, type Problem } from './problem';
import { isOnBrokenLine, readFile, type NamedFile, type PuzzleFile } from './read/file';
import type { TileSource } from './read/tiles';

/** A file with all that it links to. */
export interface Loaded extends NamedFile {
  /** The file that holds the tests, the limits and the fixed tiles: the puzzle of a solution, else the file itself. */
  readonly rules: NamedFile;
  /** What could be read. It may be run only if `runnable`. */
  readonly puzzle: Puzzle;
  readonly runnable: boolean;
  /** The script that has yet to give its tests. Until then the puzzle is not runnable. */
  readonly pendingScript?: ScriptJob;
  readonly scriptOutcome?: ScriptOutcome;
  /** In this file, in the order of its text, but syntax errors first. A fault in a linked file is reported at the path that names it. */
  readonly problems: readonly Problem[];
  /** This file's tiles by `cellId`, without those that lost their cell to an earlier one. */
  readonly sources: ReadonlyMap<number, TileSource>;
  readonly unreadable: readonly (Cell & { readonly fixed: boolean })[];
  /** The ids of the files that it needs, whether or not they exist. */
  readonly linked: ReadonlySet<string>;
  /** By id, this file and those linked ones that could be read. */
  readonly files: ReadonlyMap<string, PuzzleFile>;
}

/** Loads a puzzle again and again as it changes, reading anew only the files whose text differs. */
export class Library {
  private known = new Map<string, PuzzleFile>();
  private last: { id: string; loaded: Loaded; contents: ReadonlyMap<string, FileContent> } | undefined;
  private scripted: { key: string; outcome: ScriptOutcome; pending: Loaded; loaded: Loaded } | undefined;

  /** Without `warns` it does not look for warnings, for a caller that shows only errors. */
  constructor(
    private readonly files: Files,
    private readonly options = { warns: true },
  ) {}

  /** Spares the next load from reading a text that has been read already. */
  remember(id: string, file: PuzzleFile): void {
    this.known.set(id, file);
  }

  /**
   * Gives the same object as last time if no file has changed. Never rejects because of what a file holds.
   * `onWait` is called before waiting for a script, so that results of other tests can be taken down.
   */
  async load(id: string, text: string, onWait?: () => void): Promise<Loaded> {
    const loaded = await this.loadAtOnce(id, text);
    const job = loaded.pendingScript;
    if (job) onWait?.();
    const outcome = job && (await this.files.scripts?.outcomeOf(job));
    return job && outcome ? this.completed(loaded, job, outcome) : loaded;
  }

  /** The same, but a script that has not been run stays pending. */
  async loadAtOnce(id: string, text: string): Promise<Loaded> {
    const loaded = await this.loadFiles(id, text);
    const job = loaded.pendingScript;
    if (!job) return loaded;
    const own = this.scripted?.key === jobKey(job) ? this.scripted.outcome : undefined;
    const outcome = own && !isTransient(own) ? own : this.files.scripts?.known(job);
    return outcome ? this.completed(loaded, job, outcome) : loaded;
  }

  private completed(pending: Loaded, job: ScriptJob, outcome: ScriptOutcome): Loaded {
    if (this.scripted?.pending !== pending || this.scripted.outcome !== outcome)
      this.scripted = { key: jobKey(job), outcome, pending, loaded: withOutcome(pending, outcome) };
    return this.scripted.loaded;
  }

  private async loadFiles(id: string, text: string): Promise<Loaded> {
    const own = await withEncodingChecked(text, () => this.files.read(id));
    const { last } = this;
    if (last?.id === id && isSame(last.loaded.file, own) && (await this.stillHold(last.contents))) return last.loaded;
    const contents = new Map<string, FileContent>();
    const loaded = await this.loadAnew(id, own, contents);
    this.last = { id, loaded, contents };
    return loaded;
  }

  private async stillHold(contents: ReadonlyMap<string, FileContent>): Promise<boolean> {
    for (const [id, content] of contents) {
      const now = await this.files.read(id);
      if (!isSame(now, content) || realPathIn(now) !== realPathIn(content)) return false;
    }
    return true;
  }

  private async loadAnew(id: string, ownText: Text, contents: Map<string, FileContent>): Promise<Loaded> {
    const used = new Map<string, PuzzleFile>();
    const parsed = (fileId: string, content: Text): PuzzleFile => {
      const known = used.get(fileId) ?? this.known.get(fileId);
      const file = known && isSame(known, content) ? known : readFile(content.text, content.isMalformed);
      used.set(fileId, file);
      return file;
    };
    const file = parsed(id, ownText);
    const open = async (fileId: string): Promise<PuzzleFile | Unreadable> => {
      if (fileId === id) return file;
      const content = contents.get(fileId) ?? (await this.files.read(fileId));
      contents.set(fileId, content);
      return 'text' in content ? parsed(fileId, content) : content;
    };
    const linker = new Linker(this.files, open, (fileId) => realPathIn(contents.get(fileId)));
    const { board, rules, complete, sources, unreadable, problems } = await linker.link(id, file);
    // A copy, since `remember` must not change the files of what has been loaded.
    this.known = new Map(used);

    const own = file.statement;
    const inherited = rules.file.statement;
    const statement = {
      title: own.title || inherited.title,
      author: rules.file.puzzlePath === undefined ? inherited.author : '',
      description: inherited.description || own.description,
      hints: inherited.hints,
    };
    const { shape, limits, par, tests } = rules.file;
    const puzzle = { statement, board, shape, limits, par, tests, views: viewsOf(rules.file, board) };
    checkLimits(puzzle, id, rules, sources, problems);
    if (this.options.warns && complete && file.checkable) findWarnings(puzzle, file, sources, problems);
    const all = file.checkable ? inOrder(file, problems.all) : file.problems;
    const linked = new Set(contents.keys());
    const { script, checkable } = rules.file;
    const pendingScript = checkable && script?.job.count ? script.job : undefined;
    const runnable = !pendingScript && !all.some(isError);
    return { id, file, rules, puzzle, runnable, pendingScript, problems: all, sources, unreadable, linked, files: used };
  }
}

/** A solution is told of its puzzle's script only if that fails. */
function withOutcome(pending: Loaded, outcome: ScriptOutcome): Loaded {
  const { id, file, rules, puzzle } = pending;
  const isOwn = rules.id === id;
  const found = isOwn || 'failure' in outcome ? scriptProblem(rules.file, outcome) : undefined;
  const added: Problem[] = [];
  if (found) added.push(isOwn ? found : { ...problemAt(puzzleSpan(file), found.code, ''), ...seenFromOutside(rules, found) });
  const problems = file.checkable ? inOrder(file, [...pending.problems, ...added]) : pending.problems;
  return {
    ...pending,
    puzzle: 'tests' in outcome ? { ...puzzle, tests: puzzle.tests.withScripted(outcome.tests) } : puzzle,
    runnable: 'tests' in outcome && !problems.some(isError),
    pendingScript: undefined,
    scriptOutcome: outcome,
    problems,
  };
}

const realPathIn = (content: FileContent | undefined): string | undefined =>
  content && 'text' in content ? content.realPath : undefined;

function isSame(a: FileContent, b: FileContent): boolean {
  if ('text' in a && 'text' in b) return a.text === b.text && !a.isMalformed === !b.isMalformed;
  return 'reason' in a && 'reason' in b && a.reason === b.reason;
}

function inOrder({ tree }: PuzzleFile, problems: readonly Problem[]): Problem[] {
  const rank = ({ code }: Problem): number => Number(!!tree.brokenLines && code !== 'syntax');
  return problems.filter((problem) => !isOnBrokenLine(tree, problem)).sort((a, b) => rank(a) - rank(b) || a.start - b.start);
}
