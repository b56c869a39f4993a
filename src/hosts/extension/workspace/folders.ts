import * as vscode from 'vscode';
import { LONGEST_STEM, stemFrom, whyUnsafeOnWindows } from '../../../model';
import { puzzleFilesUnder, type FolderEntry } from '../../../text';

export const exists = (uri: vscode.Uri): Thenable<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );

/** A folder that is missing has no entries. */
export async function entriesIn(folder: string): Promise<FolderEntry[]> {
  const entries = await vscode.workspace.fs.readDirectory(vscode.Uri.parse(folder)).then(undefined, () => []);
  return entries.map(([name, type]) => ({ name, isFolder: type === vscode.FileType.Directory }));
}

export const puzzlesUnder = async (folder: vscode.Uri): Promise<vscode.Uri[]> =>
  (await puzzleFilesUnder({ list: entriesIn }, folder.toString())).map((id) => vscode.Uri.parse(id));

export async function newestFirst(ids: readonly string[]): Promise<vscode.Uri[]> {
  const uris = ids.map((id) => vscode.Uri.parse(id));
  const dated = await Promise.all(uris.map(async (uri) => ({ uri, mtime: (await vscode.workspace.fs.stat(uri)).mtime })));
  return dated.sort((a, b) => b.mtime - a.mtime).map(({ uri }) => uri);
}

/** A file that is there already holds someone's work, and is kept. */
export async function writeIfMissing(uri: vscode.Uri, content: string | Uint8Array): Promise<void> {
  if (await exists(uri)) return;
  await vscode.workspace.fs.writeFile(uri, typeof content === 'string' ? new TextEncoder().encode(content) : content);
}

/** `stem.hexpuzzle`, else `stem-2.hexpuzzle` and so on. */
export async function unusedFile(folder: vscode.Uri, stem: string, extension = 'hexpuzzle'): Promise<vscode.Uri> {
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.joinPath(folder, `${stem}${number > 1 ? `-${number}` : ''}.${extension}`);
    if (!(await exists(uri))) return uri;
  }
}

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
  const stemOf = (typed: string): string => stemFrom(titleFrom(typed));
  const uriOf = (typed: string): vscode.Uri => vscode.Uri.joinPath(folder, `${stemOf(typed)}.hexpuzzle`);
  const typed = await vscode.window.showInputBox({
    title,
    prompt,
    value: titleFrom((await unusedFile(folder, suggestion)).path.replace(/^.*\//, '')),
    // The board takes the focus back as its context menu closes.
    ignoreFocusOut: true,
    async validateInput(text) {
      if (!stemOf(text)) return 'A name needs a letter or a digit.';
      if (stemOf(text).length > LONGEST_STEM) return `A name can have ${LONGEST_STEM} characters.`;
      const unsafe = whyUnsafeOnWindows(stemOf(text));
      if (unsafe) return unsafe;
      return (await exists(uriOf(text))) ? `${stemOf(text)}.hexpuzzle exists already.` : undefined;
    },
  });
  return typed === undefined ? undefined : { title: titleFrom(typed), uri: uriOf(typed) };
}
