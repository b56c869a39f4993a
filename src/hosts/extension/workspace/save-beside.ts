import * as vscode from 'vscode';

/** Suggests the puzzle's own folder and name. */
export function askWhereToSave(puzzle: vscode.Uri, kind: string, extension: string): Thenable<vscode.Uri | undefined> {
  const beside = puzzle.with({ path: `${puzzle.path.replace(/\.hexpuzzle$/i, '')}.${extension}` });
  const writable = vscode.workspace.fs.isWritableFileSystem(puzzle.scheme);
  return vscode.window.showSaveDialog({ defaultUri: writable ? beside : undefined, filters: { [kind]: [extension] } });
}
