import fs from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { BareBoard } from './bare-board';
import { BareClassic } from './bare-classic';
import { BarePage } from './bare-page';

export { expect };

export const test = base.extend({
  async bare({ page }, use, info) {
    const bare = new BarePage(page, info.outputPath('page.html'));
    await use(bare);
    expect(bare.errors).toEqual([]);
    fs.rmSync(bare.file);
  },

  /** Takes the board's text, and those of linked files by path. */
  async openBoard({ bare }, use) {
    let board;
    await use(async (text, others) => {
      board = new BareBoard(bare, text, others);
      await board.load();
      return board;
    });
    board?.host.dispose();
  },

  async playClassic({ bare }, use) {
    await use(async (game, id) => {
      const classic = new BareClassic(bare);
      await classic.load({ game, id });
      return classic;
    });
  },
});
