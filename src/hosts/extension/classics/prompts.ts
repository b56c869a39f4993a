import * as vscode from 'vscode';
import { CLASSICS, gameErrorOf, gameNamed, puzzle15Launch, typedLaunch, type Launch } from '../../../classics';

/** VS Code would make a link out of `[text](target)` in a message, which may quote a pasted ID. */
const withoutLinks = (message: string | undefined): string | undefined => message?.replaceAll('](', '] (');

export async function askForGame(): Promise<string | undefined> {
  const puzzle15 = { name: 'puzzle15', title: 'puzzle15...', summary: 'Fifteen with other keys, faces and ways to move.' };
  const items = [...CLASSICS, puzzle15].map(({ name, title, summary }) => ({ name, label: title, description: summary }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Choose a classic puzzle' }))?.name;
}

export async function askForId(launch: Launch, params: string, seed?: string): Promise<Launch | undefined> {
  const typed = await vscode.window.showInputBox({
    title: 'Specific Game',
    value: launch.id,
    prompt: withoutLinks(`A game ID, a link, parameters, or #seed.${seed ? ` This puzzle is also ${params}#${seed}` : ''}`),
    ignoreFocusOut: true,
    validateInput: (text) => withoutLinks(gameErrorOf(() => typedLaunch(launch, params, text))),
  });
  return typed === undefined ? undefined : typedLaunch(launch, params, typed);
}

export async function askForPuzzle15(value: string): Promise<Launch | undefined> {
  const typed = await vscode.window.showInputBox({
    title: 'puzzle15',
    value,
    placeHolder: '6x3 selecttile arrowkeys alphafaces',
    prompt: 'A size, a move method, a cursor method and a face method, all optional. Type ? for the keywords.',
    ignoreFocusOut: true,
    validateInput: (line) => withoutLinks(gameErrorOf(() => puzzle15Launch(line))),
  });
  return typed === undefined ? undefined : puzzle15Launch(typed);
}

export async function askForFile(game: string): Promise<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, `${gameNamed(game).name}.gridpuzzle`);
  return vscode.window.showSaveDialog({ title: 'Save Game', defaultUri, filters: { 'Saved game': ['gridpuzzle'] } });
}
