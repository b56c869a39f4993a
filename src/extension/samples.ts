import * as vscode from 'vscode';
import type { Files } from '../format/files';
import { Library, type Loaded } from '../format/library';
import { showAsBoard } from './switch-editor';

const GROUPS = [
  ['puzzles', 'Puzzles'],
  ['sandboxes', 'Sandboxes'],
  ['solutions', 'Solutions'],
] as const;

interface SampleItem extends vscode.QuickPickItem {
  /** The sample, and then the files that it links to. */
  readonly needs?: readonly vscode.Uri[];
}

/** Copies a sample out of the extension and opens the copy. A copy that exists already holds the player's work, and is kept. */
export async function openSample(context: vscode.ExtensionContext, files: Files): Promise<void> {
  const samples = vscode.Uri.joinPath(context.extensionUri, 'samples');
  const choice = await vscode.window.showQuickPick(sampleItems(samples, files), {
    title: 'Open Sample',
    placeHolder: 'Choose a sample to copy and open',
    matchOnDetail: true,
  });
  if (!choice?.needs) return;

  const home = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.joinPath(context.globalStorageUri, 'samples');
  const copies = [];
  for (const source of choice.needs) {
    const copy = vscode.Uri.joinPath(home, source.path.slice(samples.path.length));
    // Written rather than copied, so that it does not inherit the permissions of a read-only install.
    if (!(await exists(copy))) await vscode.workspace.fs.writeFile(copy, await vscode.workspace.fs.readFile(source));
    copies.push(copy);
  }
  if (copies[0]) await showAsBoard(copies[0]);
}

async function sampleItems(samples: vscode.Uri, files: Files): Promise<SampleItem[]> {
  const library = new Library(files);
  const items: SampleItem[] = [];
  for (const [folder, label] of GROUPS) {
    items.push({ label, kind: vscode.QuickPickItemKind.Separator });
    for (const uri of await puzzlesUnder(vscode.Uri.joinPath(samples, folder))) {
      const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
      items.push(itemFor(uri, await library.load(uri.toString(), text)));
    }
  }
  return items;
}

function itemFor(uri: vscode.Uri, { puzzle: { statement }, file, linked }: Loaded): SampleItem {
  const needs = [uri, ...[...linked].map((id) => vscode.Uri.parse(id))];
  return file.puzzlePath
    ? { label: `${statement.title}: solution`, needs }
    : { label: statement.title, detail: statement.description.split('\n', 1)[0], needs };
}

async function puzzlesUnder(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const entries = (await vscode.workspace.fs.readDirectory(folder)).sort(([a], [b]) => a.localeCompare(b));
  const found = entries.map(async ([name, type]) => {
    const uri = vscode.Uri.joinPath(folder, name);
    return type === vscode.FileType.Directory ? puzzlesUnder(uri) : [uri];
  });
  return (await Promise.all(found)).flat();
}

const exists = (uri: vscode.Uri): Thenable<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
