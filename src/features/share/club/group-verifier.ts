import { inSlices } from '../../../base';
import { Library, type Files, type Scripts } from '../../../text';
import { verifiedFile, type VerifiedFile } from '../scores';
import { verify, type VerifyingOptions } from '../verify';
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

/** Gives files their verdicts by the rules of a group. */
export class GroupVerifier {
  private readonly library: Library;

  constructor(
    private readonly files: Files & { readonly scripts: Scripts },
    private readonly options: JudgingOptions,
  ) {
    const { resolve, list, scripts, findPuzzle } = files;
    this.library = new Library({
      resolve,
      list,
      scripts,
      read: (id) => files.read(id),
      findPuzzle: options.trusted ? amongTrusted(options.trusted) : findPuzzle,
    });
  }

  /** `needs` are the files that the verdict depends on. */
  async verify(id: string, text: string): Promise<{ entry: VerifiedFile; needs: ReadonlySet<string> }> {
    const { options } = this;
    const loaded = await this.library.load(id, text);
    let verification = (await inSlices(verify(loaded, options)))!;
    if (verification.score && options.hiddenSeed !== undefined)
      verification = await withHiddenTests(
        verification,
        loaded,
        { seed: options.hiddenSeed, scripts: this.files.scripts },
        options,
      );
    const design = verification.score && options.findsCopies ? designOf(loaded.puzzle.board) : undefined;
    return { entry: { ...verifiedFile(loaded, verification), design }, needs: loaded.linked };
  }
}
