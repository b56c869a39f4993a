import * as vscode from 'vscode';
import { withSeconds, type GameToShow } from '../../../classics';
import type { GameStore } from './game-store';

const textOf = (document: vscode.TextDocument): string => document.getText().replaceAll('\r\n', '\n');

/** Replaces the whole text. VS Code narrows the edit to the lines that differ. */
const replaceAll = (document: vscode.TextDocument, text: string): vscode.TextEdit =>
  vscode.TextEdit.replace(new vscode.Range(0, 0, document.lineCount, 0), text);

/** Keeps a game in a `.gridpuzzle` document. */
export class FileStore implements GameStore {
  /** The text that the page has. */
  private shown = '';
  /** The page's clock, if it has run on since that text. */
  private seconds: number | undefined;
  private readonly saving = vscode.workspace.onWillSaveTextDocument((event) => {
    event.waitUntil(Promise.resolve(this.clockEdits(event.document)));
  });

  constructor(readonly document: vscode.TextDocument) {}

  private get text(): string {
    return textOf(this.document);
  }

  opening(): GameToShow {
    this.shown = this.text;
    this.seconds = undefined;
    return { kind: 'resume', text: this.shown, inFile: true };
  }

  async keep(text: string): Promise<boolean> {
    this.seconds = undefined;
    if (text === this.text) return true;
    this.shown = text;
    const edit = new vscode.WorkspaceEdit();
    edit.set(this.document.uri, [replaceAll(this.document, text)]);
    return vscode.workspace.applyEdit(edit);
  }

  keepClock(seconds: number): void {
    this.seconds = seconds;
  }

  /** Every save takes the clock along, also one that the page never hears of. Save As saves a copy of the document. */
  private clockEdits(saved: vscode.TextDocument): vscode.TextEdit[] {
    if (this.seconds === undefined || !saved.uri.path.endsWith('.gridpuzzle') || textOf(saved) !== this.shown) return [];
    const text = withSeconds(this.shown, this.seconds);
    if (text === this.shown) return [];
    if (saved === this.document) this.shown = text;
    return [replaceAll(saved, text)];
  }

  watch(listener: () => void): vscode.Disposable {
    return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document === this.document && contentChanges.length > 0 && this.text !== this.shown) listener();
    });
  }

  save(): Thenable<unknown> {
    return this.document.save();
  }

  saveAs(): Thenable<unknown> {
    return vscode.workspace.saveAs(this.document.uri);
  }

  /** Closes the tab as its own button does, so that VS Code asks about unsaved moves. */
  close(): unknown {
    return vscode.commands.executeCommand('workbench.action.closeActiveEditor');
  }

  dispose(): void {
    this.saving.dispose();
  }
}
