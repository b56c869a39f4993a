import { isPuzzleName, stemOf } from '../../model';
import { boardText, isError, Library, listNothing, readFile, type Files, type Loaded, type PuzzleFile } from '../../text';
import { PUZZLE_NAMES, puzzlePath, solutionsPath } from './chapters';
import { progressOf, verdictOn, type PlayerFile, type PuzzleProgress } from './progress';

/** A puzzle as it was shipped. */
export interface Original {
  readonly loaded: Loaded;
  /** Its own text and those of the files that it links to, by path from the root of the samples. */
  readonly texts: ReadonlyMap<string, string>;
}

/** Works out progress from the files in a player's folder. Nothing else is stored anywhere. */
export class Campaign {
  private readonly originals = new Map<string, Promise<Original>>();
  private readonly judged = new Map<string, { library: Library; loaded?: Loaded; scoreOrReason?: PlayerFile['scoreOrReason'] }>();

  constructor(
    private readonly files: Files,
    private readonly samples: string,
  ) {}

  original(name: string): Promise<Original> {
    const original = this.originals.get(name) ?? this.readOriginal(name);
    this.originals.set(name, original);
    return original;
  }

  /** Only the solutions that have changed since the last call are run again. */
  async progressIn(home: string | undefined): Promise<PuzzleProgress[]> {
    const begun = home === undefined ? new Set() : await this.begunIn(home);
    const progress = [];
    for (const name of PUZZLE_NAMES) progress.push(await this.progressOn(name, begun.has(name) ? home : undefined));
    return progress;
  }

  async progressOn(name: string, home: string | undefined): Promise<PuzzleProgress> {
    const original = await this.original(name);
    return progressOf(name, original.loaded.puzzle, home === undefined ? [] : await this.playerFiles(name, original, home));
  }

  /**
   * The puzzles that have a copy or a folder of solutions. The folders are listed, since reading files that do not exist
   * would fill the log with errors.
   */
  private async begunIn(home: string): Promise<Set<string>> {
    const present = await this.files.list(home);
    const shelves = ['puzzles', 'solutions'].filter((shelf) => present.some(({ name }) => name === shelf));
    const entries = await Promise.all(shelves.map((shelf) => this.files.list(this.within(home, shelf))));
    return new Set(entries.flat().map(({ name }) => stemOf(name)));
  }

  private async playerFiles(name: string, original: Original, home: string): Promise<PlayerFile[]> {
    const puzzleId = this.within(home, puzzlePath(name));
    const entries = await this.files.list(this.within(home, solutionsPath(name)));
    const names = entries.map((entry) => entry.name).filter(isPuzzleName);
    const playerFiles: PlayerFile[] = [];
    for (const fileName of names.toSorted()) {
      const id = this.within(home, `${solutionsPath(name)}/${fileName}`);
      const content = await this.files.read(id);
      if ('text' in content && (await this.isShipped(`${solutionsPath(name)}/${fileName}`, content.text))) continue;
      const scoreOrReason = 'text' in content ? await this.judge(id, content.text, puzzleId, original, home) : 'has errors';
      if (scoreOrReason) playerFiles.push({ id, fileName, scoreOrReason });
    }

    // Someone who opens the puzzle file itself builds in it, and that counts too.
    const copy = await this.files.read(puzzleId);
    const file = 'text' in copy && copy.text !== original.loaded.file.text ? readFile(copy.text) : undefined;
    if (!file?.tiles.length) return playerFiles;
    const text = asSolution(file, name);
    const scoreOrReason = text && (await this.judge(`${puzzleId}.solution`, text, puzzleId, original, home));
    return [...playerFiles, { id: puzzleId, fileName: `${name}.hexpuzzle`, scoreOrReason: scoreOrReason || 'has errors' }];
  }

  /** A sample solution that was opened for a look is not the player's work. */
  private async isShipped(path: string, text: string): Promise<boolean> {
    const shipped = await this.files.read(this.within(this.samples, path));
    return 'text' in shipped && shipped.text === text.replaceAll('\r\n', '\n');
  }

  /**
   * Scores a file against the shipped puzzle, so that editing the player's copy changes no score. Gives nothing if the file
   * solves another puzzle.
   */
  private async judge(
    id: string,
    text: string,
    puzzleId: string,
    original: Original,
    home: string,
  ): Promise<PlayerFile['scoreOrReason'] | undefined> {
    const known = this.judged.get(id) ?? { library: new Library(this.withOriginal(original, home)) };
    this.judged.set(id, known);
    known.library.remember(puzzleId, original.loaded.file);
    const loaded = await known.library.load(id, text);
    const { intact, puzzlePath: link } = loaded.file;
    if (!intact) return 'has errors';
    if (link === undefined || this.files.resolve(id, link) !== puzzleId) return undefined;
    if (loaded !== known.loaded) Object.assign(known, { loaded, scoreOrReason: scoreOrReasonOf(loaded) });
    return known.scoreOrReason;
  }

  private withOriginal({ texts }: Original, home: string): Files {
    const byId = new Map([...texts].map(([path, text]) => [this.within(home, path), { text }]));
    return {
      resolve: (from, path) => this.files.resolve(from, path),
      read: async (id) => byId.get(id) ?? this.files.read(id),
      list: listNothing,
      scripts: this.files.scripts,
    };
  }

  private async readOriginal(name: string): Promise<Original> {
    const textOf = async (id: string): Promise<string> => {
      const content = await this.files.read(id);
      if ('text' in content) return content.text;
      throw new Error(`Cannot read the puzzle ${name} in the extension: ${content.reason}.`);
    };
    const id = this.within(this.samples, puzzlePath(name));
    const loaded = await new Library(this.files).loadAtOnce(id, await textOf(id));
    const texts = new Map([[puzzlePath(name), loaded.file.text]]);
    for (const linked of loaded.linked) texts.set(linked.slice(this.samples.length + 1), await textOf(linked));
    return { loaded, texts };
  }

  private within(folder: string, path: string): string {
    return this.files.resolve(`${folder}/file`, path);
  }
}

/** The player's tiles of a puzzle file, as a solution that stands beside it. */
function asSolution({ intact, problems, tiles }: PuzzleFile, name: string): string | undefined {
  if (!intact || problems.some((problem) => isError(problem) && problem.section === 'tiles')) return undefined;
  return boardText(
    { puzzle: `${name}.hexpuzzle` },
    tiles.flatMap(({ tile }) => tile ?? []),
  );
}

function scoreOrReasonOf({ file, puzzle, runnable }: Loaded): PlayerFile['scoreOrReason'] {
  if (!runnable) return 'has errors';
  if (file.tiles.length === 0) return 'empty';
  const verdict = verdictOn(puzzle);
  return verdict.kind === 'passed' ? verdict.score : 'fails';
}
