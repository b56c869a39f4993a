import * as vscode from 'vscode';
import { nameOf } from '../../../base';
import { packOfFolder, titleFrom } from '../../../features';
import { safeStem } from '../../../model';
import type { Files } from '../../../text';
import { summariesUnder } from '../share/solutions';
import { tell } from '../workspace/file-command';
import { unusedFile, writeIfMissing } from '../workspace/folders';

async function chooseFolder(home: vscode.Uri | undefined): Promise<vscode.Uri | undefined> {
  const options = { title: 'Make a Pack from a Folder', canSelectFiles: false, canSelectFolders: true, defaultUri: home };
  return (await vscode.window.showOpenDialog(options))?.[0];
}

/** Writes a pack into a folder, of the puzzles in it, and opens its text. */
export async function newPack(files: Files, given: unknown, home: vscode.Uri | undefined): Promise<void> {
  const folder = given instanceof vscode.Uri ? given : await chooseFolder(home);
  if (!folder) return;
  const name = folder.path.split('/').findLast((step) => step && step !== 'puzzles') ?? '';
  const uri = await unusedFile(folder, safeStem(name, 'pack'), 'hexpack');
  const text = packOfFolder(uri.toString(), titleFrom(name) || 'Puzzles', await summariesUnder(files, folder));
  if (!text) return tell(`There is no puzzle in ${nameOf(folder.toString())}. A puzzle has tests that expect an output.`);
  await writeIfMissing(uri, text);
  await vscode.window.showTextDocument(uri, { preview: false });
}
