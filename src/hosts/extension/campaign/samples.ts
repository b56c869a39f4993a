import * as vscode from 'vscode';
import { isInPartsFolder, stemOf } from '../../../model';
import { Library, type Files, type Loaded } from '../../../text';
import { puzzlesUnder, writeIfMissing } from '../workspace/folders';
import { homeFolder, samplesOf } from '../workspace/home';
import { showAsBoard } from '../workspace/switch-editor';

const GROUPS = [
  ['puzzles', 'Puzzles'],
  ['sandboxes', 'Sandboxes'],
  ['parts', 'Parts'],
  ['solutions', 'Solutions'],
] as const;

interface SampleItem extends vscode.QuickPickItem {
  /** The sample, and then the files that it links to. */
  readonly needs?: readonly vscode.Uri[];
}

/** The samples never change, so they are read once. */
let offered: Promise<SampleItem[]> | undefined;

/** Copies a sample out of the extension and opens the copy. A copy that exists already holds the player's work, and is kept. */
export async function openSample(context: vscode.ExtensionContext, files: Files): Promise<void> {
  offered ??= sampleItems(samplesOf(context), files);
  const choice = await vscode.window.showQuickPick(offered, {
    title: 'Open Sample',
    placeHolder: 'Choose a sample to copy and open',
    matchOnDetail: true,
  });
  if (!choice?.needs) return;

  const home = homeFolder(context) ?? vscode.Uri.joinPath(context.globalStorageUri, 'samples');
  const copies = [];
  for (const source of choice.needs) copies.push(await copySample(context, source, home));
  if (copies[0]) await showAsBoard(copies[0]);
}

/** Copies a sample into `home`, at the path that it has among the samples. */
export async function copySample(context: vscode.ExtensionContext, source: vscode.Uri, home: vscode.Uri): Promise<vscode.Uri> {
  const copy = vscode.Uri.joinPath(home, source.path.slice(samplesOf(context).path.length));
  // Written rather than copied, so that it does not inherit the permissions of a read-only install.
  await writeIfMissing(copy, await vscode.workspace.fs.readFile(source));
  return copy;
}

async function sampleItems(samples: vscode.Uri, files: Files): Promise<SampleItem[]> {
  const library = new Library(files);
  const items: SampleItem[] = [];
  for (const [folder, label] of GROUPS) {
    items.push({ label, kind: vscode.QuickPickItemKind.Separator });
    for (const uri of await puzzlesUnder(vscode.Uri.joinPath(samples, folder))) {
      const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
      const loaded = await library.loadAtOnce(uri.toString(), text);
      // The parts of a solution or a sandbox come along with it.
      if (folder === 'parts' || !isInPartsFolder(uri.path)) items.push(itemFor(uri, loaded));
    }
  }
  return items;
}

function itemFor(uri: vscode.Uri, { puzzle: { statement }, file, linked }: Loaded): SampleItem {
  const needs = [uri, ...[...linked].map((id) => vscode.Uri.parse(id))];
  const name = stemOf(uri.path).replace('-', ' ');
  return file.puzzlePath
    ? { label: `${statement.title}: solution`, description: name, needs }
    : { label: statement.title, detail: statement.description.split('\n', 1)[0], needs };
}
