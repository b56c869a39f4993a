import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { load } from '../../../../test/support/load';
import { minus, PORT_NAMES } from '../../../model/board/hex';
import { shiftBy } from '../../../model/intent/transform';
import { planIntent } from './board-edits';
import { applyEdits } from './text-edit';

// The naive model is a plain object of plain tiles, and the text is read back by the YAML library, not by our reader.

const cell = fc.record({ q: fc.integer({ min: -1, max: 1 }), r: fc.nat(1) });
const type = fc.constantFrom('constant', 'constant', 'min');
const intent = fc.oneof(
  fc.record({ kind: fc.constant('place'), cell, type }),
  fc.record({ kind: fc.constant('remove'), cell }),
  fc.record({ kind: fc.constant('move'), cell, to: cell }),
  fc.record({ kind: fc.constant('cyclePort'), cell, port: fc.constantFrom(0, 1, 4) }),
  fc.record({ kind: fc.constant('setSpeed'), cell, speed: fc.constantFrom(1, 2, 9) }),
  fc.record({ kind: fc.constant('setProperty'), cell, name: fc.constant('value'), value: fc.constantFrom(0, -1.5, 1e30) }),
);
const start = fc.dictionary(
  fc.constantFrom('-1,0', '0,0', '1,0', '0,1', '1,1'),
  fc.constantFrom({ type: 'min' }, { type: 'constant', in: ['W'], speed: 2, value: 3 }),
  { noNullPrototype: true },
);

const keyOf = ({ q, r }) => `${q},${r}`;
const isDefault = ([field, value]) => value.length === 0 || value === { speed: 1, value: 0 }[field];
const withoutDefaults = (tile) => Object.fromEntries(Object.entries(tile).filter((entry) => !isDefault(entry)));

const asIntent = (gesture) => ({
  ...gesture,
  cells: [gesture.cell],
  ...(gesture.to && { kind: 'transform', by: shiftBy(minus(gesture.to, gesture.cell)) }),
});

const SIDES = { '1,-1': 'NE', '1,0': 'E', '0,1': 'SE', '-1,1': 'SW', '-1,0': 'W', '0,-1': 'NW' };

function closedTowards(gone, key, tile) {
  const [q, r] = key.split(',').map(Number);
  const others = (ports = []) => ports.filter((port) => port !== SIDES[keyOf({ q: gone.q - q, r: gone.r - r })]);
  return withoutDefaults({ ...tile, in: others(tile.in), out: others(tile.out) });
}

/** The model after an intent, or nothing if it must be refused. */
function naively(model, { kind, cell: at, to, port, ...rest }) {
  const { [keyOf(at)]: tile, ...others } = model;
  const changed = (fields) => ({ ...others, [keyOf(at)]: withoutDefaults({ ...tile, ...fields }) });
  if (kind === 'place') return tile ? undefined : changed({ type: rest.type });
  if (!tile) return undefined;
  if (kind === 'remove')
    return Object.fromEntries(Object.entries(others).map(([key, other]) => [key, closedTowards(at, key, other)]));
  if (kind === 'move') return others[keyOf(to)] ? undefined : { ...others, [keyOf(to)]: tile };
  if (kind === 'setSpeed') return changed({ speed: rest.speed });
  if (kind === 'setProperty') return tile.type === 'constant' ? changed({ value: rest.value }) : undefined;
  const name = PORT_NAMES[port];
  const ports = (list, open) => PORT_NAMES.filter((other) => (other === name ? open : list?.includes(other)));
  const [isIn, isOut] = [tile.in?.includes(name), tile.out?.includes(name)];
  return changed({ in: ports(tile.in, !isIn && !isOut), out: ports(tile.out, isIn) });
}

const inline = (value) => stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();
const lines = (tiles, line) =>
  Object.entries(tiles)
    .map(([key, tile]) => line(key, tile))
    .join('');
const copies = (tiles) => JSON.parse(JSON.stringify(tiles));
const STYLES = {
  clean: (tiles) =>
    `# top\ntitle: t # title\ntiles: # key\n${lines(tiles, (key, tile) => `  # above ${key}\n  ${key}: ${inline(tile)}\n`)}# bottom\nauthor: a\n`,
  block: (tiles) => `title: t\nauthor: a\n${stringify({ tiles: copies(tiles) }, { indent: 4 })}`,
  aliases: (tiles) => stringify({ title: 't', tiles, author: 'a' }),
  merges: (tiles) =>
    `title: t\nauthor: a\nfixed:\n  9,9: &base { type: min, speed: 5, out: [SW] }\ntiles:\n${lines(tiles, (key, tile) => `  ${key}: { <<: *base, ${inline({ speed: 1, out: [], ...tile }).slice(2)}\n`)}`,
  braces: (tiles) =>
    `title: t\nauthor: a\ntiles: { # key\n${lines(tiles, (key, tile) => `  "${key}": ${inline(tile)}, # after ${key}\n`)}  }\n`,
  json: (tiles) => JSON.stringify({ title: 't', tiles, author: 'a' }),
  prettyJson: (tiles) => JSON.stringify({ title: 't', author: 'a', tiles }, null, 2),
};

test.each(Object.keys(STYLES))('edits to a file in the %s style match a naive model', (style) =>
  fc.assert(
    fc.asyncProperty(
      start,
      fc.array(intent, { maxLength: 12, size: 'max' }),
      fc.boolean(),
      fc.boolean(),
      async (tiles, intents, windows, trimmed) => {
        let [model, text] = [tiles, STYLES[style](tiles)];
        if (trimmed) text = text.trimEnd();
        if (windows) text = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
        const comments = (written) => (written.match(/#.*/g) ?? []).sort();

        for (const next of intents) {
          const loaded = await load(text);
          const [{ edits }, expected] = [planIntent(loaded, asIntent(next)), naively(model, next)];
          expect(!edits).toBe(!expected);
          if (!expected) continue;
          edits.forEach((edit, index) => expect(edit.start).toBeGreaterThanOrEqual(edits[index - 1]?.end ?? 0));
          const edited = applyEdits(text, edits);

          const read = style.endsWith('son') ? JSON.parse(edited.replace('\uFEFF', '')) : parse(edited, { merge: true });
          const readTiles = Object.fromEntries(
            Object.entries(read.tiles ?? {}).map(([key, tile]) => [key, withoutDefaults(tile)]),
          );
          expect([read.title, read.author, readTiles]).toEqual(['t', 'a', expected]);
          expect(comments(edited)).toEqual(comments(text));
          expect(edited.startsWith('\uFEFF')).toBe(windows);
          expect(edited).not.toMatch(windows && text.includes('\n') ? /(?<!\r)\n/ : /\r/);
          if (style === 'clean') {
            const changed = Object.keys(model).filter((key) => !isDeepStrictEqual(model[key], expected[key]));
            const touched = [...changed, keyOf(next.cell), keyOf(next.to ?? next.cell)];
            const untouched = (written) =>
              written.split(/\r?\n/).filter((line) => !touched.some((key) => line.startsWith(`  ${key}:`)));
            expect(untouched(edited)).toEqual(untouched(text));
          }
          [model, text] = [expected, edited];
        }
      },
    ),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) },
  ),
);
