import { dequal } from 'dequal';
import * as vscode from 'vscode';
import { whenGitIsOn, type GitApi } from './git';

const ASSOCIATIONS = 'workbench.editorAssociations';
/** The patterns that this window has added to the setting. */
const ADDED = 'conflicts.associations';

/** A pattern has no way to escape its special characters. */
const patternFor = ({ path }: vscode.Uri): string => `**${path.replace(/[[\]{}*,]/g, '?')}`;

async function associate(git: GitApi, memory: vscode.Memento): Promise<void> {
  const conflicts = git.repositories.flatMap(({ state }) => state.mergeChanges.map(({ uri }) => uri));
  const wanted = conflicts.filter(({ path }) => /\.(hex|grid)puzzle$/i.test(path)).map(patternFor);
  const added = memory.get<string[]>(ADDED, []);
  if (dequal(wanted, added)) return;

  const settings = vscode.workspace.getConfiguration();
  const own = Object.entries(settings.inspect<Record<string, string>>(ASSOCIATIONS)?.globalValue ?? {});
  const entries = own.filter(([pattern]) => !added.includes(pattern));
  for (const pattern of wanted) entries.push([pattern, 'default']);
  await settings.update(ASSOCIATIONS, entries.length > 0 ? Object.fromEntries(entries) : undefined, true);
  await memory.update(ADDED, wanted);
}

/**
 * VS Code opens its merge editor only on a file whose default editor is the text, and only a setting can make it so.
 * Each file is in that setting for as long as git lists it as in conflict.
 */
export function openConflictsAsText(memory: vscode.Memento): vscode.Disposable {
  const subscriptions: vscode.Disposable[] = [];
  let updating = Promise.resolve();
  async function watch(): Promise<void> {
    const git = await whenGitIsOn();
    const update = (): void => {
      updating = updating.then(() => associate(git, memory)).catch(console.error);
    };
    subscriptions.push(
      ...git.repositories.map(({ state }) => state.onDidChange(update)),
      git.onDidOpenRepository(({ state }) => subscriptions.push(state.onDidChange(update))),
    );
    if (git.repositories.length > 0) update();
  }
  watch().catch(console.error);
  return new vscode.Disposable(() => {
    vscode.Disposable.from(...subscriptions).dispose();
  });
}
