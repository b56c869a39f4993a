import * as vscode from 'vscode';
import { titleFrom } from '../../../features';
import { isPuzzleName, stemOf, whyUnsafeOnWindows } from '../../../model';
import { Notation } from '../../../text';
import { tell } from '../workspace/file-command';
import { exists, unusedFile } from '../workspace/folders';
import { showAsBoard } from '../workspace/switch-editor';

const templateFor = (title: string): string => `format: 1
title: ${/^\p{L}[\p{L}\p{N} ]* [\p{L}\p{N}]+$/u.test(title) ? title : new Notation(false).word(title)}
description: Output each value of A. Press Edit puzzle to set a task of your own.
board: { radius: 3 }
tests:
  - name: example
    inputs: { A: [1, 2, 3] }
    outputs: { X: [1, 2, 3] }
tiles:
`;

async function suggestionIn(home: vscode.Uri): Promise<vscode.Uri> {
  const puzzles = vscode.Uri.joinPath(home, 'puzzles');
  return unusedFile((await exists(puzzles)) ? puzzles : home, 'new-puzzle');
}

/**
 * Asks for the file first. An untitled board could have no parts or solutions, which are found by their paths, and
 * after a reload VS Code would give it a second tab.
 */
export async function newPuzzle(home: vscode.Uri | undefined): Promise<void> {
  const chosen = await vscode.window.showSaveDialog({
    title: 'New Puzzle',
    saveLabel: 'Create',
    defaultUri: home && (await suggestionIn(home)),
    filters: { Hexpuzzle: ['hexpuzzle'] },
  });
  if (!chosen) return;
  const uri = isPuzzleName(chosen.path) ? chosen : chosen.with({ path: `${chosen.path}.hexpuzzle` });
  const unsafe = whyUnsafeOnWindows(stemOf(uri.path));
  if (unsafe) return tell(unsafe);
  // The dialog has asked about replacing a file only under the name that was typed.
  if (uri !== chosen && (await exists(uri))) return tell(`${stemOf(uri.path)}.hexpuzzle exists already.`);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(templateFor(titleFrom(stemOf(uri.path)))));
  await showAsBoard(uri);
}
