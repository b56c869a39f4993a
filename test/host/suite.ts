// Runs inside VS Code's extension host, in the server build and on the desktop alike, and writes its files in the workspace folder.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';

const uriOf = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
const activeInput = () => vscode.window.tabGroups.activeTabGroup.activeTab?.input;
const codesIn = (uri) => vscode.languages.getDiagnostics(uri).map(({ code }) => code.value);

const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
const onDisk = async (name) => Buffer.from(await vscode.workspace.fs.readFile(uriOf(name))).toString();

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
    assert.equal(tabs().length, 2);
  },

  async 'a move rewrites the paths on disk, in closed and in open files, and so does moving back'() {
    await write('moves/puzzles/p.hexpuzzle', 'fixed:\n  0,0: { type: custom, file: ../part.hexpuzzle }\n');
    await write('moves/part.hexpuzzle', 'tiles:\n');
    const solution = (path) => `\uFEFFpuzzle: ${path}/p.hexpuzzle\r\n`;
    await write('moves/closed.hexpuzzle', solution('puzzles'));
    await openBoard('moves/open.hexpuzzle', solution('puzzles'));
    for (const [from, to, part] of [
      ['puzzles', 'old/set', '../../part'],
      ['old/set', 'puzzles', '../part'],
    ]) {
      const edit = new vscode.WorkspaceEdit();
      edit.renameFile(uriOf(`moves/${from}`), uriOf(`moves/${to}`));
      assert.ok(await vscode.workspace.applyEdit(edit));
      await eventually(async () => {
        for (const name of ['closed', 'open']) assert.equal(await onDisk(`moves/${name}.hexpuzzle`), solution(to));
        assert.ok((await onDisk(`moves/${to}/p.hexpuzzle`)).includes(`file: ${part}.hexpuzzle`));
        assert.deepEqual(
          tabs().map(({ isDirty }) => isDirty),
          [false],
        );
      });
    }
  },

  async 'Save All saves a board that was changed while its tab had never been shown'() {
    await openBoard('front.hexpuzzle', 'title: Front\n');
    const uri = await write('behind.hexpuzzle', 'title: Old\n');
    await vscode.commands.executeCommand('vscode.open', uri, { background: true, preview: false });
    await replaceText(uri, 'title: New\n');
    await eventually(() => assert.ok(tabs().some(({ isDirty }) => isDirty)));
    await vscode.commands.executeCommand('workbench.action.files.saveAll');
    assert.equal(await onDisk('behind.hexpuzzle'), 'title: New\n');
    await eventually(() => assert.ok(tabs().every(({ input }) => input.viewType === 'hexpuzzle.board')));
  },

  async 'opening a file over its own text, as Problems does, leads back to the text at the problem'() {
    const uri = await write('typo.hexpuzzle', 'title: Typo\ntiles:\n  0,0: { type: plos }\n');
    await vscode.window.showTextDocument(uri, { preview: false });
    await eventually(() => assert.deepEqual(codesIn(uri), ['unknown-type']));
    await vscode.commands.executeCommand('vscode.open', uri);
    await eventually(() => assert.deepEqual([tabs().length, vscode.window.activeTextEditor?.selection.start.line], [1, 2]));
  },
};

async function closeEditors() {
  for (let tries = 0; tries < 20 && tabs().length > 0; tries++) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}

/** Gives a line for each test, and then the totals. */
export async function runAll() {
  const lines = [];
  let failed = 0;
  for (const [name, test] of Object.entries(TESTS)) {
    try {
      await test();
      lines.push(`ok - ${name}`);
    } catch (error) {
      failed++;
      lines.push(`not ok - ${name}\n${error.stack}`);
    }
    await closeEditors();
  }
  return [...lines, `${lines.length - failed} passed, ${failed} failed`];
}

/** What `@vscode/test-electron` calls. */
export async function run() {
  const report = (await runAll()).join('\n');
  console.log(report);
  assert.match(report, / 0 failed$/);
}
