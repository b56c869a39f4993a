import { dequal } from 'dequal';
import * as vscode from 'vscode';
import { hasOurEditor } from '../workspace/switch-editor';
import { whenGitIsOn, type GitApi } from './git';

const ASSOCIATIONS = 'workbench.editorAssociations';
/** The patterns that this window has added to the setting. */
const ADDED = 'conflicts.associations';
const MAY_REWRITE = 'conflicts.mayRewriteAssociations';

/** A pattern has no way to escape its special characters. */
const patternFor = ({ path }: vscode.Uri): string => `**${path.replace(/[[\]{}*,]/g, '?')}`;

/** VS Code writes a setting anew as a whole, without any comments in it. So one that the player has written needs their leave. */
async function mayRewrite({ globalState }: vscode.ExtensionContext): Promise<boolean> {
  const known = globalState.get<boolean>(MAY_REWRITE);
  if (known !== undefined) return known;
  const answer = await vscode.window.showInformationMessage(
    `The merge editor opens on a puzzle file only while that file is in your ${ASSOCIATIONS} setting. Add files there while they are in conflict? Your entries stay, but comments among them do not.`,
    'Always',
    'Never',
  );
  if (answer) await globalState.update(MAY_REWRITE, answer === 'Always');
  return answer === 'Always';
}

const associations = (): Record<string, string> | undefined =>
  vscode.workspace.getConfiguration().inspect<Record<string, string>>(ASSOCIATIONS)?.globalValue;

function patternsWanted(git: GitApi): string[] {
  const conflicts = git.repositories.flatMap(({ state }) => state.mergeChanges.map(({ uri }) => uri));
  return conflicts.filter(hasOurEditor).map(patternFor);
}

async function associate(wanted: readonly string[], context: vscode.ExtensionContext): Promise<void> {
  const added = context.workspaceState.get<string[]>(ADDED, []);
  if (dequal(wanted, added)) return;
  if (added.length === 0 && associations() && !(await mayRewrite(context))) return;

  const entries = Object.entries(associations() ?? {}).filter(([pattern]) => !added.includes(pattern));
  for (const pattern of wanted) entries.push([pattern, 'default']);
  await vscode.workspace
    .getConfiguration()
    .update(ASSOCIATIONS, entries.length > 0 ? Object.fromEntries(entries) : undefined, true);
  await context.workspaceState.update(ADDED, wanted);
}

/**
 * VS Code opens its merge editor only on a file whose default editor is the text, and only a setting can make it so.
 * Each file is in that setting for as long as git lists it as in conflict.
 */
export function openConflictsAsText(context: vscode.ExtensionContext): vscode.Disposable {
  const subscriptions: vscode.Disposable[] = [];
  let updating = Promise.resolve();
  let lastWanted: readonly string[] | undefined;
  async function watch(): Promise<void> {
    const git = await whenGitIsOn();
    const update = (): void => {
      const wanted = patternsWanted(git);
      if (dequal(wanted, lastWanted)) return;
      lastWanted = wanted;
      updating = updating.then(() => associate(wanted, context)).catch(console.error);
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
