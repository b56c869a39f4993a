import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { test } from '@playwright/test';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { createMessageConnection } from 'vscode-languageserver/node';
import { ROOT } from '../scripts/run.mjs';
import { boardOf, CLI, elapsed, median, printColumns, printTable, puzzleOf, scratch } from './measure';

const write = scratch();
const serve = (...words) => spawn(process.execPath, ['--require', path.join(ROOT, 'bench', 'peak-memory.cjs'), CLI, ...words]);

test('the debugger', async () => {
  const rows = [];
  for (const [tiles, cycles] of [
    [1000, 1e7],
    [10_000, 1e6],
  ]) {
    const [adapter, client] = [serve('dap'), new DebugClient('', '', 'hexpuzzle')];
    client.connect(adapter.stdout, adapter.stdin);
    const ask = async (name, parameters) => (await client.send(name, { threadId: 1, ...parameters })).body;
    const until = (name) => elapsed(() => Promise.all([once(client, 'stopped'), ask(name)]));
    await ask('initialize', {});
    await ask('launch', { program: write('board.hexpuzzle', boardOf('mesh', tiles, 1e9)), stopOnEntry: true });
    await until('configurationDone');

    const [pauses, backs, variables] = [[], [], []];
    while (Number((await ask('evaluate', { expression: 'cycle' })).result) < cycles) {
      await ask('continue');
      await setTimeout(40);
      pauses.push(await until('pause'));
      // Like any seek, this replays from a checkpoint.
      backs.push(await until('stepBack'));
      variables.push(
        await elapsed(async () => ask('variables', { ...(await ask('scopes', {})).scopes[0], start: 0, count: 100 })),
      );
    }
    const [[peak]] = await Promise.all([once(adapter.stderr, 'data'), ask('disconnect')]);
    const spread = (times) => `${Math.round(median(times))} (${Math.round(Math.max(...times))})`;
    rows.push([tiles, cycles, spread(pauses), spread(backs), spread(variables), Number(/\d+/.exec(peak)) / 1024]);
  }
  printTable('`hexpuzzle dap`: median (worst) ms', ['Tiles', 'Cycles', 'Pause', 'Step Back', 'Variables', 'Peak MB'], rows);
});

test('the language server', async () => {
  const columns = [];
  for (const tiles of [200, 2000]) {
    const server = serve('lsp', '--stdio');
    const connection = createMessageConnection(server.stdout, server.stdin);
    let diagnosed;
    connection.onNotification('textDocument/publishDiagnostics', () => diagnosed());
    connection.listen();
    const diagnostics = (method, parameters) =>
      elapsed(() =>
        Promise.all([
          new Promise((resolve) => (diagnosed = resolve)),
          connection.sendNotification(`textDocument/${method}`, parameters),
        ]),
      );
    const text = puzzleOf(tiles);
    const textDocument = { uri: pathToFileURL(write('board.hexpuzzle', text)).href };
    await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
    await diagnostics('didOpen', { textDocument: { ...textDocument, languageId: 'hexpuzzle', version: 0, text } });

    const line = text.split('\n').findIndex((row) => row.includes('stream: A'));
    const at = (character) => ({ textDocument, position: { line, character } });
    const range = { start: { line: 0, character: 0 }, end: { line: 60, character: 0 } };
    const requests = {
      completion: at(17),
      hover: at(3),
      definition: at(26),
      codeAction: { textDocument, range: { start: at(3).position, end: at(3).position }, context: { diagnostics: [] } },
      rename: { ...at(38), newName: 'B' },
      documentSymbol: { textDocument },
      foldingRange: { textDocument },
      inlayHint: { textDocument, range },
      formatting: { textDocument, options: { tabSize: 2, insertSpaces: true } },
    };
    const times = { diagnostics: [], ...Object.fromEntries(Object.keys(requests).map((name) => [name, []])) };
    for (let version = 1; version <= 15; version++) {
      const inTitle = { line: 1, character: 8 };
      const contentChanges = [{ range: { start: inTitle, end: inTitle }, text: 'x' }];
      times.diagnostics.push(await diagnostics('didChange', { textDocument: { ...textDocument, version }, contentChanges }));
      for (const [name, parameters] of Object.entries(requests))
        times[name].push(await elapsed(() => connection.sendRequest(`textDocument/${name}`, parameters)));
    }
    server.kill();
    columns.push(times);
  }
  printColumns('`hexpuzzle lsp`: median ms after an edit', ['Request', '200 tiles', '2,000 tiles'], columns, median);
});
