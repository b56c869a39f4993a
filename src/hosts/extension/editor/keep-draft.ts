import * as vscode from 'vscode';
import type { Edit } from '../../../model';
import type { OpenBoards } from '../board/open-boards';
import { exists } from '../workspace/folders';
import { tabsShowing } from '../workspace/switch-editor';

/**
 * A tab was closed while a field held typed text, which VS Code cannot know of. The board comes back, takes the text,
 * and is closed again, so that VS Code asks about saving it.
 */
export async function keepDraft(boards: OpenBoards, uri: vscode.Uri, draft: Edit): Promise<void> {
  const stillOpen = boards.find(uri);
  if (!stillOpen && !(await exists(uri))) return;
  const board = stillOpen ?? (await boards.show(uri));
  board?.enqueue(async () => {
    await board.apply(draft);
    // Not awaited, since the queue must not wait for the answer.
    if (!stillOpen) void vscode.window.tabGroups.close(tabsShowing(uri, vscode.TabInputCustom));
  });
}
