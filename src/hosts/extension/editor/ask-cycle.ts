import * as vscode from 'vscode';
import { grouped } from '../../../base';
import { parseInteger } from '../../../model';
import type { BoardDocument } from '../board/board-document';

export async function askCycle(board: BoardDocument, limit: number): Promise<void> {
  const parse = (text: string): number | string => parseInteger(text.trim(), 0, limit);
  const text = await vscode.window.showInputBox({
    title: 'Go to Cycle',
    prompt: `From 0 to ${grouped(limit)}. A cycle after the end of the test means its last.`,
    validateInput(typed) {
      const cycle = parse(typed);
      return typeof cycle === 'string' ? cycle : undefined;
    },
  });
  const cycle = parse(text ?? '');
  if (typeof cycle === 'number') board.enqueue(() => board.session.seek(cycle));
}
