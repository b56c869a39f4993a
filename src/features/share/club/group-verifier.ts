import { inSlices } from '../../../base';
import { Library, readFile, type Files, type FindPuzzle, type Loaded, type NamedFile, type Scripts } from '../../../text';
import { verifiedFile, type VerifiedFile } from '../scores';
import { likelyPuzzlePath } from '../summary';
import { invalid, isSolution, verify, type VerifyingOptions } from '../verify';
import { designOf } from './design';
import { withHiddenTests } from './hidden-tests';
import { amongTrusted } from './trusted-puzzles';

/** Plain data, so that it can be sent to a thread. */
export interface JudgingOptions extends VerifyingOptions {
  /** The ids of the only puzzles that solutions are judged against. */
  readonly trusted?: readonly string[];
  readonly hiddenSeed?: number;
  readonly findsCopies?: boolean;
}

export type ScriptedFiles = Files & { readonly scripts: Scripts };

/** How many puzzles may be prepared beyond the one that is being judged. */
const PUZZLES_AHEAD = 5;

/** Gives files their verdicts by the rules of a group. */
export class GroupVerifier {
  private readonly library: Library;
  private readonly findPuzzle: FindPuzzle;
  /** The puzzles that were last read ahead. */
  private prepared: NamedFile[] = [];
  private furthestPrepared = 0;
  private lastScript: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: ScriptedFiles,
    private readonly options: JudgingOptions,
  ) {
    const { resolve, list, scripts, findPuzzle = resolve } = files;
    this.findPuzzle = options.trusted ? amongTrusted(options.trusted, findPuzzle) : findPuzzle;
    const judged: Files = { resolve, list, scripts, read: (id) => files.read(id), findPuzzle: this.findPuzzle };
    this.library = new Library(judged, { warns: false });
  }

  /** A quick guess at the id of a solution's puzzle. Solutions are judged soonest if those of one puzzle come together. */
  likelyPuzzleOf(id: string, text: string): Promise<string | undefined> {
    return this.puzzleAt(id, likelyPuzzlePath(text));
  }

  /** The id of the puzzle that a solution with this path is judged against. */
  async puzzleAt(id: string, path: string | undefined): Promise<string | undefined> {
    const found = path === undefined ? undefined : await this.findPuzzle(id, path);
    return typeof found === 'string' ? found : undefined;
  }

  /** Reads a puzzle whose solutions come next, and starts its script, which then runs while others are judged. */
  async prepare(id: string): Promise<void> {
    const content = await this.files.read(id);
    if (!('text' in content)) return;
    const file = readFile(content.text, content.isMalformed);
    this.prepared = [...this.prepared.slice(-PUZZLES_AHEAD), { id, file }];
    const job = file.checkable ? file.script?.job : undefined;
    // One after another, since a second sandbox takes longer to start than most scripts do to run.
    if (job?.count) this.lastScript = this.lastScript.then(() => this.files.scripts.outcomeOf(job));
  }

  /** Prepares the puzzles that come after the one at this index. Every call must give the same list. */
  async prepareAfter(index: number, puzzles: readonly string[]): Promise<void> {
    const last = Math.min(index + PUZZLES_AHEAD, puzzles.length - 1);
    while (this.furthestPrepared < last) await this.prepare(puzzles[++this.furthestPrepared]!);
  }

  /** A run that becomes `unwanted` is dropped, and the file is then `invalid`. */
  async verify(id: string, text: string, unwanted?: () => boolean): Promise<{ entry: VerifiedFile; loaded: Loaded }> {
    const { options } = this;
    for (const puzzle of this.prepared) this.library.remember(puzzle.id, puzzle.file);
    const loaded = await this.library.load(id, text);
    let verification = (await inSlices(verify(loaded, options), unwanted)) ?? invalid('It was not run to its end.');
    // Anyone can write a part, and its own generator would make its verdict tell of the seed.
    const hasTrustedTests = !options.trusted || isSolution(loaded);
    if (verification.score && options.hiddenSeed !== undefined && hasTrustedTests)
      verification = await withHiddenTests(
        verification,
        loaded,
        { seed: options.hiddenSeed, scripts: this.files.scripts },
        options,
      );
    const design = verification.score && options.findsCopies ? designOf(loaded.puzzle.board) : undefined;
    return { entry: { ...verifiedFile(loaded, verification), design }, loaded };
  }
}
