import { groupedBy, inBatches, inTurn } from '../../../base';
import type { VerifiedFile } from '../scores';
import { invalid } from '../verify';
import { GroupVerifier, type ScriptedFiles } from './group-verifier';

const PROGRESS_MILLISECONDS = 300;

interface Kept {
  readonly entry: VerifiedFile;
  readonly puzzlePath: string | undefined;
  /** By id, the texts that it was worked out from. */
  readonly texts: ReadonlyMap<string, string>;
}

interface Asker {
  /** The ids of the only puzzles that count. */
  readonly trusted?: readonly string[];
  /** Once this is true, the work is given up. What has been done is kept. */
  readonly outdated: () => boolean;
  /** Called now and then, if the work takes a while. */
  readonly onProgress: (done: number, total: number) => void;
}

/** Gives files their verdicts, each again only when it, or a file that it needs, has changed. */
export class KeptVerdicts {
  private readonly kept = new Map<string, Kept>();

  /** Files are read often, so `files` should remember them. */
  constructor(private readonly files: ScriptedFiles) {}

  async on(ids: readonly string[], { trusted, outdated, onProgress }: Asker): Promise<VerifiedFile[] | undefined> {
    const verifier = new GroupVerifier(this.files, { trusted, findsCopies: true });
    const entries = new Map<string, VerifiedFile>();
    const waiting = await inBatches(ids, async (id) => {
      const kept = this.kept.get(id);
      if (!kept || !(await this.holds(kept, verifier))) return { id, puzzle: await this.likelyPuzzleOf(id, verifier) };
      entries.set(id, kept.entry);
      return [];
    });

    const groups = groupedBy(waiting.flat(), ({ id, puzzle }) => puzzle ?? id);
    const puzzles = [...groups.keys()];
    const progress = setInterval(() => onProgress(entries.size, ids.length), PROGRESS_MILLISECONDS);
    try {
      for (const [index, group] of [...groups.values()].entries()) {
        await inTurn(() => verifier.prepareAfter(index, puzzles));
        for (const { id } of group) {
          entries.set(id, await inTurn(() => this.verified(id, verifier, outdated)));
          if (outdated()) return undefined;
        }
      }
    } finally {
      clearInterval(progress);
    }
    return ids.map((id) => entries.get(id)!);
  }

  /** The machine may have been busy when they ran out of time. */
  forgetStopped(): void {
    for (const [id, { entry }] of this.kept) if (entry.cause === 'time') this.kept.delete(id);
  }

  private async holds({ entry, puzzlePath, texts }: Kept, verifier: GroupVerifier): Promise<boolean> {
    if ((await verifier.puzzleAt(entry.id, puzzlePath)) !== entry.solves?.id) return false;
    for (const [id, text] of texts) {
      const content = await this.files.read(id);
      if (!('text' in content) || content.text !== text || content.isMalformed) return false;
    }
    return true;
  }

  private async likelyPuzzleOf(id: string, verifier: GroupVerifier): Promise<string | undefined> {
    const content = await this.files.read(id);
    return 'text' in content ? verifier.likelyPuzzleOf(id, content.text) : undefined;
  }

  private async verified(id: string, verifier: GroupVerifier, outdated: () => boolean): Promise<VerifiedFile> {
    const content = await this.files.read(id);
    if (!('text' in content)) return { id, ...invalid('The file cannot be read.') };
    const { entry, loaded } = await verifier.verify(id, content.text, outdated);
    const texts = new Map([...loaded.files].map(([each, { text }]) => [each, text]));
    // An error is soon found again, and may go with no change to these texts: with a new file, or another try of a script.
    if (entry.status !== 'invalid') this.kept.set(id, { entry, puzzlePath: loaded.file.puzzlePath, texts });
    return entry;
  }
}
