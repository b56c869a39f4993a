// Times the language server through its standard streams: `npm run build && node bench/language.mjs`.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { createMessageConnection } from 'vscode-languageserver/node';
import { ROOT } from '../scripts/run.mjs';

const SIZES = [50, 5000, 40_000];
const ROW = 200;

function boardOf(count) {
  const fields = (q) =>
    q === 0 ? 'in, out: [E], stream: A' : q === ROW - 1 ? 'out, in: [W], stream: X' : 'equal, in: [W], out: [E]';
  const lines = Array.from(
    { length: count },
    (_, index) => `  ${index % ROW},${Math.floor(index / ROW)}: { type: ${fields(index % ROW)} }\n`,
  );
  return `limits: { total: 100000 }\ntiles:\n  0,-1: { type: min, in: [SE] }\n${lines.join('')}`;
}

async function medianOf(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Number(times.sort((a, b) => a - b)[runs >> 1].toFixed(1));
}

const server = spawn(process.execPath, [path.join(ROOT, 'dist', 'cli.js'), 'lsp', '--stdio']);
const client = createMessageConnection(server.stdout, server.stdin);
const published = () => new Promise((resolve) => client.onNotification('textDocument/publishDiagnostics', resolve));
client.listen();
await client.sendRequest('initialize', { rootUri: null, capabilities: {} });

const table = {};
for (const count of SIZES) {
  const textDocument = { uri: `file:///${count}.hexpuzzle`, version: 1 };
  const tell = (method, params) => Promise.all([published(), client.sendNotification(`textDocument/${method}`, params)]);
  const ask = (method, line, character) => () => {
    const position = { line, character };
    return client.sendRequest(`textDocument/${method}`, {
      textDocument,
      position,
      range: { start: position, end: position },
      newName: 'B',
    });
  };
  const lineEnd = { line: 1, character: 99 };
  const jobs = {
    'keystroke to problems': () =>
      tell('didChange', { textDocument, contentChanges: [{ range: { start: lineEnd, end: lineEnd }, text: ' ' }] }),
    completion: ask('completion', 4, 16),
    hover: ask('hover', 4, 16),
    definition: ask('definition', 4, 27),
    'quick fixes': ask('codeAction', 2, 27),
    rename: ask('rename', 3, 37),
    outline: ask('documentSymbol', 0, 0),
    formatting: ask('formatting', 0, 0),
  };
  await tell('didOpen', { textDocument: { ...textDocument, languageId: 'hexpuzzle', text: boardOf(count) } });
  for (const [name, job] of Object.entries(jobs))
    (table[name] ??= {})[`${count} tiles, ms`] = await medianOf(count > 5000 ? 3 : 15, job);
}
console.table(table);
client.dispose();
server.kill();
