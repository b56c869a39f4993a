import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { ROOT } from '../scripts/run.mjs';
import { VsCodeWindow } from '../test/e2e/window';
import { boardOf, median, printTable, puzzleOf } from './measure';

/** Runs in every frame before its scripts, and notes when the page draws and how long its script takes. */
function instrument() {
  const notes = (window.bench = { frames: new Map(), updates: [], keys: [] });
  const { requestAnimationFrame: request } = window;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      notes.frames.set(time, (notes.frames.get(time) ?? 0) + performance.now() - start);
    });
  // An event's time takes in the microtasks that it starts, in which the panels render.
  const [{ addEventListener }, noted] = [EventTarget.prototype, new WeakMap()];
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const list = { message: notes.updates, keydown: notes.keys }[type];
    function timed(event) {
      const [start, { board, frame }] = [performance.now(), event.data ?? {}];
      if (!noted.has(event))
        list.push(noted.set(event, { at: Date.now(), script: 0, board: !!board, standing: frame?.standing?.kind }).get(event));
      listener.call(this, event);
      queueMicrotask(() => queueMicrotask(() => (noted.get(event).script += performance.now() - start)));
    }
    const wraps = list && typeof listener === 'function' && /board\.js/.test(new Error().stack);
    return addEventListener.call(this, type, wraps ? timed : listener, options);
  };
  const { write } = Document.prototype;
  Document.prototype.write = function (html) {
    notes.written = performance.now();
    write.call(this, html);
  };
  const { stroke, fill } = CanvasRenderingContext2D.prototype;
  for (const [name, original] of Object.entries({ stroke, fill })) {
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      if (this.canvas.classList?.contains('board-layer')) notes.firstPaint ??= performance.now();
      return original.apply(this, values);
    };
  }
}

test('the editor in VS Code', async ({ browser }) => {
  const vscode = await VsCodeWindow.start(browser);
  const { page, server } = vscode;
  const log = path.join(vscode.home, 'probe.log');
  const probed = (wanted, since = 0) =>
    (fs.existsSync(log) ? fs.readFileSync(log, 'utf8').split('\n') : [])
      .map((line) => line.split(' '))
      .flatMap(([kind, at, value]) => (kind === wanted && at >= since ? { at: Number(at), value: Number(value) } : []));
  const longestBlock = (since) => Math.max(0, ...probed('block', since).map(({ value }) => value));
  try {
    await page.addInitScript(instrument);
    await page.goto(
      server.addressOf(vscode.folder, [['extensionDevelopmentPath', server.remoteUri(path.join(ROOT, 'bench', 'probe'))]]),
    );
    await expect.poll(() => probed('activation')).toHaveLength(1);
    await vscode.open('first.hexpuzzle', puzzleOf(50));
    await vscode.closeEditors();

    const columns = [];
    for (const tiles of [200, 2000, 10_000]) {
      let board = await vscode.open(`edit-${tiles}.hexpuzzle`, puzzleOf(tiles));
      const inPage = (work) => board.canvas.evaluate(work);
      const clear = () => inPage(() => void [bench.frames.clear(), bench.updates.splice(0), bench.keys.splice(0)]);
      const taken = () => inPage(() => ({ ...bench, frames: [...bench.frames.values()] }));
      const opening = await inPage(() => bench.firstPaint - bench.written);
      await board.canvas.focus();
      await setTimeout(4000);

      const edits = [];
      for (let round = 0; round < 11; round++) {
        await clear();
        await board.press(String(2 + (round % 2)));
        await expect
          .poll(async () => (await taken()).updates.at(-1)?.standing, { intervals: [400 + tiles / 8] })
          .toMatch(/passed|too-long/);
        const {
          keys: [key],
          updates,
          frames,
        } = await taken();
        edits.push({
          paint: key.script + frames[0],
          text: probed('text', key.at)[0].at - key.at,
          board: updates.find((update) => update.board).at - key.at,
          verdict: updates.at(-1).at - key.at,
          diagnostics: probed('diagnostics', key.at)[0]?.at - key.at,
        });
      }
      const drawing = async (work) => {
        await clear();
        await work();
        const { frames, updates } = await taken();
        return frames.length > 0 ? median(frames) + (median(updates.map(({ script }) => script)) ?? 0) : 0;
      };
      const wheel = (across, down) => async () => {
        await board.canvas.hover();
        for (let notch = 0; notch < 40; notch++)
          await page.mouse.wheel(across * (notch < 20 ? 1 : -1), down * (notch < 20 ? 1 : -1));
      };
      const [pan, zoom] = [await drawing(wheel(10, 0)), await drawing(wheel(0, -100))];
      await vscode.closeEditors();

      board = await vscode.open(`play-${tiles}.hexpuzzle`, boardOf('mesh', tiles, 1e9));
      await board.choose('Play speed', 'Flat out');
      await setTimeout(3000);
      const since = Date.now();
      await board.button('Play').click();
      const play = await drawing(() => setTimeout(8000));
      await board.button('Pause').click();
      await expect(board.status).toHaveAttribute('aria-busy', 'false');
      const block = longestBlock(since);
      await setTimeout(1000);
      const idle = await drawing(() => setTimeout(1000));
      await vscode.closeEditors();

      const middle = (name) => median(edits.map((edit) => edit[name]));
      columns.push({
        "Opening, from the page's arrival to the first paint": opening,
        'Key to first paint, script time': middle('paint'),
        'Key to the changed text document': middle('text'),
        'Key to confirmed board': middle('board'),
        'Key to diagnostics': middle('diagnostics'),
        'Key to the verdict of 101 tests': middle('verdict'),
        'Script in a frame: panning': pan,
        'Script in a frame: zooming': zoom,
        'Script in a frame: playing': play,
        'Script in a frame: idle': idle,
        'Longest block of the host, flat out': block,
      });
    }
    printTable(
      'Median ms',
      ['Work', '200 tiles', '2,000 tiles', '10,000 tiles'],
      Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]),
    );
    printTable('The extension host', ['Work', 'ms'], [['Activation', probed('activation')[0].value]]);
  } finally {
    await vscode.stop();
  }
});
