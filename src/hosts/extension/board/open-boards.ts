import * as vscode from 'vscode';
import { isSameUri } from '../../../base';
import { showAsBoard } from '../workspace/switch-editor';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { BoardDocument } from './board-document';

/** The documents that are open as boards. Each lasts as long as one of its panels does. */
export class OpenBoards {
  private readonly closings = new vscode.EventEmitter<BoardDocument>();
  readonly onDidClose = this.closings.event;
  private readonly open = new Map<vscode.TextDocument, { board: BoardDocument; panels: number }>();

  constructor(private readonly files: WorkspaceFiles) {}

  get all(): BoardDocument[] {
    return [...this.open.values()].map(({ board }) => board);
  }

  find(uri: vscode.Uri): BoardDocument | undefined {
    return [...this.open].find(([document]) => isSameUri(document.uri, uri))?.[1].board;
  }

  /** Brings a file's board to the front, opening it if need be. */
  async show(uri: vscode.Uri): Promise<BoardDocument | undefined> {
    await showAsBoard(uri);
    return this.find(uri);
  }

  join(document: vscode.TextDocument): BoardDocument {
    const shared = this.open.get(document) ?? { board: new BoardDocument(document, this.files), panels: 0 };
    this.open.set(document, shared);
    shared.panels++;
    return shared.board;
  }

  leave(document: vscode.TextDocument): void {
    const shared = this.open.get(document);
    if (!shared || --shared.panels > 0) return;
    this.open.delete(document);
    this.closings.fire(shared.board);
    shared.board.dispose();
  }
}
