import { expect } from '@playwright/test';

/** A classic puzzle's page. Points are in cells, from the grid's top left corner. */
export class ClassicPage {
  constructor(page, frame, vscode) {
    this.page = page;
    this.frame = frame;
    this.vscode = vscode;
  }

  static async shown(vscode, title) {
    await expect(vscode.activeTab).toContainText(title);
    const game = new ClassicPage(vscode.page, vscode.webview, vscode);
    await expect(game.banner).toBeVisible({ timeout: 30_000 });
    return game;
  }

  static async play(vscode, title) {
    await vscode.pick('Hexpuzzle: Play a Classic Puzzle', title);
    const game = await ClassicPage.shown(vscode, title);
    await expect(game.canvas).toHaveAttribute('data-bounds');
    return game;
  }

  get canvas() {
    return this.frame.locator('canvas');
  }

  get banner() {
    return this.frame.getByRole('status');
  }

  get moves() {
    return this.frame.locator('.moves');
  }

  get tally() {
    return this.frame.locator('.tally');
  }

  get spot() {
    return this.frame.locator('#spot');
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  async pointOf(x, y) {
    const [left, top, right] = (await this.canvas.getAttribute('data-bounds')).split(' ').map(Number);
    const box = await this.canvas.boundingBox();
    return [box.x + ((x - left) * box.width) / (right - left), box.y + ((y - top) * box.width) / (right - left)];
  }

  async click(x, y, button = 'left') {
    await this.page.mouse.click(...(await this.pointOf(x, y)), { button });
  }

  async drag(from, to, button = 'left') {
    await this.page.mouse.move(...(await this.pointOf(...from)));
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...(await this.pointOf(...to)));
    await this.page.mouse.up({ button });
  }

  async press(keys) {
    for (const key of keys.split(' '))
      await this.page.keyboard.press(key.replace(/(Left|Right|Up|Down)$/, (way) => (key.includes('Page') ? way : `Arrow${way}`)));
  }

  async copiedId() {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.button('Copy ID').click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe('');
    return read();
  }

  /** Answers the input box of a button, and waits for the new grid. */
  async enter(text, button = 'Specific…') {
    const bounds = await this.canvas.getAttribute('data-bounds');
    await this.button(button).click();
    await this.vscode.quickInput.fill(text);
    await this.vscode.quickInput.press('Enter');
    await expect(this.canvas).not.toHaveAttribute('data-bounds', bounds);
    await expect(this.canvas).toBeFocused();
  }
}
