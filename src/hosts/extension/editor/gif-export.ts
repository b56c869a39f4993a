import * as vscode from 'vscode';
import { grouped, inSlices } from '../../../base';
import { whyNotRunnable } from '../../../features';
import { shotsOf, whyNotFilmed, type ToView } from '../../../protocol';
import type { BoardDocument } from '../board/board-document';
import { paletteOfTheme } from '../share/export-picture';
import { askWhereToSave } from '../workspace/save-beside';

/** The host runs the chosen test, and the page paints it, since only a page has a canvas. A text is for the player. */
export class GifExport implements vscode.Disposable {
  /** Set while an export is under way. A later one takes its place. */
  private target: vscode.Uri | undefined;

  constructor(private readonly board: BoardDocument) {}

  async begin(): Promise<ToView | string | undefined> {
    const { board } = this;
    const state = await board.settled();
    const { loaded } = state;
    const refusal = loaded.runnable ? whyNotFilmed(loaded.puzzle) : whyNotRunnable(loaded);
    if (refusal) return refusal;
    const target = await askWhereToSave(board.document.uri, 'GIF', 'gif');
    if (!target) return undefined;

    this.target = target;
    const { session } = board;
    const isOutdated = (): boolean => this.target !== target || board.state !== state;
    const shots = await inSlices(shotsOf(loaded.puzzle, session.test, session.seed), isOutdated);
    if (!shots) return this.target === target ? 'The board changed, so no GIF was made.' : undefined;
    // The page paints the board that it has in view.
    if (session.marks.inside.length > 0) session.enter([]);
    const verdict = [session.progress, session.background.standing].find((known) => known?.kind === 'passed');
    return { kind: 'film', film: { shots, palette: paletteOfTheme(), score: verdict?.score } };
  }

  async finish(bytes: Uint8Array): Promise<string | undefined> {
    const { target } = this;
    if (!target) return undefined;
    try {
      await vscode.workspace.fs.writeFile(target, bytes);
      return `Wrote ${vscode.workspace.asRelativePath(target)} (${grouped(Math.ceil(bytes.length / 1000))} kB).`;
    } catch (error) {
      return `The file could not be written. ${(error as Error).message}`;
    }
  }

  dispose(): void {
    this.target = undefined;
  }
}
