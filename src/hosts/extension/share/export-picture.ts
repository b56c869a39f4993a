import * as vscode from 'vscode';
import { grouped, inSlices } from '../../../base';
import { picture, whyNotRunnable } from '../../../features';
import type { Palette } from '../../../scene';
import type { OpenBoards } from '../board/open-boards';
import { askWhereToSave } from '../workspace/save-beside';

export function paletteOfTheme(): Palette {
  const { Dark, HighContrast } = vscode.ColorThemeKind;
  return [Dark, HighContrast].includes(vscode.window.activeColorTheme.kind) ? 'dark' : 'light';
}

/** Draws the board with the test, the seed and the cycle that the player has before them. */
export async function exportPicture(boards: OpenBoards, uri: vscode.Uri): Promise<string | undefined> {
  const board = await boards.show(uri);
  if (!board) return 'The file cannot be opened.';
  const { loaded } = await board.settled();
  if (!loaded.runnable) return whyNotRunnable(loaded);
  const { test, seed, playthrough } = board.session;
  const now = playthrough?.head.cycle ?? 0;
  const choice = await vscode.window.showQuickPick(
    [
      { label: 'Still', description: now > 0 ? `The values of cycle ${grouped(now)}` : 'The board alone', cycle: now },
      { label: 'Animated', description: 'Each cycle of the chosen test in turn', animated: true },
    ],
    { title: 'Export as SVG' },
  );
  if (!choice) return undefined;

  const drawn = await inSlices(picture(loaded.puzzle, { ...choice, palette: paletteOfTheme(), test, seed }));
  if (!drawn || 'refusal' in drawn) return drawn?.refusal;
  const target = await askWhereToSave(uri, 'SVG', 'svg');
  if (target) await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(drawn.svg));
  return undefined;
}
