import * as vscode from 'vscode';
import { inSlices, inTurn } from '../../../base';
import {
  changedKeys,
  changesBetween,
  changeText,
  keysText,
  noteChangesBetween,
  scoreChangeText,
  verify,
  whyNotRunnable,
} from '../../../features';
import { flowOf } from '../../../model';
import type { Side } from '../../../protocol';
import { Library, type Loaded } from '../../../text';
import { tell } from '../workspace/file-command';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { gitApi } from './git';
import type { ReviewPanels } from './review-panel';
import type { Version } from './versions';

const exists = ({ uri }: Version): Thenable<boolean> =>
  vscode.workspace.openTextDocument(uri).then(
    () => true,
    () => false,
  );

/** `override` keeps the boards from standing in for the two texts. */
export async function showTextDiff(before: Version, after: Version): Promise<string | undefined> {
  for (const version of [before, after])
    if (!(await exists(version))) return `There is no text to compare: ${version.label} does not have the file.`;
  await vscode.commands.executeCommand('vscode.diff', before.uri, after.uri, `${before.label} ↔ ${after.label}`, {
    override: true,
  });
  return undefined;
}

function sideOf({ label }: Version, loaded: Loaded | undefined): Side {
  if (!loaded)
    return {
      label,
      shape: { holes: [] },
      tiles: [],
      partFlows: [],
      notes: [],
      unreadable: [],
      fault: 'This version does not have the file.',
    };
  return {
    label,
    shape: loaded.puzzle.shape,
    tiles: loaded.puzzle.board.tiles,
    partFlows: [...flowOf(loaded.puzzle.board).parts],
    notes: loaded.puzzle.board.notes,
    unreadable: loaded.unreadable,
    fault: whyNotRunnable(loaded),
  };
}

export function compare(panels: ReviewPanels, files: WorkspaceFiles, before: Version, after: Version): void {
  const versions = [before, after].map((version) => ({
    ...version,
    id: version.uri.toString(),
    library: new Library(files),
  }));
  let needed = new Set<string>();

  panels.show(`compare ${versions.map(({ id }) => id).join(' ')}`, {
    title: `${before.label} ↔ ${after.label}`,
    column: vscode.ViewColumn.Active,

    async produce(show, outdated) {
      const onWait = (): void => show({ kind: 'waiting' });
      const [old, now] = await Promise.all(versions.map(({ id, library }) => files.load(id, library, onWait)));
      needed = new Set([...versions.map(({ id }) => id), ...(old?.linked ?? []), ...(now?.linked ?? [])]);
      const sides = await inTurn(() => [sideOf(before, old), sideOf(after, now)] as const);
      const keys = old && now ? changedKeys(old, now) : [];
      const comparison = {
        kind: 'comparison',
        sides,
        changes: changesBetween(sides[0].tiles, sides[1].tiles).map((change) => ({ ...change, text: changeText(change) })),
        noteChanges: noteChangesBetween(sides[0].notes, sides[1].notes),
        otherChanges: keys.length > 0 ? keysText(keys) : undefined,
      } as const;
      show(comparison);
      const was = old && (await inTurn(() => inSlices(verify(old), outdated)));
      const is = now && (await inSlices(verify(now), outdated));
      show({ ...comparison, scores: scoreChangeText(was, is) });
    },

    watch(refresh) {
      const onEdit = files.onDidChange((id) => {
        if (needed.has(id)) refresh();
      });
      // A commit changes what HEAD is.
      const onCommit = gitApi()?.getRepository(after.uri)?.state.onDidChange(refresh);
      return onCommit ? vscode.Disposable.from(onEdit, onCommit) : onEdit;
    },

    handle: async () => tell(await showTextDiff(before, after)),
  });
}
