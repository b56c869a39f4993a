import * as vscode from 'vscode';
import { Samples, type SampleIndex } from '../../../features';
import { isInPartsFolder, stemOf } from '../../../model';
import { writeIfMissing } from '../workspace/folders';
import { homeFolder, samplesOf } from '../workspace/home';
import { showAsBoard } from '../workspace/switch-editor';

/** Written in by the build. */
declare const SAMPLE_INDEX: SampleIndex;

const GROUPS = [
  ['puzzles', 'Puzzles'],
  ['sandboxes', 'Sandboxes'],
  ['parts', 'Parts'],
  ['solutions', 'Solutions'],
] as const;

interface SampleItem extends vscode.QuickPickItem {
  readonly path?: string;
}

export const shippedSamples = (context: vscode.ExtensionContext): Samples =>
  new Samples(SAMPLE_INDEX, async (path) =>
    new TextDecoder().decode(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(samplesOf(context), path))),
  );

export async function openSample(context: vscode.ExtensionContext, samples: Samples): Promise<void> {
  const choice = await vscode.window.showQuickPick(sampleItems(samples), {
    title: 'Open Sample',
    placeHolder: 'Choose a sample to copy and open',
    matchOnDetail: true,
  });
  if (!choice?.path) return;
  const home = homeFolder(context) ?? vscode.Uri.joinPath(context.globalStorageUri, 'samples');
  await copySample(samples, choice.path, home);
  await showAsBoard(vscode.Uri.joinPath(home, choice.path));
}

/** Copies a sample and the files that it links to. A copy that exists already holds the player's work, and is kept. */
export async function copySample(samples: Samples, path: string, home: vscode.Uri): Promise<void> {
  for (const [needed, { text }] of await samples.withLinked(path)) await writeIfMissing(vscode.Uri.joinPath(home, needed), text);
}

async function sampleItems(samples: Samples): Promise<SampleItem[]> {
  const items: SampleItem[] = [];
  for (const [folder, label] of GROUPS) {
    // The parts of a solution or a sandbox come along with it.
    const paths = samples.under(folder).filter((path) => folder === 'parts' || !isInPartsFolder(path));
    items.push({ label, kind: vscode.QuickPickItemKind.Separator });
    items.push(...(await Promise.all(paths.map((path) => itemFor(samples, path)))));
  }
  return items;
}

async function itemFor(samples: Samples, path: string): Promise<SampleItem> {
  const { title, description, solves } = await samples.summary(path);
  if (!solves) return { label: title, detail: description.split('\n', 1)[0], path };
  return { label: `${(await samples.summary(solves)).title}: solution`, description: stemOf(path).replace('-', ' '), path };
}
