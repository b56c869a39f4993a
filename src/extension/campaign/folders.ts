import * as vscode from 'vscode';
import { isPuzzleName } from '../../board/file-names';
import type { Folders } from '../../campaign/campaign';
import type { Files } from '../../format/files';

export const exists = (uri: vscode.Uri): Thenable<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );

/** None if the folder is missing. */
const entriesOf = (folder: vscode.Uri): Thenable<[string, vscode.FileType][]> =>
  vscode.workspace.fs.readDirectory(folder).then(
    (entries) => entries.sort(([a], [b]) => a.localeCompare(b)),
    () => [],
  );

/** At any depth. Links to folders are not followed, since they may go round in a circle. */
export async function puzzlesUnder(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const found = (await entriesOf(folder)).map(async ([name, type]) => {
    const uri = vscode.Uri.joinPath(folder, name);
    return type === vscode.FileType.Directory ? puzzlesUnder(uri) : isPuzzleName(name) ? [uri] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A file that is there already holds someone's work, and is kept. */
export async function writeIfMissing(uri: vscode.Uri, content: string | Uint8Array): Promise<void> {
  if (await exists(uri)) return;
  await vscode.workspace.fs.writeFile(uri, typeof content === 'string' ? new TextEncoder().encode(content) : content);
}

/** `stem.hexpuzzle`, else `stem-2.hexpuzzle` and so on. */
export async function unusedFile(folder: vscode.Uri, stem: string): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.joinPath(folder, `${stem}${number > 1 ? `-${number}` : ''}.hexpuzzle`);
    if (!(await exists(uri))) return uri;
  }
}

export const foldersOver = (files: Files): Folders => ({
  resolve: (from, path) => files.resolve(from, path),
  read: (id) => files.read(id),
  list: async (id) => (await entriesOf(vscode.Uri.parse(id))).map(([name]) => name),
});

export interface NewFile {
  readonly title: string;
  readonly uri: vscode.Uri;
}

export async function askForFile(
  folder: vscode.Uri,
  suggestion: string,
  title: string,
  prompt: string,
): Promise<NewFile | undefined> {
  const titleFrom = (typed: string): string => typed.trim().replace(/\.hexpuzzle$/i, '');
  const stemOf = (typed: string): string =>
    (
      titleFrom(typed)
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []
    ).join('-');
  const uriOf = (typed: string): vscode.Uri => vscode.Uri.joinPath(folder, `${stemOf(typed)}.hexpuzzle`);
  const typed = await vscode.window.showInputBox({
    title,
    prompt,
    value: titleFrom((await unusedFile(folder, suggestion)).path.replace(/^.*\//, '')),
    // The board takes the focus back as its context menu closes.
    ignoreFocusOut: true,
    async validateInput(text) {
      if (!stemOf(text)) return 'A name needs a letter or a digit.';
      if (stemOf(text).length > 60) return 'A name can have 60 characters.';
      return (await exists(uriOf(text))) ? `${stemOf(text)}.hexpuzzle exists already.` : undefined;
    },
  });
  return typed === undefined ? undefined : { title: titleFrom(typed), uri: uriOf(typed) };
}
