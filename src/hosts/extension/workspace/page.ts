import * as vscode from 'vscode';
import { pageHtml } from './page-html';

const bundles = new Map<string, string>();

export async function loadPage(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  bundle: string,
  hasWorker = false,
): Promise<void> {
  webview.options = { enableScripts: true, localResourceRoots: [] };
  const read = async (name: string): Promise<string> => {
    const uri = vscode.Uri.joinPath(extensionUri, 'dist', 'webview', name);
    const text = bundles.get(uri.path) ?? new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
    bundles.set(uri.path, text);
    return text;
  };
  webview.html = await pageHtml(bundle, hasWorker, read);
}
