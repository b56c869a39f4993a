import { atOnce } from '../../src/base/job';
import { TileTracker } from '../../src/features/debug/tile-tracker';
import { balance } from '../../src/features/route/balance';
import { nextBoardState } from '../../src/protocol/board-state';
import { shotsOf } from '../../src/protocol/film';
import { PageFeed } from '../../src/protocol/page-feed';
import { RunRequests } from '../../src/protocol/run-requests';
import { ScriptTrials } from '../../src/protocol/script-trials';
import { parseToHost } from '../../src/protocol/to-host';
import { Session } from '../../src/run/session/session';
import { readCopiedTiles } from '../../src/text/format/clipboard';
import { editableOf, planEdit } from '../../src/text/format/edit/board-edits';
import { Library } from '../../src/text/format/library';
import { filesOf } from './load';

/**
 * The host of a board's page, without VS Code. It holds a text, and answers with the real reader, edits and session.
 * What only VS Code could do, such as showing a dialog, is listed in `unanswered`.
 */
export class BoardHost {
  unanswered = [];
  clipboard = '';
  draft;
  layout;
  standing = { next: undefined, earlierBest: undefined, designs: [], front: [], maker: 'player' };
  state;

  #undo = [];
  #redo = [];
  #queue = Promise.resolve();
  #tracker = new TileTracker();
  #isLoading = false;
  #feed;

  /** `send` takes each message to the page. `others` are the texts of linked files, by path. */
  constructor(text, send, others = {}) {
    this.text = text;
    this.saved = text;
    this.send = send;
    this.files = filesOf(others);
    this.library = new Library(this.files);
    this.session = new Session(this.#tracker);
    this.session.listeners.add({ changed: () => this.#isLoading || this.#feed?.update() });
    this.run = new RunRequests(this.session, send, () => this.#feed?.run ?? 0);
    this.trials = new ScriptTrials(this.files.scripts, send);
    this.#enqueue(() => this.#load(text));
  }

  /** Takes a message from the page. As in VS Code, it goes through JSON. */
  receive(data) {
    const message = parseToHost(JSON.parse(JSON.stringify(data)));
    if (!message) throw new Error(`The host would drop this message: ${JSON.stringify(data)}`);
    return this.#enqueue(() => this.#handle(message));
  }

  /** Changes the text from outside, as typing or git would. */
  setText(text) {
    return this.#enqueue(async () => {
      await this.#change(text);
      this.#feed?.update();
    });
  }

  undo() {
    return this.receive({ kind: 'workbench', command: 'undo' });
  }

  redo() {
    return this.receive({ kind: 'workbench', command: 'redo' });
  }

  /** Waits until all messages have been answered, those that the answers led to included. */
  async settled() {
    for (let seen; seen !== this.#queue;) {
      seen = this.#queue;
      await seen;
    }
  }

  marksView() {
    return { pins: this.session.marks.pins, watches: [], breakpoints: [] };
  }

  dispose() {
    this.#feed?.stop();
    this.session.dispose();
    this.trials.dispose();
  }

  #enqueue(task) {
    this.#queue = this.#queue.then(task);
    return this.#queue;
  }

  async #handle(message) {
    switch (message.kind) {
      case 'ready':
        this.#feed?.stop();
        this.#feed = new PageFeed(this, this.send);
        this.send({ kind: 'settings', instantKeys: true, reduceMotion: true });
        if (this.layout) this.send({ kind: 'layout', layout: this.layout });
        return this.#feed.update();
      case 'layout':
        this.layout = message.layout;
        return;
      case 'standing':
        return this.send({ ...message, standing: this.standing });
      case 'film': {
        const shots = atOnce(shotsOf(this.state.loaded.puzzle, this.session.test, this.session.seed));
        return this.send({ kind: 'film', film: { shots, palette: 'dark', score: this.session.background.standing?.score } });
      }
      case 'drawn':
        return this.#feed.noteDrawn();
      case 'draft':
        this.draft = message.edit;
        return;
      case 'edit':
        await this.#edit(message.edit);
        return this.#feed.settle(message.number);
      case 'workbench':
        return this.#command(message.command);
      case 'tryScript':
        return this.trials.follow(this.state.loaded, message.script);
      case 'copied':
        this.clipboard = message.text;
        return;
      case 'paste':
        return this.#answer(readCopiedTiles(message.text ?? this.clipboard), (tiles) => ({ kind: 'paste', tiles }));
      case 'balance': {
        const { loaded } = this.state;
        return this.#answer(atOnce(balance(loaded.puzzle.board, editableOf(loaded), message.cell)), (offer) => ({
          kind: 'offer',
          offer,
        }));
      }
      case 'control':
      case 'setSpeed':
      case 'chooseTest':
      case 'seek':
      case 'enter':
      case 'why':
      case 'whyInput':
      case 'whyOutput':
      case 'setPins':
      case 'waves':
        return this.run.handle(message);
      default:
        this.unanswered.push(message);
    }
  }

  #answer(result, messageOf) {
    this.send('refusal' in result ? { kind: 'notice', text: result.refusal } : messageOf(result));
  }

  async #edit(edit) {
    const plan = await planEdit(this.state.loaded, edit, this.files);
    if ('refusal' in plan) return this.send({ kind: 'notice', text: plan.refusal });
    if (plan.edits.length === 0) return;
    if (plan.changes)
      this.#tracker.expect(this.state.loaded.id, { before: this.text, after: plan.result.text, changes: plan.changes });
    await this.#change(plan.result.text);
  }

  async #command(command) {
    if (command === 'save') {
      this.saved = this.text;
      return;
    }
    const from = command === 'undo' ? this.#undo : this.#redo;
    const to = command === 'undo' ? this.#redo : this.#undo;
    if (from.length === 0) return;
    to.push(this.text);
    await this.#load(from.pop());
    this.#feed?.update();
  }

  #change(text) {
    this.#undo.push(this.text);
    this.#redo = [];
    return this.#load(text);
  }

  async #load(text) {
    this.text = text;
    const loaded = await this.library.load('main.hexpuzzle', text);
    this.state = nextBoardState(this.state, loaded, true, this.files);
    if (loaded === this.state.shown) this.#tracker.update(loaded, this.state.map);
    this.#isLoading = true;
    this.session.load(this.state.shown.puzzle, loaded.runnable);
    this.#isLoading = false;
  }
}
