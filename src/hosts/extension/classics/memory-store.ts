import * as vscode from 'vscode';
import {
  attemptsIn,
  readSavedGame,
  SAVED_GAME_EDITOR,
  withoutOtherPuzzles,
  withSeconds,
  writeSavedGame,
  type Attempt,
  type GameToShow,
} from '../../../classics';
import type { GameStore } from './game-store';
import { askForFile } from './prompts';

const writeAlone = (present: Attempt): string => writeSavedGame({ present, earlier: [], later: [] });

/** Keeps a game that has no file. When its tab closes, it gives the texts of what was not saved to `onClosed`. */
export class MemoryStore implements GameStore {
  private text: string | undefined;
  /** After Save As: the earlier games of this tab, which the new file does not hold. */
  private leftBehind: string[] | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly first: GameToShow,
    private readonly onClosed: (texts: readonly string[]) => void,
  ) {
    if (first.kind === 'resume') this.text = first.text;
  }

  opening(): GameToShow {
    return this.text ? { kind: 'resume', text: this.text, inFile: false } : this.first;
  }

  keep(text: string, title: string): boolean {
    this.text = text;
    this.panel.title = title;
    return true;
  }

  keepClock(seconds: number): void {
    this.text &&= withSeconds(this.text, seconds);
  }

  /** The game goes on in the editor of its new file. */
  async saveAs(game: string): Promise<void> {
    const uri = await askForFile(game);
    if (!uri || !this.text) return;
    const whole = await readSavedGame(this.text);
    const saved = withoutOtherPuzzles(whole);
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(writeSavedGame(saved)));
    await vscode.commands.executeCommand('vscode.openWith', uri, SAVED_GAME_EDITOR, { preview: false });
    this.leftBehind = attemptsIn(whole)
      .filter((attempt) => !attemptsIn(saved).includes(attempt))
      .map(writeAlone);
    this.close();
  }

  close(): void {
    this.panel.dispose();
  }

  dispose(): void {
    const neverShown = this.first.kind === 'start' ? this.first.closed : undefined;
    this.onClosed(this.leftBehind ?? (this.text ? [this.text] : (neverShown ?? [])));
  }
}
