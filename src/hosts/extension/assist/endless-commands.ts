import * as vscode from 'vscode';
import { capitalised, counted } from '../../../base';
import {
  FIELD_NAMES,
  FIELDS,
  freshGame,
  gameIdIn,
  gameIdText,
  parseGameId,
  PRESETS,
  whyNotPossible,
  type GameId,
  type Parameters,
} from '../../../features';
import { planIntent, type Loaded } from '../../../text';
import type { BoardDocument } from '../board/board-document';
import { withoutLinks } from '../workspace/file-command';

const NOTE_MILLISECONDS = 4000;
const LAST_CUSTOM = 'endless.custom';

type Play = (id: GameId) => Promise<void>;

const summaryOf = ({ operations, inputs, radius, memory }: Parameters): string =>
  `${counted(operations, 'operation')}, ${counted(inputs, 'input')}, radius ${radius}${memory ? ', with memory' : ''}`;

export async function newRandomPuzzle(context: vscode.ExtensionContext, play: Play): Promise<void> {
  const presets = Object.entries(PRESETS).map(([name, parameters]) => ({
    label: capitalised(name),
    description: summaryOf(parameters),
    start: () => play(freshGame(parameters)),
  }));
  const others = [
    { label: 'Custom…', description: 'Set each parameter', start: () => customPuzzle(context, play) },
    { label: 'Specific…', description: 'Enter a game ID', start: () => specificPuzzle(play) },
  ];
  await (await vscode.window.showQuickPick([...presets, ...others], { title: 'New Random Puzzle' }))?.start();
}

/** A list of the fields, each of which opens its choices. */
async function customPuzzle(context: vscode.ExtensionContext, play: Play): Promise<void> {
  let parameters = context.globalState.get<Parameters>(LAST_CUSTOM, PRESETS.medium);
  const shown = (name: keyof Parameters, value: number): string => (name === 'memory' ? (value ? 'Yes' : 'No') : String(value));
  for (;;) {
    const refusal = whyNotPossible(parameters);
    const first = { label: refusal ? `$(warning) ${refusal}` : '$(play) Start', name: undefined };
    const fields = FIELD_NAMES.map((name) => ({ label: FIELDS[name].title, description: shown(name, parameters[name]), name }));
    const choice = await vscode.window.showQuickPick([first, ...fields], {
      title: 'Custom Random Puzzle',
      placeHolder: 'Choose a parameter to change',
    });
    if (!choice) return;
    const { name } = choice;
    if (!name && !refusal) break;
    if (!name) continue;
    const { title, least, most } = FIELDS[name];
    const step = name === 'holes' ? 10 : 1;
    const values = Array.from({ length: (most - least) / step + 1 }, (_, index) => least + index * step);
    const picked = await vscode.window.showQuickPick(
      values.map((value) => ({ label: shown(name, value), value })),
      { title },
    );
    if (picked) parameters = { ...parameters, [name]: picked.value };
  }
  await context.globalState.update(LAST_CUSTOM, parameters);
  await play(freshGame(parameters));
}

export async function specificPuzzle(play: Play): Promise<void> {
  const typed = await vscode.window.showInputBox({
    title: 'Specific Random Puzzle',
    prompt: 'A game ID, such as medium#42',
    // The ID may have to be fetched from another window.
    ignoreFocusOut: true,
    validateInput(text) {
      const id = parseGameId(text);
      return 'refusal' in id ? withoutLinks(id.refusal) : undefined;
    },
  });
  const id = typed === undefined ? undefined : parseGameId(typed);
  if (id && 'seed' in id) await play(id);
}

export async function copyGameId({ rules }: Loaded): Promise<string | undefined> {
  const id = gameIdIn(rules.file.statement.title);
  if (!id) return 'Only a random puzzle has a game ID.';
  await vscode.env.clipboard.writeText(gameIdText(id));
  vscode.window.setStatusBarMessage(`Copied ${gameIdText(id)}`, NOTE_MILLISECONDS);
  return undefined;
}

/** Takes the player's tiles off the board, in one step that can be undone. */
export function restart(board: BoardDocument): Promise<string | undefined> {
  const clear = (loaded: Loaded) => {
    const cells = [...loaded.puzzle.board.tiles, ...loaded.unreadable].filter(({ fixed }) => !fixed);
    return cells.length > 0
      ? planIntent(loaded, { kind: 'remove', cells })
      : { refusal: 'The board has none of your tiles on it.' };
  };
  return new Promise((resolve) => board.enqueue(async () => resolve(await board.edit(clear))));
}
