import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/run.mjs';
import { pageHtml } from '../../src/hosts/extension/workspace/page-html';

const THEME = fs.readFileSync(path.join(ROOT, 'test/page/theme.css'), 'utf8');
const readBundle = async (name) => fs.readFileSync(path.join(ROOT, 'dist/webview', name), 'utf8');

/** Runs before the page's script, and gives it what VS Code would. */
function standInForVsCode(theme) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(theme);
  document.adoptedStyleSheets = [sheet];
  let state;
  window.acquireVsCodeApi = () => ({
    getState: () => state,
    setState: (value) => (state = value),
    postMessage: (message) => (window.lastHandled = window.toHost(JSON.stringify(message))),
  });
}

/** As in VS Code, a message to the page goes through JSON, but its typed arrays arrive as they were. */
function packed(_key, value) {
  if (!ArrayBuffer.isView(value)) return value;
  return { typedArray: value.constructor.name, bytes: [...new Uint8Array(value.buffer, value.byteOffset, value.byteLength)] };
}

function deliver(json) {
  const unpacked = (_key, value) =>
    value?.typedArray ? new window[value.typedArray](new Uint8Array(value.bytes).buffer) : value;
  postMessage(JSON.parse(json, unpacked), '*');
}

/** One of the built pages, under its own content security policy, in a browser without VS Code. */
export class BarePage {
  /** What the page or its host threw, and what the policy blocked. */
  errors = [];

  constructor(page, file) {
    this.page = page;
    this.file = file;
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
  }

  async load(bundle, hasWorker, receive) {
    fs.writeFileSync(this.file, await pageHtml(bundle, hasWorker, readBundle));
    await this.page.exposeFunction('toHost', (json) => receive(JSON.parse(json)));
    await this.page.addInitScript(standInForVsCode, THEME);
    await this.page.goto(pathToFileURL(this.file).href);
  }

  send(message) {
    this.page.evaluate(deliver, JSON.stringify(message, packed)).catch((error) => this.errors.push(error.stack));
  }

  /** Waits until the host has handled all that the page has sent. */
  async delivered() {
    await this.page.evaluate(() => window.lastHandled);
  }
}
