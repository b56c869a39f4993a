import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { inFolder, inSlices, isWithin, nameOf } from '../../base';
import type { Score } from '../../model';
import { boardText, isError, isTransient, Library, listNothing, readFile, type Files, type Loaded } from '../../text';
import { verify } from '../share/verify';
import type { ListedPuzzle } from './lists';
import type { Samples } from './samples';

/** A file's score, or the words that are shown in place of one. */
export type Outcome = Score | 'empty' | 'fails' | 'has errors';

/** Outcomes by the fingerprint of the texts that gave them. The host keeps them, so that a new window need run no script. */
export type KeptOutcomes = Readonly<Partial<Record<string, Outcome>>>;

interface Case {
  outcome?: Outcome;
  /** Of the texts that were last judged. Missing if the outcome might differ another time. */
  fingerprint?: string;
  /** The judging of the present texts. A change to any of them takes it away. */
  judging?: Promise<void>;
  /** The files that it has read. */
  readonly needs: Set<string>;
  /** By fingerprint, each score that the file has had. */
  readonly scores: Map<string, Score>;
}

const fingerprintOf = ({ files }: Loaded): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify([...files].map(([id, { text }]) => [id, text])))));

/** A pack may list the copy of a campaign puzzle, which need not be the same as the shipped one. */
const keyOf = ({ sample }: ListedPuzzle, id: string): string => `${sample ?? ''} ${id}`;

/** Judges players' files, each again only when it or a file that it links to has changed. */
export class Outcomes {
  private readonly cases = new Map<string, Case>();
  /** A puzzle's solutions are judged one after another, so this spares reading it for each. */
  private lastRead: Loaded['files'] = new Map();

  constructor(
    private readonly files: Files,
    private readonly samples: Samples,
    private readonly kept: KeptOutcomes,
  ) {}

  /** Of a file or a whole folder, or without an id of everything. True if some outcome is now in doubt. */
  noteChange(id?: string): boolean {
    const affected = [...this.cases.values()].filter(({ needs }) => !id || [...needs].some((need) => isWithin(need, id)));
    for (const known of affected) known.judging = undefined;
    return affected.length > 0;
  }

  /** That of an earlier text, while the present one is being judged. */
  outcomeOf(puzzle: ListedPuzzle, id: string): Outcome | undefined {
    return this.cases.get(keyOf(puzzle, id))?.outcome;
  }

  /** The scores of the file's earlier texts. */
  formerScoresOf(puzzle: ListedPuzzle, id: string): Score[] {
    const { scores = [], fingerprint } = this.cases.get(keyOf(puzzle, id)) ?? {};
    return [...scores].flatMap(([other, score]) => (other === fingerprint ? [] : score));
  }

  outcomesToKeep(): KeptOutcomes {
    const lasting = [...this.cases.values()].flatMap(({ fingerprint, outcome }) => (fingerprint ? [[fingerprint, outcome]] : []));
    return Object.fromEntries(lasting) as KeptOutcomes;
  }

  /** Ends when the outcome is that of the present texts. */
  async settle(puzzle: ListedPuzzle, id: string): Promise<void> {
    const known: Case = this.cases.get(keyOf(puzzle, id)) ?? { needs: new Set(), scores: new Map() };
    this.cases.set(keyOf(puzzle, id), known);
    for (let awaited; !awaited || awaited !== known.judging; await awaited) {
      const judging: Promise<void> = known.judging ?? this.judge(puzzle, id, known, () => known.judging !== judging);
      known.judging = judging;
      awaited = judging;
    }
  }

  private async judge(puzzle: ListedPuzzle, id: string, known: Case, isStale: () => boolean): Promise<void> {
    known.needs.clear();
    known.needs.add(id);
    const library = new Library(await this.filesFor(puzzle, known.needs));
    const source = await this.sourceOf(puzzle, id);
    for (const [linked, file] of this.lastRead) library.remember(linked, file);
    const pending = source && (await library.loadAtOnce(source.id, source.text));
    if (pending) this.lastRead = pending.files;
    const fingerprint = pending && fingerprintOf(pending);
    const remembered = fingerprint && (known.scores.get(fingerprint) ?? this.kept[fingerprint]);
    const ruling = remembered ? { outcome: remembered, lasts: true } : await rulingOn(pending, library, isStale);
    if (!ruling || isStale()) return;
    known.outcome = ruling.outcome;
    known.fingerprint = ruling.lasts ? fingerprint : undefined;
    if (fingerprint && typeof ruling.outcome === 'object') known.scores.set(fingerprint, ruling.outcome);
  }

  /** A campaign puzzle reads as it was shipped, so that editing the player's copy changes no score. */
  private async filesFor({ id: copy, sample }: ListedPuzzle, needs: Set<string>): Promise<Files> {
    const { files } = this;
    const originals = sample ? await this.samples.withLinked(sample) : [];
    const home = copy.slice(0, -`/${sample}`.length);
    const shipped = new Map([...originals].map(([path, { text }]) => [inFolder(home, path), { text }]));
    return {
      resolve: files.resolve,
      async read(id) {
        needs.add(id);
        return shipped.get(id) ?? files.read(id);
      },
      list: listNothing,
      scripts: files.scripts,
    };
  }

  /** The tiles in the copy of a campaign puzzle are judged as a solution that stands beside it. */
  private async sourceOf(puzzle: ListedPuzzle, id: string): Promise<{ id: string; text: string } | undefined> {
    const content = await this.files.read(id);
    if (!('text' in content)) return undefined;
    if (id !== puzzle.id || !puzzle.sample) return { id, text: content.text };
    const { intact, problems, tiles } = readFile(content.text);
    if (!intact || problems.some((problem) => isError(problem) && problem.section === 'tiles')) return undefined;
    const placed = tiles.flatMap(({ tile }) => tile ?? []);
    return { id: `${id}.solution`, text: boardText({ puzzle: nameOf(id) }, placed) };
  }
}

/** Runs the puzzle's script only if there are tiles to test. What rests on a time limit does not last. */
async function rulingOn(
  pending: Loaded | undefined,
  library: Library,
  isStale: () => boolean,
): Promise<{ outcome: Outcome; lasts: boolean } | undefined> {
  if (!pending || pending.problems.some(isError)) return { outcome: 'has errors', lasts: false };
  if (pending.file.tiles.length === 0) return { outcome: 'empty', lasts: false };
  const loaded = await library.load(pending.id, pending.file.text);
  const verification = await inSlices(verify(loaded), isStale);
  if (!verification) return undefined;
  const { status, score, cause } = verification;
  const lasts = cause !== 'time' && !(loaded.scriptOutcome && isTransient(loaded.scriptOutcome));
  return { outcome: score ?? (status === 'invalid' ? 'has errors' : 'fails'), lasts };
}
