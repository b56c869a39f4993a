import * as vscode from 'vscode';
import { cellId, cellOf, type Cell } from '../../../model';
import type { BoardDocument } from '../board/board-document';

/** The text holds the tiles of the top board, and not those inside its custom tiles. */
const showsTopBoard = ({ session }: BoardDocument): boolean => session.marks.inside.length === 0;

/** Puts the caret of each visible text editor on a tile's line, without taking the focus. */
export function revealLine(board: BoardDocument, cell: Cell): void {
  const { document, state } = board;
  const entry = state?.loaded.sources.get(cellId(cell))?.entry;
  if (!entry || !showsTopBoard(board)) return;
  const range = new vscode.Range(document.positionAt(entry.start), document.positionAt(entry.end));
  for (const editor of vscode.window.visibleTextEditors.filter((visible) => visible.document === document)) {
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}

/** Tells which tile the caret is on whenever the player moves it. */
export function onCaretOnTile(board: BoardDocument, listener: (cell: Cell) => void): vscode.Disposable {
  const { document } = board;
  return vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections: [selection], kind }) => {
    // With no kind, the caret was only pushed along by an edit.
    const isByPlayer = kind !== undefined && textEditor === vscode.window.activeTextEditor;
    if (textEditor.document !== document || !selection || !isByPlayer) return;
    board.enqueue(({ loaded }) => {
      const caret = document.offsetAt(selection.active);
      const line = document.lineAt(document.validatePosition(selection.active)).range;
      const start = document.offsetAt(line.start);
      const end = document.offsetAt(line.end);
      const onLine = [...loaded.sources.values()].filter(({ entry }) => entry.start <= end && entry.end >= start);
      const source = onLine.find(({ entry }) => caret <= entry.end) ?? onLine.at(-1);
      if (source && loaded.file.intact && showsTopBoard(board)) listener(cellOf(source));
    });
  });
}
