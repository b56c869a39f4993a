// Runs inside VS Code's extension host, in the server build and on the desktop alike, on an empty workspace folder.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

const uriOf = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
const activeInput = () => vscode.window.tabGroups.activeTabGroup.activeTab?.input;
const codesIn = (uri) => vscode.languages.getDiagnostics(uri).map(({ code }) => code.value);

async function write(name, text) {
  await vscode.workspace.fs.writeFile(uriOf(name), new TextEncoder().encode(text));
  return uriOf(name);
}

async function eventually(check) {
  for (let tries = 0; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 300) throw error;
      await setTimeout(100);
    }
  }
}

async function openBoard(name, text) {
  const uri = await write(name, text);
  await vscode.commands.executeCommand('vscode.open', uri);
  await eventually(() => assert.equal(activeInput()?.viewType, 'hexpuzzle.board'));
  return uri;
}

async function replaceText(uri, text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(uri, new vscode.Range(0, 0, (await vscode.workspace.openTextDocument(uri)).lineCount, 0), text);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

const TESTS = {
  async 'every command in the manifest is registered'() {
    const extension = vscode.extensions.getExtension('hexpuzzle.hexpuzzle');
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      extension.packageJSON.contributes.commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  },

  async 'a file opens as a board, and its limits are checked with no text editor open'() {
    const uri = await openBoard(
      'limits.hexpuzzle',
      'limits: { tiles: { plus: 1 }, ports: { in: 1 } }\ntiles:\n  0,0: { type: plus, in: [E, W] }\n  1,0: { type: plus }\n',
    );
    await eventually(() => assert.deepEqual(codesIn(uri), ['port-limit', 'tile-limit']));
    const { range } = vscode.languages.getDiagnostics(uri)[1];
    assert.deepEqual([range.start.line, range.start.character, range.end.character], [3, 15, 19]);
    assert.equal(vscode.window.visibleTextEditors.filter(({ document }) => document.languageId === 'hexpuzzle').length, 0);
    await replaceText(uri, 'tiles:\n');
    await eventually(() => assert.deepEqual(codesIn(uri), []));
  },

  async 'a solution is checked again when its puzzle appears, changes unsaved, or goes'() {
    const solution = await openBoard('solution.hexpuzzle', 'puzzle: puzzle.hexpuzzle\ntiles:\n  0,0: { type: plus, speed: 2 }\n');
    await eventually(() => assert.deepEqual(codesIn(solution), ['missing-file']));
    const puzzle = await write('puzzle.hexpuzzle', 'limits: { speed: 1 }\n');
    await eventually(() => assert.deepEqual(codesIn(solution), ['speed-limit']));
    await replaceText(puzzle, 'limits: { total: 0 }\n');
    await eventually(() => assert.deepEqual(codesIn(solution), ['tile-limit']));
    await (await vscode.workspace.openTextDocument(puzzle)).save();
    await vscode.workspace.fs.delete(puzzle);
    await eventually(() => assert.deepEqual(codesIn(solution), ['missing-file']));
  },

  async 'Open as Text and Open as Board go back and forth'() {
    const uri = await openBoard('both.hexpuzzle', 'title: Both\n');
    await vscode.commands.executeCommand('hexpuzzle.openAsText');
    await eventually(() => assert.equal(vscode.window.activeTextEditor?.document.uri.toString(), uri.toString()));
    await vscode.commands.executeCommand('hexpuzzle.openAsBoard');
    await eventually(() => assert.equal(activeInput()?.viewType, 'hexpuzzle.board'));
    assert.equal(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).length, 2);
  },

  async 'New Puzzle opens an unsaved board that the language server checks'() {
    await vscode.commands.executeCommand('hexpuzzle.newPuzzle');
    await eventually(() => assert.equal(activeInput()?.viewType, 'hexpuzzle.board'));
    const { uri } = activeInput();
    const document = await vscode.workspace.openTextDocument(uri);
    assert.ok(document.isUntitled);
    await replaceText(uri, `${document.getText()}  9,9: { type: plus }\n`);
    await eventually(() => assert.deepEqual(codesIn(uri), ['off-board']));
  },
};

async function closeEditors() {
  for (let tries = 0; tries < 20 && vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0); tries++) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}

export async function run() {
  let failed = 0;
  for (const [name, test] of Object.entries(TESTS)) {
    try {
      await test();
      console.log(`host: ok - ${name}`);
    } catch (error) {
      failed++;
      console.log(`host: not ok - ${name}\n${error.stack}`);
    }
    await closeEditors();
  }
  console.log(`host: ${Object.keys(TESTS).length - failed} passed, ${failed} failed`);
  if (failed > 0) throw new Error('The in-host suite failed.');
}
