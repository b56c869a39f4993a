import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from './patch';

const sent = (message) => JSON.parse(JSON.stringify(message));
const list = fc.array(fc.oneof(fc.nat(2), fc.array(fc.nat(1), { maxLength: 1 }), fc.record({ q: fc.nat(1) })));
const field = fc.oneof(list, list, fc.nat(1), fc.constant(undefined));
const record = fc.record({ a: field, b: field, c: field }, { requiredKeys: [] });

test('a page that applies each patch in turn has each record', () =>
  fc.assert(
    fc.property(fc.array(record), (records) => {
      let held;
      records.forEach((next, index) => {
        held = patched(held, sent(patchBetween(records[index - 1], next)));
        expect(sent(held)).toEqual(sent(next));
      });
    }),
  ));

test('only what has changed is sent, and the rest keeps its identity', () => {
  const tiles = (...more) => [{ q: 1 }, ...more, { q: 3 }];
  const before = { tiles: tiles(), limits: { cycles: 9 } };
  const patch = patchBetween(before, { tiles: tiles({ q: 2 }), limits: { cycles: 9 } });
  expect(patch).toEqual({ fresh: {}, kept: ['limits'], spliced: [['tiles', { head: 1, items: [{ q: 2 }], tail: 1 }]] });
  expect(patched(before, patch).limits).toBe(before.limits);
  expect(patched(undefined, patch)).toBeUndefined();
});
