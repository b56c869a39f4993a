import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { createMessageConnection } from 'vscode-languageserver/node';
import { fillClub, fillPack, realBoard, SCALES, writeBoard } from './inputs';
import { boardOf, CLI, elapsed, median, printColumns, scratch } from './measure';

const write = scratch();
const serve = (...words) => spawn(process.execPath, [CLI, ...words]);
const spread = (times) => `${Math.round(median(times))} (${Math.round(Math.max(...times))})`;

/** Takes the steps in turn, some rounds over, and gives the times of each by its name. */
async function timesOf(rounds, steps) {
  const times = Object.fromEntries(Object.keys(steps).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++)
    for (const [name, step] of Object.entries(steps)) times[name].push(await elapsed(() => step(round)));
  return times;
}

async function timeByScale(title, sizes, timesAt) {
  const columns = [];
  for (const scale of SCALES) columns.push(await timesAt(scale));
  printColumns(`${title}: median (worst) ms`, ['Request', ...sizes], columns, spread);
}

async function startDebugger(program) {
  const adapter = serve('dap');
  const client = new DebugClient('', '', 'hexpuzzle');
  client.connect(adapter.stdout, adapter.stdin);
  const ask = async (name, parameters) => (await client.send(name, { threadId: 1, ...parameters })).body;
  const until = (name) => Promise.all([once(client, 'stopped'), ask(name)]);
  await ask('initialize', { pathFormat: 'path' });
  await ask('launch', { program, stopOnEntry: true });
  await until('configurationDone');
  return { ask, until };
}

test('the debugger', () =>
  timeByScale('`hexpuzzle dap`', ['138 tiles, 1,000 cycles', '1,380 tiles, 10,000 cycles'], async (scale) => {
    const text = realBoard(scale, scale);
    const file = writeBoard(write, 'debugged', text);
    const { ask, until } = await startDebugger(file);
    const line = text.split('\n').findIndex((row) => row.includes('type: constant')) + 1;
    const stopWhen = (condition) => ask('setBreakpoints', { source: { path: file }, breakpoints: [{ line, condition }] });
    const times = await timesOf(5, {
      'Set a breakpoint': () => stopWhen(`cycle == 1 || cycle == ${900 * scale}`),
      'Continue through the test': () => until('continue').then(() => until('continue')),
      'Step Over': () => until('next'),
      'Step Into': () => until('stepIn'),
      'Step Out': () => until('stepOut'),
      'Step Back': () => until('stepBack'),
      Variables: async () => ask('variables', (await ask('scopes', {})).scopes[0]),
      'A watch': () => ask('evaluate', { expression: 'tile("does 3 divide?") + X[5]' }),
      'Reverse Continue through the test': () => stopWhen('cycle == 1').then(() => until('reverseContinue')),
      Restart: () => until('restart'),
    });
    await ask('disconnect');
    return times;
  }));

test('the debugger in a long run', () =>
  timeByScale('`hexpuzzle dap`, flat out', ['1,000 tiles', '10,000 tiles'], async (scale) => {
    const { ask, until } = await startDebugger(write('mesh.hexpuzzle', boardOf('mesh', 1000 * scale, 1e9)));
    const { Pause, 'Step Back': back } = await timesOf(40, {
      run: () => ask('continue').then(() => setTimeout(40)),
      Pause: () => until('pause'),
      'Step Back': () => until('stepBack'),
    });
    await ask('disconnect');
    return { Pause, 'Step Back': back };
  }));

async function startLanguageServer(root) {
  const server = serve('lsp', '--stdio');
  const connection = createMessageConnection(server.stdout, server.stdin);
  let diagnosed;
  connection.onNotification('textDocument/publishDiagnostics', () => diagnosed());
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: pathToFileURL(root).href, capabilities: {} });
  const diagnostics = (method, parameters) =>
    Promise.all([
      new Promise((resolve) => (diagnosed = resolve)),
      connection.sendNotification(`textDocument/${method}`, parameters),
    ]);

  async function open(file) {
    const text = fs.readFileSync(file, 'utf8');
    const textDocument = { uri: pathToFileURL(file).href };
    await diagnostics('didOpen', { textDocument: { ...textDocument, languageId: 'hexpuzzle', version: 0, text } });
    // A script's tests come later.
    await setTimeout(1000);
    const after = (words) => {
      const lines = text.slice(0, text.indexOf(words) + words.length).split('\n');
      return { line: lines.length - 1, character: lines.at(-1).length };
    };
    return {
      uri: textDocument.uri,
      type(round) {
        const contentChanges = [{ range: { start: after('title: '), end: after('title: ') }, text: 'x' }];
        return diagnostics('didChange', { textDocument: { ...textDocument, version: round + 1 }, contentChanges });
      },
      /** Gives a step, which asks about the place after some words, and wants an answer. */
      asking: (method, words, parameters) => async () => {
        const position = after(words);
        const range = { start: position, end: { line: position.line + 60, character: 0 } };
        const all = { textDocument, position, range, context: { diagnostics: [] }, options: {}, ...parameters };
        expect(await connection.sendRequest(`textDocument/${method}`, all), method).toBeTruthy();
      },
    };
  }
  return { open, connection, stop: () => server.kill() };
}

test('the language server on a board', () =>
  timeByScale('`hexpuzzle lsp`, after an edit', ['138 tiles', '1,380 tiles'], async (scale) => {
    const file = writeBoard(write, 'typed', realBoard(scale));
    const { open, stop } = await startLanguageServer(write('empty'));
    const { type, asking } = await open(file);
    const times = await timesOf(11, {
      Diagnostics: type,
      Completion: asking('completion', '5,-5: { type: '),
      Hover: asking('hover', '  4,-'),
      Definition: asking('definition', 'file: parts/'),
      Highlights: asking('documentHighlight', 'stream: '),
      'Quick fixes': asking('codeAction', 'tiles:\n'),
      'Rename a label': asking('rename', 'label: "d', { newName: 'third' }),
      Outline: asking('documentSymbol', ''),
      Folding: asking('foldingRange', ''),
      'Inlay hints': asking('inlayHint', 'tiles:\n'),
      Formatting: asking('formatting', ''),
    });
    stop();
    return times;
  }));

test('the language server in a repository', () =>
  timeByScale('`hexpuzzle lsp`', ['30 players, 100 puzzles', '300 players, 1,000 puzzles'], async (scale) => {
    const root = fillClub(write(`club-${scale}`), 30 * scale);
    const { open, connection, stop } = await startLanguageServer(root);
    const puzzle = await open(path.join(root, 'puzzles', '17-sort-pairs.hexpuzzle'));
    const pack = await open(fillPack(write(`pack-${scale}`), 100 * scale));
    const renamed = { files: [{ oldUri: puzzle.uri, newUri: puzzle.uri.replace('17-', '') }] };
    const times = await timesOf(3, {
      'References to a stream': puzzle.asking('references', 'inputs: { '),
      'Rename a stream': puzzle.asking('rename', 'inputs: { ', { newName: 'First' }),
      'Rename a puzzle': () => connection.sendRequest('workspace/willRenameFiles', renamed),
      "A pack's diagnostics": pack.type,
    });
    stop();
    return times;
  }));
