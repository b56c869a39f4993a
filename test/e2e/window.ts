import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { buildHostSuiteExtension } from '../../scripts/host-suite.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { startServer } from '../../scripts/vscode-server.mjs';
import { removeFolder, temporaryFolder } from '../support/system';
import { Board } from './board';
import { RENAME_FILE } from './keys';

const VSIX = path.join(ROOT, 'hexpuzzle.vsix');

const SETTINGS = {
  'workbench.colorTheme': 'Default Dark Modern',
  'files.autoSave': 'off',
  'workbench.editor.enablePreview': false,
  'editor.minimap.enabled': false,
  // When Playwright tries a click again, it scrolls to the end of the element, where no text would be left in sight.
  'editor.scrollBeyondLastLine': false,
  'git.enabled': false,
  'hexpuzzle.player': 'Tester',
  // A tab's tooltip would cover the board's buttons.
  'workbench.hover.delay': 600_000,
  // Without a GPU, whatever moves or is drawn besides takes time from the tests.
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'breadcrumbs.enabled': false,
  'workbench.tips.enabled': false,
  // Newer versions open Chat, which narrows the editors.
  'chat.disableAIFeatures': true,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'task.autoDetect': 'off',
  // Or the server runs a search for open ports every few seconds.
  'remote.autoForwardPorts': false,
};

/** Those of VS Code's own extensions that ours works with, or competes with for F5. The other ninety only slow it down. */
const BUILT_INS = ['git', 'git-base', 'ms-vscode.js-debug', 'theme-defaults', 'theme-seti'];

const KEYBINDINGS = [
  // A key is much quicker than the Command Palette, and this follows every test.
  { key: 'ctrl+alt+w', command: 'workbench.action.revertAndCloseActiveEditor' },
  { key: 'ctrl+alt+g', command: 'hexpuzzle.paste' },
];

/** On localhost each webview waits a second for the last one's service worker to end. It only serves files, and our pages load none. */
function skipServiceWorker() {
  if (location.pathname.endsWith('/pre/index.html'))
    history.replaceState(null, '', `${location.search}&disableServiceWorker=true`);
}

/** Real VS Code in a browser page, with the packaged extension installed, on a folder of its own. */
export class VsCodeWindow {
  static async start(browser, { settings = {}, asksForTrust = false, hasAllBuiltIns = false, vsix = VSIX } = {}) {
    const home = temporaryFolder('hexpuzzle-');
    const folder = path.join(home, 'hexpuzzle');
    fs.mkdirSync(folder);
    const builtIns = hasAllBuiltIns ? undefined : [...BUILT_INS, await buildHostSuiteExtension(path.join(home, 'host-suite'))];
    const server = await startServer({
      data: path.join(home, 'profile'),
      vsix,
      settings: { ...SETTINGS, ...settings },
      asksForTrust,
      builtIns,
    });
    fs.writeFileSync(path.join(home, 'profile', 'User', 'keybindings.json'), JSON.stringify(KEYBINDINGS));
    const page = await browser.newPage({
      viewport: { width: 1400, height: 860 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.addInitScript(skipServiceWorker);
    return Object.assign(new VsCodeWindow(), { home, folder, server, page });
  }

  /**
   * A file that is opened before the extension's editor has registered opens as text, and stays so. Nothing shows when it has,
   * which is a little after its icon appears. So new files are tried until one is a board.
   */
  async load(extensionAddress) {
    await this.page.goto(this.server.addressOf(this.folder));
    if (extensionAddress) await this.installFrom(extensionAddress);
    await expect(this.page.locator('.activitybar [aria-label="Hexpuzzle"]').first()).toBeVisible({ timeout: 90_000 });
    const board = this.page.locator('iframe.webview:visible');
    let tries = 0;
    await expect(async () => {
      const name = `first-${++tries}.hexpuzzle`;
      await this.quickOpen(this.write(name, ''), name);
      await expect(this.activeTab).toContainText(name);
      await expect(board.or(this.textEditor)).toBeVisible();
      expect(await board.count()).toBe(1);
    }).toPass({ timeout: 90_000, intervals: [500] });
    await this.board(`first-${tries}.hexpuzzle`);
    await this.closeEditors();
  }

  async installFrom(address) {
    await expect(this.page.locator('.activitybar')).toBeVisible({ timeout: 90_000 });
    await this.command('Developer: Install Extension from Location...');
    await expect(this.quickInput).toHaveAttribute('placeholder', /Location of the web extension/);
    await this.quickInput.fill(address);
    await this.quickInput.press('Enter');
  }

  async stop() {
    await this.page.close();
    await this.server.stop();
    removeFolder(this.home);
  }

  get quickInput() {
    return this.page.locator('.quick-input-box input');
  }

  get activeTab() {
    return this.page.locator('.editor-group-container.active .tab.active');
  }

  get textEditor() {
    return this.page.locator('.editor-instance .monaco-editor .view-lines');
  }

  get webview() {
    return this.page.locator('iframe.webview:visible').last().contentFrame().frameLocator('#active-frame');
  }

  quickItem(label) {
    return this.page.locator('.quick-input-list .label-name').getByText(label, { exact: true }).first();
  }

  /** Runs a command and chooses from its list. It tries again, since VS Code may hand the focus back to a webview too late. */
  async pick(command, label) {
    await expect(async () => {
      await this.command(command);
      await this.quickInput.fill(label, { timeout: 5000 });
      await this.quickItem(label).click({ timeout: 5000 });
    }).toPass({ timeout: 30_000, intervals: [100] });
  }

  /** Tries again, since a webview that has just loaded takes the focus, which closes the quick input. */
  async quickOpen(typed, label) {
    await expect(async () => {
      await this.page.keyboard.press('ControlOrMeta+p');
      await this.quickInput.fill(typed, { timeout: 1000 });
      await this.quickItem(label).click({ timeout: 2000 });
    }).toPass({ timeout: 20_000, intervals: [100] });
  }

  async command(name) {
    await this.quickOpen(`>${name}`, name);
  }

  write(name, text) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    return file;
  }

  async board(file) {
    await expect(this.activeTab).toContainText(path.basename(file));
    const board = new Board(this.page, this.webview, path.resolve(this.folder, file));
    await board.loaded();
    return board;
  }

  /** The webview that holds such an element. */
  async frameWith(selector) {
    let found;
    await expect(async () => {
      for (const frame of this.page.frames()) if (await frame.locator(selector).isVisible()) found = frame;
      expect(found).toBeDefined();
    }).toPass({ timeout: 20_000, intervals: [100] });
    return found;
  }

  /** Opens a file as a double-click would, after writing it if there is a text. */
  async open(name, text) {
    const file = text === undefined ? path.join(this.folder, name) : this.write(name, text);
    await this.quickOpen(file, path.basename(file));
    return this.board(file);
  }

  /** Tries again, since the Explorer has the focus a moment before it has the file. */
  async renameActiveFile(name) {
    await expect(async () => {
      await this.command('File: Reveal Active File in Explorer View');
      await expect(this.page.locator('.explorer-folders-view .monaco-list')).toBeFocused({ timeout: 2000 });
      const row = this.page.locator('.explorer-folders-view .monaco-list-row.focused.selected');
      await expect(row).toContainText('.hexpuzzle', { timeout: 2000 });
      await this.page.keyboard.press(RENAME_FILE);
      await this.page.locator('.explorer-folders-view input').fill(name, { timeout: 2000 });
    }).toPass();
    await this.page.keyboard.press('Enter');
  }

  /** VS Code opens the first scope by itself, unless the run had stopped before it first drew the view. */
  async expectVariable(pattern) {
    const variables = this.page.getByRole('tree', { name: 'Debug Variables' });
    const closedScope = variables.getByRole('treeitem', { name: /Tiles/, expanded: false });
    await expect(async () => {
      if (await closedScope.isVisible()) await closedScope.click({ timeout: 1000 });
      await expect(variables).toContainText(pattern, { timeout: 1000 });
    }).toPass({ intervals: [0] });
  }

  /** Workspace settings, which replace those set before. */
  configure(settings) {
    this.write('.vscode/settings.json', JSON.stringify(settings));
  }

  async setTheme(name) {
    await this.command('Preferences: Color Theme');
    await expect(this.quickInput).toHaveAttribute('placeholder', /Select Color Theme/);
    await this.quickInput.fill(name);
    await this.quickItem(name).click();
  }

  async closeEditors() {
    await this.page.keyboard.press('Escape');
    const tabs = this.page.locator('.tabs-container .tab');
    for (let open = await tabs.count(); open > 0; open = await tabs.count()) {
      await expect(async () => {
        await this.page.keyboard.press('Control+Alt+w');
        await expect(tabs).not.toHaveCount(open, { timeout: 2000 });
      }).toPass({ timeout: 20_000, intervals: [0] });
    }
  }
}
