import * as vscode from 'vscode';

const COMMANDS = { nextPuzzle: 'hexpuzzle.nextPuzzle', anotherDesign: 'hexpuzzle.startAnotherSolution' };

/** Saves a board that has won, and opens the next one. */
export async function goOn(document: vscode.TextDocument, to: keyof typeof COMMANDS): Promise<string | undefined> {
  if (document.isDirty && !(await document.save())) return 'The board could not be saved, so it stays in front.';
  await vscode.commands.executeCommand(COMMANDS[to], document.uri);
  return undefined;
}
