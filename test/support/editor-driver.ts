import { onTestFinished } from 'vitest';
import { cellName, PORT_NAMES } from '../../src/model/board/hex';
import { between, centreOf, PORT_DISTANCE, towards } from '../../src/scene/geometry';
import { parseCell } from '../../src/text/format/read/spelling';
import { Editor } from '../../webview/editor/model/editor';
import { BoardHost } from './board-host';

const NO_MODIFIERS = { shiftKey: false, altKey: false, ctrlKey: false, metaKey: false };

/** A key such as `Ctrl+z` or `Shift+1`, as an American keyboard reports it. */
function keyInput(name) {
  const words = name.split('+');
  const key = words.at(-1);
  const code = /^\d$/.test(key) ? `Digit${key}` : /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key;
  return { key, code, shiftKey: words.includes('Shift'), ctrlKey: words.includes('Ctrl'), metaKey: words.includes('Cmd') };
}

/** The editor's model on a `BoardHost`, driven by pointer and keys. The host answers only while a test awaits something. */
export class EditorDriver {
  /** All that the editor has sent to its host. */
  sent = [];
  #at = { x: 0, y: 0 };

  constructor(text, { others, savedView = {}, isMac = false } = {}) {
    this.host = new BoardHost(text, (message) => this.editor.receive(message), others);
    const send = (message) => {
      this.sent.push(message);
      this.host.receive(message);
    };
    this.editor = new Editor({ isMac, savedView, saveView: (view) => (this.savedView = view), send, focusBoard() {} });
    this.editor.camera.viewport.value = { width: 800, height: 600 };
    send({ kind: 'ready' });
  }

  get gesture() {
    return this.editor.gestures.current.value.kind;
  }

  get preview() {
    return this.editor.gestures.preview.value;
  }

  get notice() {
    return this.editor.notice.text.value;
  }

  get description() {
    return this.editor.description.value;
  }

  get verdict() {
    return this.editor.run.standing.value.shown;
  }

  get cursor() {
    return cellName(this.editor.selection.cursor.value);
  }

  get selected() {
    return this.editor.selection.occupants.value.map(cellName).sort();
  }

  /** The type of each tile that the player sees, by cell. */
  get shown() {
    return Object.fromEntries([...this.editor.edits.editable.value.grid.values()].map((tile) => [cellName(tile), tile.type]));
  }

  get edits() {
    return this.sent.filter(({ kind }) => kind === 'edit');
  }

  /** The document, once the host has answered everything. */
  async text() {
    await this.host.settled();
    return this.host.text;
  }

  /** Where a cell such as `1,0`, or a port such as `1,0 NE`, is on the canvas. A point is taken as it is. */
  pointOf(place) {
    if (typeof place !== 'string') return place;
    const [cell, port] = place.split(' ');
    const centre = centreOf(parseCell(cell));
    return this.editor.camera.toScreen(port ? towards(centre, PORT_NAMES.indexOf(port), PORT_DISTANCE) : centre);
  }

  /** `kind` is `down`, `move`, `up` or `cancel`. */
  pointer(kind, place = this.#at, options = {}) {
    this.#at = this.pointOf(place);
    this.editor.pointer[kind]({ at: this.#at, pointerId: 1, isTouch: false, button: 0, ...NO_MODIFIERS, ...options });
  }

  click(place, options) {
    for (const kind of ['move', 'down', 'up']) this.pointer(kind, place, options);
  }

  /** Presses on the first place and moves through the others, leaving the button down. */
  hold([first, ...others], options) {
    this.pointer('down', first, options);
    for (const place of others) {
      const from = this.#at;
      const to = this.pointOf(place);
      for (const step of [1, 2, 3]) this.pointer('move', between(from, to, step / 3), options);
    }
  }

  release(options) {
    this.pointer('up', this.#at, options);
  }

  drag(places, options) {
    this.hold(places, options);
    this.release(options);
  }

  move(from, to) {
    this.click(from);
    this.drag([from, to]);
  }

  clickPalette(type) {
    const { palette } = this.editor;
    palette.press({ type });
    palette.release();
    palette.click({ type }, 'pointer');
  }

  /** Takes a key's name or the fields of its event, and gives who else may act on it. */
  key(key, place = 'board') {
    const fields = typeof key === 'string' ? keyInput(key) : key;
    return this.editor.keyboard.down({ ...NO_MODIFIERS, numLock: false, ...fields }, place);
  }

  press(keys) {
    for (const key of keys.split(' ')) this.key(key);
  }
}

/** Opens an editor for the length of a test. */
export async function openEditor(text, options) {
  const driver = new EditorDriver(text, options);
  onTestFinished(() => driver.host.dispose());
  await driver.host.settled();
  return driver;
}
