import { expect, test } from 'vitest';
import { buttonOf, editingCommandOf, latinKey } from './input';

const press = (key, code, ...held) => ({
  key,
  code,
  ...Object.fromEntries(['shift', 'alt', 'ctrl', 'meta'].map((name) => [`${name}Key`, held.includes(name)])),
});

test.each([
  ['Russian', press('я', 'KeyZ'), 'z'],
  ['Russian with Shift', press('Я', 'KeyZ', 'shift'), 'Z'],
  ['Russian, on the key of a sign', press('х', 'BracketLeft'), '['],
  ['Greek', press('σ', 'KeyS'), 's'],
  ['German', press('z', 'KeyY'), 'z'],
  ['Dvorak', press('s', 'Semicolon'), 's'],
  ['French', press('é', 'Digit2'), 'é'],
])('a key on a layout: %s', (_, input, expected) => expect(latinKey(input)).toBe(expected));

test.each([
  [press('s', 'KeyS', 'ctrl'), 'save', undefined],
  [press('ы', 'KeyS', 'ctrl'), 'save', undefined],
  [press('н', 'KeyY', 'ctrl'), 'redo', undefined],
  [press('Z', 'KeyZ', 'ctrl', 'shift'), 'redo', undefined],
  [press('a', 'KeyA', 'ctrl'), 'selectAll', undefined],
  [press('a', 'KeyA', 'meta'), undefined, 'selectAll'],
  [press('я', 'KeyZ', 'meta'), undefined, 'undo'],
  [press('z', 'KeyZ', 'meta', 'shift'), undefined, 'redo'],
  [press('y', 'KeyY', 'meta'), undefined, undefined],
  [press('S', 'KeyS', 'ctrl', 'shift'), undefined, undefined],
  // Windows reports AltGr as Ctrl and Alt.
  [press('ż', 'KeyZ', 'ctrl', 'alt'), undefined, undefined],
])('shortcut %#, on Windows or Linux and on a Mac', (input, elsewhere, onMac) =>
  expect([editingCommandOf(input, false), editingCommandOf(input, true)]).toEqual([elsewhere, onMac]),
);

test('Ctrl+click is a right click only on a Mac', () =>
  expect([true, false].map((isMac) => buttonOf({ button: 0, ctrlKey: true }, isMac))).toEqual([2, 0]));
