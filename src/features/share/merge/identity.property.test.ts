import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge } from './merge';

// Edits are made here on things with known identities, which the merge never sees, and with a geometry of their own.

const RUNS = { numRuns: Math.max(400, fc.readConfigureGlobal().numRuns ?? 0) };
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** What each identity becomes. Nothing if both sides have changed one in different ways. */
function mergedByIdentity(base, ours, theirs) {
  const all = [];
  for (const id of new Set([...ours, ...theirs].map((thing) => thing.id))) {
    const [old, own, other] = [base, ours, theirs].map((things) => things.find((thing) => thing.id === id));
    if (!same(old, own) && !same(old, other) && !same(own, other)) return undefined;
    all.push(same(old, own) ? other : own);
  }
  return all.filter(Boolean);
}

/** Merges in both directions, which must come to the same. */
function mergedBothWays([base, ours, theirs]) {
  const [there, back] = [merge([base, ours, theirs]), merge([base, theirs, ours])];
  expect(back.conflicts).toEqual(there.conflicts);
  expect(back.text.replace(/(<{7} ours\n)([^]*?)(={7}\n)([^]*?)(?=>{7})/g, '$1$4$3$2')).toBe(there.text);
  return there;
}

const SIDES = { NE: [1, -1], E: [1, 0], SE: [0, 1], SW: [-1, 1], W: [-1, 0], NW: [0, -1] };
const NAMES = Object.keys(SIDES);
const sideAlong = (step) => NAMES.find((name) => same(SIDES[name], step));
const add = ([q, r], [dq, dr]) => [q + dq, r + dr];
const negated = ([q, r]) => [0 - q, 0 - r];
const turned = ([q, r], turns) => (turns === 0 ? [q + 0, r + 0] : turned([-r, q + r], turns - 1));
const oriented = ([q, r], { mirror, turns }) => turned(mirror ? [-q - r, r] : [q, r], turns);
const overlap = (tiles) => new Set(tiles.map(({ cell }) => String(cell))).size < tiles.length;

const boardText = (tiles) =>
  `tiles:\n${tiles
    .toSorted((a, b) => a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0])
    .map(({ cell, type, from, to, speed }) => `  ${cell}: { type: ${type}, in: [${from}], out: [${to}], speed: ${speed} }\n`)
    .join('')}`;

/** Mostly straight and mostly of Equal tiles, so that many are alike. */
const wire = (name, start) =>
  fc
    .array(
      fc.record({ to: fc.constantFrom('E', 'E', 'E', 'E', 'SE'), type: fc.constantFrom('equal', 'equal', 'equal', 'plus') }),
      { minLength: 3, maxLength: 8 },
    )
    .map((steps) => {
      let [cell, from] = [start, 'W'];
      return steps.map(({ to, type }, at) => {
        const tile = { id: `${name}${at}`, cell, type, from, to, speed: 1 };
        cell = add(cell, SIDES[to]);
        from = sideAlong(negated(SIDES[to]));
        return tile;
      });
    });

const small = fc.integer({ min: -2, max: 2 });
const stretch = { first: fc.nat(3), count: fc.integer({ min: 1, max: 8 }) };
const gesture = fc.oneof(
  fc.record({ kind: fc.constant('slow'), first: fc.nat(7), count: fc.constant(1), speed: fc.integer({ min: 2, max: 3 }) }),
  fc.record({ kind: fc.constant('delete'), first: fc.nat(7), count: fc.integer({ min: 1, max: 2 }) }),
  fc.record({ ...stretch, mirror: fc.constant(false), turns: fc.constant(0), shift: fc.tuple(small, fc.constant(0)) }),
  fc.record({ ...stretch, mirror: fc.boolean(), turns: fc.constantFrom(0, 0, 1, 2, 3, 4, 5), shift: fc.tuple(small, small) }),
);

function afterGesture(tiles, made) {
  const selected = tiles.slice(made.first, made.first + made.count);
  if (made.kind === 'delete') return tiles.filter((tile) => !selected.includes(tile));
  const pivot = selected[selected.length >> 1]?.cell;
  const moved = (tile) => ({
    ...tile,
    cell: add(add(oriented(add(tile.cell, negated(pivot)), made), pivot), made.shift),
    from: sideAlong(oriented(SIDES[tile.from], made)),
    to: sideAlong(oriented(SIDES[tile.to], made)),
  });
  const changed = (tile) => (made.kind === 'slow' ? { ...tile, speed: made.speed } : moved(tile));
  const result = tiles.map((tile) => (selected.includes(tile) ? changed(tile) : tile));
  return overlap(result) ? tiles : result;
}

test('a clean merge has each change on the tile that it was made to', () =>
  fc.assert(
    fc.property(wire('a', [0, 0]), gesture, gesture, (base, ourGesture, theirGesture) => {
      const versions = [base, afterGesture(base, ourGesture), afterGesture(base, theirGesture)];
      const texts = versions.map(boardText);
      // Different gestures can leave the very same file, and then there is nothing to tell them apart by.
      fc.pre(new Set(texts).size === 3);
      const { text, conflicts } = mergedBothWays(texts);
      const expected = mergedByIdentity(...versions);
      if (conflicts.length === 0) expect(text).toBe(expected && boardText(expected));
    }),
    RUNS,
  ));

test('any gestures on two wires merge cleanly, however alike their tiles are', () =>
  fc.assert(
    fc.property(wire('a', [0, 0]), wire('b', [0, 40]), fc.array(gesture), fc.array(gesture), (first, second, ours, theirs) => {
      const [own, other] = [ours.reduce(afterGesture, first), theirs.reduce(afterGesture, second)];
      const { text } = mergedBothWays(
        [
          [...first, ...second],
          [...own, ...second],
          [...first, ...other],
        ].map(boardText),
      );
      expect(text).toBe(boardText([...own, ...other]));
    }),
    RUNS,
  ));

test('different tiles of one wire can be slowed and deleted with no conflict', () =>
  fc.assert(
    fc.property(wire('a', [0, 0]), fc.array(fc.tuple(fc.nat(2), fc.nat(3)), { minLength: 8 }), (base, edits) => {
      const edited = (side) =>
        base
          .map((tile, at) => (edits[at][0] === side ? { ...tile, speed: edits[at][1] } : tile))
          .filter(({ speed }) => speed > 0);
      const versions = [base, edited(1), edited(2)];
      expect(mergedBothWays(versions.map(boardText)).text).toBe(boardText(mergedByIdentity(...versions)));
    }),
    RUNS,
  ));

const LISTS = {
  hints: { fields: ['words'], text: ({ words }) => `  - ${words}\n` },
  tests: {
    fields: ['input', 'output'],
    text: ({ input, output }) => `  - inputs: { A: [${input}] }\n    outputs: { X: [${output}] }\n`,
  },
  'named tests': {
    fields: ['name', 'input', 'output'],
    text: ({ name, input, output }) => `  - name: t${name}\n    inputs: { A: [${input}] }\n    outputs: { X: [${output}] }\n`,
  },
};
const itemEdit = fc.record({ kind: fc.constantFrom('edit', 'edit', 'delete', 'add'), at: fc.nat(4), field: fc.nat(5) });

test.each(Object.keys(LISTS))('a clean merge of %s has each item once, with the changes that were made to it', (list) => {
  const { fields, text: itemText } = LISTS[list];
  const listText = (items) => `${list.split(' ').at(-1)}:\n${items.map(itemText).join('')}`;
  const edits = fc.array(itemEdit, { maxLength: 3 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), edits, edits, (length, ourEdits, theirEdits) => {
      let count = 0;
      const fresh = () => String(++count).repeat(4);
      const newItem = () => ({ id: fresh(), ...Object.fromEntries(fields.map((field) => [field, fresh()])) });
      const edited = (items, { kind, at, field }) => {
        if (kind === 'add') return items.toSpliced(at, 0, newItem());
        if (kind === 'delete' || !items[at]) return items.toSpliced(at, 1);
        return items.with(at, { ...items[at], [fields[field % fields.length]]: fresh() });
      };
      const base = Array.from({ length }, newItem);
      const versions = [base, ourEdits.reduce(edited, base), theirEdits.reduce(edited, base)];
      const { text, conflicts } = mergedBothWays(versions.map(listText));

      const byField = versions.map((items) =>
        items.flatMap((item) => fields.map((field) => ({ id: `${item.id} ${field}`, value: item[field] }))),
      );
      const isChangedBy = (side, item) => !side.some((own) => same(own, item));
      const areIndependent = !base.some((item) => isChangedBy(versions[1], item) && isChangedBy(versions[2], item));
      if (areIndependent) expect(conflicts).toEqual([]);
      if (conflicts.length > 0) return;
      const values = mergedByIdentity(...byField);
      expect(values).toBeDefined();
      const valueOf = (id) => values.find((own) => own.id === id)?.value;
      const ids = new Set(values.map(({ id }) => id.split(' ')[0]));
      const expected = [...ids].map((id) =>
        itemText(Object.fromEntries(fields.map((field) => [field, valueOf(`${id} ${field}`)]))),
      );
      expect(
        text
          .split(/^(?= {2}-)/m)
          .slice(1)
          .sort(),
      ).toEqual(expected.sort());
    }),
    RUNS,
  );
});
