import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { ROOT } from '../scripts/run.mjs';
import { VsCodeWindow } from '../test/e2e/window';
import { puzzleOf } from './measure';

/** Runs in every frame before its scripts, and notes when a page of ours works and how long its script takes. */
function instrument() {
  const notes = (window.bench = { frames: new Map(), updates: [], keys: [], busyAt: 0 });
  const { requestAnimationFrame: request } = window;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      notes.frames.set(time, (notes.frames.get(time) ?? 0) + performance.now() - start);
      notes.busyAt = Date.now();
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
      const ended = () =>
        ([noted.get(event).script, notes.busyAt] = [noted.get(event).script + performance.now() - start, Date.now()]);
      queueMicrotask(() => queueMicrotask(ended));
    }
    const wraps = list && typeof listener === 'function' && /(board|review|classics)\.js/.test(new Error().stack);
    return addEventListener.call(this, type, wraps ? timed : listener, options);
  };
  addEventListener.call(window, 'keydown', () => (notes.pressedAt = Date.now()), true);
  // What a resize observer paints goes into the frame that is under way, and all else into the next.
  let isInFrame = false;
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback) {
      super((entries, observer) => {
        isInFrame = true;
        callback(entries, observer);
        [isInFrame, notes.busyAt] = [false, Date.now()];
      });
    }
  };
  const painting = () => (isInFrame ? queueMicrotask : request)(() => (notes.firstFrameAt = Date.now()));
  Object.defineProperty(notes, 'painting', { value: painting });
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...values) {
    if (!this.canvas.classList?.contains('board-layer')) return fill.apply(this, values);
    notes.painting();
    return (CanvasRenderingContext2D.prototype.fill = fill).apply(this, values);
  };
}

/** What the page that holds an element has done. Asking takes time from it, so no one asks until it should be still. */
export const notesOf = (element) => ({
  clear: () => element.evaluate(() => void [bench.frames.clear(), bench.updates.splice(0), bench.keys.splice(0)]),
  taken: () => element.evaluate(() => ({ ...bench, frames: [...bench.frames.values()] })),
  async whenStill(milliseconds) {
    for (;;) {
      await setTimeout(milliseconds);
      const notes = await this.taken();
      if (Date.now() - notes.busyAt > milliseconds / 2) return notes;
    }
  },
});

/** VS Code with its pages instrumented, and a second extension that watches the host. */
export async function startProbed(browser, vsix) {
  const vscode = await VsCodeWindow.start(browser, { hasAllBuiltIns: true, vsix });
  const { page, server } = vscode;
  const log = path.join(vscode.home, 'probe.log');
  const probed = (wanted, since = 0) =>
    (fs.existsSync(log) ? fs.readFileSync(log, 'utf8').split('\n') : [])
      .map((line) => line.split(' '))
      .flatMap(([kind, at, value]) => (kind === wanted && at >= since ? { at: Number(at), value: Number(value) } : []));
  const longestBlock = (since) => Math.max(0, ...probed('block', since).map(({ value }) => value));
  try {
    await page.addInitScript(instrument);
    const probe = server.remoteUri(path.join(ROOT, 'bench', 'probe'));
    await page.goto(server.addressOf(vscode.folder, [['extensionDevelopmentPath', probe]]));
    await expect.poll(() => probed('activation')).toHaveLength(1);
    await vscode.open('first.hexpuzzle', puzzleOf(50));
    await vscode.closeEditors();
  } catch (error) {
    await vscode.stop();
    throw error;
  }
  return Object.assign(vscode, { probed, longestBlock });
}

export const test = base.extend({
  async vscode({ browser }, use) {
    const vscode = await startProbed(browser, process.env.BENCH_VSIX);
    await use(vscode);
    await vscode.stop();
  },
});
