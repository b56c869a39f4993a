import { expect } from '@playwright/test';
import { recordAsExpected } from '../../src/hosts/extension/editor/record-outputs';
import { Board } from '../e2e/board';
import { BoardHost } from '../support/board-host';

/** A board on a bare page. Its `host` holds the text. */
export class BareBoard extends Board {
  constructor(bare, text, others) {
    super(bare.page, bare.page);
    this.bare = bare;
    this.host = new BoardHost(text, (message) => bare.send(message), others);
  }

  async load() {
    await this.bare.load('board', true, async (message) => {
      if (message.kind === 'gif') this.gif = Buffer.from(Object.values(message.bytes));
      else if (message.kind === 'recordOutputs') await this.recordOutputs();
      else await this.host.receive(message);
    });
    await this.loaded();
  }

  async recordOutputs() {
    const { host } = this;
    await host.settled();
    const edit = (planFor) => host.setText(planFor(host.state.loaded).result.text);
    expect(await recordAsExpected({ session: host.session, edit }, host.state)).toBeUndefined();
  }

  /** The text, after all edits that the page has sent. */
  async text() {
    await this.bare.delivered();
    return this.host.text;
  }
}
