import * as vscode from 'vscode';
import type { Launch, ToPage } from '../../classics/protocol';

/** Where a page's game is kept. */
export interface GameStore {
  readonly document?: vscode.TextDocument;
  /** What a page that has just loaded is to show. */
  opening(): ToPage;
  /** False if it could not be kept. */
  keep(text: string, title: string): Promise<boolean> | boolean;
  /** Tells of a change that did not come through `keep`. */
  watch?(listener: () => void): vscode.Disposable;
  close(): unknown;
}

/** Keeps a game off the disk, but across a reload of its page, as when its tab moves to another window. */
export class MemoryStore implements GameStore {
  private text: string | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly launch: Launch,
  ) {}

  opening(): ToPage {
    return this.text ? { kind: 'resume', text: this.text, inFile: false } : { kind: 'start', launch: this.launch };
  }

  keep(text: string, title: string): boolean {
    this.text = text;
    this.panel.title = title;
    return true;
  }

  close(): unknown {
    return this.panel.dispose();
  }
}

export class FileStore implements GameStore {
  /** The text that the page has. */
  private shown = '';

  constructor(readonly document: vscode.TextDocument) {}

  private get text(): string {
    return this.document.getText().replaceAll('\r\n', '\n');
  }

  opening(): ToPage {
    return { kind: 'resume', text: (this.shown = this.text), inFile: true };
  }

  async keep(text: string): Promise<boolean> {
    if (text === this.text) return true;
    this.shown = text;
    const edit = new vscode.WorkspaceEdit();
    // VS Code narrows it to the lines that differ.
    edit.replace(this.document.uri, new vscode.Range(0, 0, this.document.lineCount, 0), text);
    return vscode.workspace.applyEdit(edit);
  }

  watch(listener: () => void): vscode.Disposable {
    return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document === this.document && contentChanges.length > 0 && this.text !== this.shown) listener();
    });
  }

  /** As the tab's own button does, so that VS Code asks about unsaved moves. */
  close(): unknown {
    return vscode.commands.executeCommand('workbench.action.closeActiveEditor');
  }
}
