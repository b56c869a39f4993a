import * as vscode from 'vscode';
import { showAsBoard } from './switch-editor';

const TEMPLATE = `format: 1
title: New puzzle
description: Output each value of A. Press Edit puzzle to set a task of your own.
board: { radius: 3 }
tests:
  - name: example
    inputs: { A: [1, 2, 3] }
    outputs: { X: [1, 2, 3] }
tiles:
`;

/** Like New File: nothing is written until the author saves. */
export async function newPuzzle(): Promise<void> {
  const taken = new Set(vscode.workspace.textDocuments.map(({ uri }) => uri.toString()));
  const named = (number: number): vscode.Uri => vscode.Uri.from({ scheme: 'untitled', path: `puzzle-${number}.hexpuzzle` });
  let number = 1;
  while (taken.has(named(number).toString())) number++;

  const { uri } = await vscode.workspace.openTextDocument(named(number));
  const edit = new vscode.WorkspaceEdit();
  edit.insert(uri, new vscode.Position(0, 0), TEMPLATE);
  await showAsBoard(uri);
  await vscode.workspace.applyEdit(edit);
}
