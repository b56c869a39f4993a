import { expect } from '@playwright/test';
import * as v from 'valibot';
import { fromGamePage } from '../../src/classics/protocol';
import { ClassicPage } from '../e2e/classic-page';

/** A classic puzzle on a bare page. */
export class BareClassic extends ClassicPage {
  #sent = [];

  constructor(bare) {
    super(bare.page, bare.page);
    this.bare = bare;
  }

  async load(launch) {
    await this.bare.load('classics', true, (message) => {
      this.#sent.push(v.parse(fromGamePage, message));
      if (message.kind !== 'ready') return;
      this.bare.send({ kind: 'surroundings', visible: true, reduceMotion: true });
      this.bare.send({ kind: 'start', launch });
    });
    await expect(this.canvas).toHaveAttribute('data-bounds');
    await expect(this.canvas).toBeFocused();
  }

  /** The last message of a kind that the page has sent to its host. */
  lastSent(kind) {
    return this.#sent.findLast((message) => message.kind === kind);
  }
}
