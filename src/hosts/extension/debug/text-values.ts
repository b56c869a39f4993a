import * as vscode from 'vscode';
import { TileLines } from '../../../features';
import { cellId, cellName, propertyOf, valueText } from '../../../model';
import { read } from '../../../run';
import type { BoardDocument } from '../board/board-document';
import type { OpenBoards } from '../board/open-boards';

/** The lines of a document's tiles, if its board has caught up with the text. */
function linesOf(board: BoardDocument | undefined): TileLines | undefined {
  const file = board?.state?.shown.file;
  return file && file.text === board.document.getText() ? TileLines.of(file) : undefined;
}

/** Each tile's value at the end of its line while the debugger is stopped. */
export const inlineValues = (boards: OpenBoards): vscode.InlineValuesProvider => ({
  provideInlineValues(document, inView) {
    const board = boards.find(document.uri);
    const lines = linesOf(board);
    const playthrough = board?.session.playthrough;
    if (!lines || !playthrough) return [];
    const { registers } = playthrough.shown;
    return lines.sources.flatMap((source) => {
      const site = playthrough.timeline.top.sites.get(cellId(source));
      const start = document.positionAt(source.entry.start);
      if (!site || start.line < inView.start.line || start.line > inView.end.line) return [];
      const kept = propertyOf(site.tile, 'keep') ? `, kept ${valueText(read(registers, site.memory))}` : '';
      return new vscode.InlineValueText(
        new vscode.Range(start, start),
        `${site.tile.label ?? cellName(source)} = ${valueText(read(registers, site.value))}${kept}`,
      );
    });
  },
});

/** A hover anywhere on a tile shows its value, and one on a stream's name shows the stream. */
export const hoverFormulas = (boards: OpenBoards): vscode.EvaluatableExpressionProvider => ({
  provideEvaluatableExpression(document, position) {
    const board = boards.find(document.uri);
    const word = document.getWordRangeAtPosition(position, /[\p{L}\p{N}_]+/u);
    const streams = board?.state?.shown.puzzle.tests.streams;
    if (word && [streams?.in, streams?.out].flat().includes(document.getText(word)))
      return new vscode.EvaluatableExpression(word);
    // While a custom tile is in view, `tile(q, r)` means a tile inside it, and not the one on this line.
    const source = board?.session.debugger && board.session.marks.inside.length === 0 ? linesOf(board)?.at(position) : undefined;
    const range = source && new vscode.Range(document.positionAt(source.entry.start), document.positionAt(source.entry.end));
    return source && range?.contains(position) ? new vscode.EvaluatableExpression(range, `tile(${cellName(source)})`) : undefined;
  },
});
