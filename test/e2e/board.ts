import fs from 'node:fs';
import { expect } from '@playwright/test';
import { PORT_NAMES } from '../../src/model/board/hex';
import { parseCell } from '../../src/text/format/read/spelling';
import { centreOf, PORT_DISTANCE, towards } from '../../src/scene/geometry';

/** A board's page, driven as a player drives it: by pointer, keys and the names of controls. */
export class Board {
  constructor(page, frame, file) {
    this.page = page;
    this.frame = frame;
    this.file = file;
    this.canvas = this.frame.getByRole('application', { name: 'Board' });
    this.description = this.frame.locator('#cell-description');
    this.score = this.frame.getByRole('group', { name: 'Score' });
    this.status = this.frame.getByRole('status');
  }

  /** The controls follow the canvas. */
  async loaded() {
    await expect(this.button('Play')).toBeVisible({ timeout: 30_000 });
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  paletteItem(title) {
    return this.frame.getByRole('region', { name: 'Palette' }).getByRole('button', { name: new RegExp(`^${title}, `) });
  }

  chosen(label) {
    return this.frame.getByRole('combobox', { name: label, exact: true }).locator('.selected-value');
  }

  async choose(label, option) {
    const dropdown = this.frame.getByRole('combobox', { name: label, exact: true });
    await dropdown.click();
    await dropdown.getByRole('option', { name: option, exact: true }).click();
  }

  /** Where a cell, or one of its ports, is on the canvas. The transform is the one that the canvas last drew with. */
  async pointOf(cell, port) {
    const centre = centreOf(parseCell(cell));
    const point = port ? towards(centre, PORT_NAMES.indexOf(port), PORT_DISTANCE) : centre;
    return this.canvas.evaluate(async (canvas, scenePoint) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { x, y } = canvas.getContext('2d').getTransform().transformPoint(scenePoint);
      return { x: x / devicePixelRatio, y: y / devicePixelRatio };
    }, point);
  }

  async click(cell, port, options) {
    await this.canvas.click({ position: await this.pointOf(cell, port), ...options });
  }

  async place(title, cell) {
    const item = this.paletteItem(title);
    if ((await item.getAttribute('aria-pressed')) !== 'true') await item.click();
    await this.click(cell);
  }

  /** Presses on the first cell and moves through the others, leaving the button down. */
  async hold(...cells) {
    const box = await this.canvas.boundingBox();
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.pointOf(cell);
      await this.page.mouse.move(box.x + x, box.y + y, { steps: index === 0 ? 1 : 3 });
      if (index === 0) await this.page.mouse.down();
    }
  }

  async drag(...cells) {
    await this.hold(...cells);
    await this.page.mouse.up();
  }

  async move(from, to) {
    await this.click(from);
    await this.drag(from, to);
  }

  async press(keys) {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
  }

  field(name) {
    return this.frame.getByRole('textbox', { name, exact: true }).last();
  }

  async fill(name, text) {
    await this.field(name).fill(text);
    await this.page.keyboard.press('Tab');
  }

  /** Which of the theme's inks the board has at a point, given relative to a cell's centre in scene units. */
  async inkAt(cell, right, down, inks) {
    const { x, y } = centreOf(parseCell(cell));
    return this.frame.locator('.board-layer').evaluate(
      (canvas, { point, names }) => {
        const context = canvas.getContext('2d');
        const at = context.getTransform().transformPoint(point);
        const pixel = String(context.getImageData(at.x, at.y, 1, 1).data);
        const swatch = new OffscreenCanvas(1, 1).getContext('2d');
        return names.find((name) => {
          swatch.fillStyle = getComputedStyle(canvas).getPropertyValue(`--ink-${name}`);
          swatch.fillRect(0, 0, 1, 1);
          return String(swatch.getImageData(0, 0, 1, 1).data) === pixel;
        });
      },
      { point: { x: x + right, y: y + down }, names: inks },
    );
  }

  /** A canvas is painted only when a signal that it read changes. Painting them all, as a change of theme does, must make no difference. */
  async expectNothingStale() {
    const stale = await this.canvas.evaluate(async ({ parentElement }) => {
      const pixels = async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const whole = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
        return [...parentElement.querySelectorAll('canvas')].map(whole);
      };
      const before = await pixels();
      document.body.classList.toggle('repaint');
      // Colours are compared as they show, and loosely, since the browser may smooth an edge a little differently.
      const shown = (layer, at) => (layer[at] * layer[at | 3]) / 255;
      return (await pixels()).map(
        (layer, index) => layer.filter((_, at) => Math.abs(shown(layer, at) - shown(before[index], at)) > 100).length,
      );
    });
    expect(stale).toEqual([0, 0, 0]);
  }

  async streamRows() {
    const rows = this.frame.getByRole('table', { name: 'Streams' }).getByRole('row');
    return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  }

  onDisk() {
    return fs.readFileSync(this.file, 'utf8');
  }

  /** Presses Ctrl+S once, so it fails if the save overtakes an edit. */
  async expectSaved(expected) {
    await this.page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => this.onDisk(), { intervals: [25] }).toBe(expected);
    await expect(this.page.locator('.editor-group-container.active .tab.active')).not.toHaveClass(/dirty/);
  }
}
