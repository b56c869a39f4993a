import { minus } from '../../src/model/board/hex';
import { applyEdits } from '../../src/text/format/edit/text-edit';
import { parseCell } from '../../src/text/format/read/spelling';
import { planEdit } from '../../src/text/format/edit/board-edits';
import { shiftBy } from '../../src/model/intent/transform';
import { filesOf, load, tilesText } from './load';

const PARTS = {
  'p.hexpuzzle': tilesText('0,0: { type: in, stream: P }', '1,0: { type: in, stream: Q }', '2,0: { type: out, stream: R }'),
};

/** The text after some gestures, or the first refusal. */
export async function after(text, ...gestures) {
  for (const gesture of gestures) {
    const loaded = await load(text, PARTS);
    const plan = await planEdit(loaded, gesture, filesOf(PARTS));
    if ('refusal' in plan) return plan;
    text = applyEdits(text, plan.edits);
  }
  return text;
}

/** Cells are written with spaces between them: `'0,0 1,0'`. */
export const cells = (names) => names.split(' ').map(parseCell);

export const place = (cell, type = 'min') => ({ kind: 'place', cell: parseCell(cell), type });
export const remove = (names) => ({ kind: 'remove', cells: cells(names) });
export const move = (names, to) => ({
  kind: 'transform',
  cells: cells(names),
  by: shiftBy(minus(parseCell(to), cells(names)[0])),
});
export const turn = (names, turns, mirror = false) => ({
  kind: 'transform',
  cells: cells(names),
  by: { pivot: cells(names)[0], turns, mirror, shift: { q: 0, r: 0 } },
});
export const wire = (names) => ({ kind: 'wire', path: cells(names) });
export const retype = (names, type) => ({ kind: 'setType', cells: cells(names), type });
export const cycle = (port, names = '0,0') => ({ kind: 'cyclePort', cells: cells(names), port });
export const speed = (value, names = '0,0') => ({ kind: 'setSpeed', cells: cells(names), speed: value });
export const set = (name, value, names = '0,0') => ({ kind: 'setProperty', cells: cells(names), name, value });
