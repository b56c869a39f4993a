import * as vscode from 'vscode';
import type { Edit } from '../../../model';
import { followLabelChange, linkSearch, planEdit, puzzleFilesAt, type EditPlan, type Files, type Loaded } from '../../../text';

/** A plan for one file, with the edits that must go with it in others. */
export type WidePlan = EditPlan & { readonly elsewhere?: readonly (readonly [vscode.Uri, vscode.TextEdit[]])[] };

/** Plans an edit from the board's page. A Constant's new label goes into each `set` in the workspace that names it. */
export async function planAcrossFiles(loaded: Loaded, edit: Edit, files: Files): Promise<WidePlan> {
  const plan = await planEdit(loaded, edit, files);
  if ('refusal' in plan || edit.kind !== 'setLabel') return plan;
  const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.toString());
  const followed = await followLabelChange(
    loaded,
    edit,
    linkSearch(files, () => puzzleFilesAt(folders, files)),
  );
  if ('refusal' in followed) return followed;
  const elsewhere = Object.entries(followed.changes ?? {}).map(([id, edits]) => {
    const replacements = edits.map(({ range: { start, end }, newText }) =>
      vscode.TextEdit.replace(new vscode.Range(start.line, start.character, end.line, end.character), newText),
    );
    return [vscode.Uri.parse(id), replacements] as const;
  });
  return { ...plan, elsewhere };
}

/** An edit of several files is saved, so that they agree on disk. Not so if that would also save changes that the player has not. */
export const isSavedAtOnce = (edit: vscode.WorkspaceEdit): boolean =>
  edit.size > 1 && !vscode.workspace.textDocuments.some(({ uri, isDirty }) => isDirty && edit.has(uri));
