import * as vscode from 'vscode';
import { cellId, cellOf, type Cell } from '../../model';
import type { BoardDocument } from './board-document';

/** Puts the caret of each visible text editor on a tile's line, without taking the focus. */
export function revealLine({ document, state }: BoardDocument, cell: Cell): void {
  const entry = state?.loaded.sources.get(cellId(cell))?.entry;
  if (!entry) return;
  const [start, end] = [document.positionAt(entry.start), document.positionAt(entry.end)];
  for (const editor of vscode.window.visibleTextEditors.filter((visible) => visible.document === document)) {
    editor.selection = new vscode.Selection(start, start);
    editor.revealRange(new vscode.Range(start, end), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}

/** Tells which tile the caret is on whenever the player moves it. */
export function onCaretOnTile(board: BoardDocument, listener: (cell: Cell) => void): vscode.Disposable {
  return vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections: [selection], kind }) => {
    // With no kind, the caret was only pushed along by an edit.
    if (
      textEditor.document !== board.document ||
      !selection ||
      kind === undefined ||
      textEditor !== vscode.window.activeTextEditor
    )
      return;
    board.enqueue(({ loaded }) => {
      const { document } = board;
      const [caret, line] = [
        document.offsetAt(selection.active),
        document.lineAt(document.validatePosition(selection.active)).range,
      ];
      const [start, end] = [document.offsetAt(line.start), document.offsetAt(line.end)];
      const onLine = [...loaded.sources.values()].filter(({ entry }) => entry.start <= end && entry.end >= start);
      const source = onLine.find(({ entry }) => caret <= entry.end) ?? onLine.at(-1);
      if (source && loaded.file.intact) listener(cellOf(source));
    });
  });
}
