import type * as vscode from 'vscode';
import type { GameToShow } from '../../../classics';

/** Where a page's game is kept. */
export interface GameStore extends vscode.Disposable {
  readonly document?: vscode.TextDocument;
  /** What a page that has just loaded is to show. */
  opening(): GameToShow;
  /** False if it could not be kept. */
  keep(text: string, title: string): Promise<boolean> | boolean;
  /** Notes the clock, for the next save. */
  keepClock(seconds: number): void;
  /** Tells of a change that did not come through `keep`. */
  watch?(listener: () => void): vscode.Disposable;
  save?(): Thenable<unknown>;
  saveAs(game: string): Thenable<unknown>;
  close(): unknown;
}
