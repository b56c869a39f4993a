import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test, vi } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { ROOT } from '../scripts/run.mjs';
import { edited, PUZZLE, solution } from './support/language';
import { removeFolder, temporaryFolder } from './support/system';

const CLI = path.join(ROOT, 'dist', 'cli.js');
// Editors differ in whether they escape these characters in a URI.
const folder = temporaryFolder('hexpuzzle (a+b) ');
afterAll(() => removeFolder(folder));

const fileOf = (name) => path.join(folder, `${name}.hexpuzzle`);
function write(name, content) {
  fs.mkdirSync(path.dirname(fileOf(name)), { recursive: true });
  fs.writeFileSync(fileOf(name), content);
}
const hexpuzzle = (...words) => spawnSync(process.execPath, [CLI, ...words], { cwd: folder, encoding: 'utf8' });

test('fmt rewrites what it safely can, and --check only tells', () => {
  const latin = Buffer.from('Title:   café\n', 'latin1');
  write('messy', '\uFEFFtiles:\r\n    (0, 0): {Type: "+", in: 5} # why\r\n');
  write('broken', 'tiles:\n    0,0: {type: pluss}');
  write('latin', latin);
  expect(hexpuzzle('fmt', '--check', 'messy.hexpuzzle')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('1 of 1 file would'),
  });

  const { status, stdout } = hexpuzzle('fmt', 'broken.hexpuzzle', 'latin.hexpuzzle', 'gone.hexpuzzle', 'messy.hexpuzzle');
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /broken.hexpuzzle:2:17: error: Unknown tile type[^]*not UTF-8[^]*does not exist[^]*messy.hexpuzzle: formatted/,
  );
  expect(fs.readFileSync(fileOf('messy'), 'utf8')).toBe('\uFEFFtiles:\r\n  0,0: { type: plus, in: [W] } # why\r\n');
  expect(fs.readFileSync(fileOf('latin'))).toEqual(latin);
  expect(hexpuzzle('fmt', '--check', 'messy.hexpuzzle').status).toBe(0);
});

test('lsp serves another editor, with the problems that check prints', async () => {
  const text = solution('0,0: { type: plus, in: [W, NW], out: [E], speed: 3 }', '0,-1: {type: equal, in: [SW], out: [SE]}');
  write('puzzles/sum', PUZZLE.replace('out: [E]', 'out: [NE, E]').replace('speed: 2', 'speed: 2 # at most'));
  write('mine', text.replace('speed: 3', 'speed: 1'));
  write('fast', text);
  const uriOf = (name) => pathToFileURL(fileOf(name)).href;

  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio']);
  const exit = once(server, 'exit');
  const client = createMessageConnection(server.stdout, server.stdin);
  const published = new Map();
  client.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => published.set(uri, diagnostics));
  client.listen();
  const open = (name, content = fs.readFileSync(fileOf(name), 'utf8')) =>
    client.sendNotification('textDocument/didOpen', {
      textDocument: { uri: uriOf(name), languageId: 'hexpuzzle', version: 1, text: content },
    });
  const ask = (method, params) =>
    client.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf('mine') }, ...params });
  const shows = (name, codes) =>
    vi.waitFor(() => expect(published.get(uriOf(name))?.map(({ code }) => code)).toEqual(codes), {
      timeout: 30_000,
      interval: 5,
    });

  try {
    const { capabilities } = await client.sendRequest('initialize', { rootUri: pathToFileURL(folder).href, capabilities: {} });
    expect(capabilities.codeLensProvider).toBeUndefined();
    await Promise.all([client.sendNotification('initialized', {}), open('mine'), open('fast')]);
    await Promise.all([shows('mine', ['timing-skew']), shows('fast', ['speed-limit'])]);
    const printed = JSON.parse(hexpuzzle('check', '--json', 'mine.hexpuzzle', 'fast.hexpuzzle').stdout).diagnostics;
    expect(printed).toMatchObject(
      ['mine', 'fast']
        .flatMap((name) => published.get(uriOf(name)))
        .map(({ range: { start }, code, message }) => ({ line: start.line + 1, column: start.character + 1, code, message })),
    );
    expect([printed[0].severity, printed[1].related.line]).toEqual(['hint', 6]);

    const formatted = edited(fs.readFileSync(fileOf('mine'), 'utf8'), await ask('formatting', { options: {} }));
    expect(formatted).toBe(solution('0,-1: { type: equal, in: [SW], out: [SE] }', '0,0: { type: plus, in: [W, NW], out: [E] }'));
    const paths = await ask('completion', { position: { line: 0, character: 16 } });
    expect(paths.map(({ label }) => label)).toEqual(['puzzles/sum.hexpuzzle']);
    await expect(ask('prepareRename', { position: { line: 0, character: 0 } })).rejects.toThrow('Only a stream');
    const files = [{ oldUri: uriOf('puzzles/sum'), newUri: uriOf('sum') }];
    expect(Object.keys((await client.sendRequest('workspace/willRenameFiles', { files })).changes)).toHaveLength(2);

    await open('puzzles/sum', fs.readFileSync(fileOf('puzzles/sum'), 'utf8').replace('speed: 2', 'speed: 3'));
    await shows('fast', []);
    await client.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf('puzzles/sum') } });
    await shows('fast', ['speed-limit']);
    fs.rmSync(path.join(folder, 'puzzles'), { recursive: true });
    const changes = [{ uri: pathToFileURL(path.join(folder, 'puzzles')).href, type: 3 }];
    await client.sendNotification('workspace/didChangeWatchedFiles', { changes });
    await shows('fast', ['missing-file']);

    fs.writeFileSync(fileOf('accented'), 'title: Café', 'latin1');
    await open('accented', 'title: Café');
    await shows('accented', ['syntax']);
    write('accented', 'title: Café');
    await client.sendNotification('textDocument/didSave', { textDocument: { uri: uriOf('accented') } });
    await shows('accented', []);

    await client.sendRequest('shutdown');
    await client.sendNotification('exit');
    expect(await exit).toEqual([0, null]);
  } finally {
    client.dispose();
    server.kill();
  }
});
