import * as vscode from 'vscode';
import { CLASSIC_ACTION_NAMES, GAME_PANEL, SAVED_GAME_EDITOR } from '../../../classics';
import type { ClassicHost } from './classic-host';

/** The games are in a bundle of their own, which is loaded on first use. */
export function registerClassics({ extensionUri }: vscode.ExtensionContext): vscode.Disposable {
  let loading: Promise<ClassicHost> | undefined;
  const host = (): Promise<ClassicHost> =>
    (loading ??= import('./classic-host.js').then(({ ClassicHost }) => new ClassicHost(extensionUri)));
  const text = (argument: unknown): string | undefined => (typeof argument === 'string' ? argument : undefined);
  const { registerCommand } = vscode.commands;
  return vscode.Disposable.from(
    registerCommand('hexpuzzle.playClassic', async (game, id) => (await host()).play(text(game), text(id))),
    registerCommand('hexpuzzle.puzzle15', async (line) => (await host()).playPuzzle15(text(line))),
    ...CLASSIC_ACTION_NAMES.map((action) =>
      registerCommand(`hexpuzzle.classic.${action}`, async () => (await host()).perform(action)),
    ),
    vscode.window.registerUriHandler({ handleUri: async (uri) => (await host()).follow(uri) }),
    vscode.window.registerWebviewPanelSerializer(GAME_PANEL, {
      deserializeWebviewPanel: async (panel, state) => (await host()).restore(panel, state),
    }),
    vscode.window.registerCustomEditorProvider(
      SAVED_GAME_EDITOR,
      {
        resolveCustomTextEditor: async (document, panel) => (await host()).resume(document, panel),
      } satisfies vscode.CustomTextEditorProvider,
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
  );
}
