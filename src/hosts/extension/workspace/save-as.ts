import * as vscode from 'vscode';
import { isPuzzleName } from '../../../model';
import { Library, pathEdits, readFile } from '../../../text';
import { workspaceEdit } from './workspace-edit';
import type { WorkspaceFiles } from './workspace-files';

/**
 * Keeps paths true when a file is saved into another folder. VS Code has no event for Save As. It shows as the saving of
 * a text that another open document has too, and whose paths lead somewhere only from that other.
 */
export function followSaveAs(files: WorkspaceFiles): vscode.Disposable {
  const missesFiles = async (uri: vscode.Uri, text: string): Promise<boolean> =>
    (await new Library(files).load(uri.toString(), text)).problems.some(({ code }) => code === 'missing-file');

  async function mend(saved: vscode.TextDocument): Promise<void> {
    const text = saved.getText();
    const original = vscode.workspace.textDocuments.find(
      (other) => other !== saved && other.uri.scheme === saved.uri.scheme && other.getText() === text,
    );
    if (!original || !(await missesFiles(saved.uri, text)) || (await missesFiles(original.uri, text))) return;
    const from = original.uri.toString();
    const edits = pathEdits(from, readFile(text), [{ from, to: saved.uri.toString() }]);
    if (saved.getText() === text && (await vscode.workspace.applyEdit(workspaceEdit(saved, edits)))) await saved.save();
  }
  return vscode.workspace.onDidSaveTextDocument((saved) => {
    if (isPuzzleName(saved.uri.path)) mend(saved).catch(console.error);
  });
}
