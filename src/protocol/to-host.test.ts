import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellId } from '../model/board/hex';
import { SIZE_LIMITS } from '../model/board/size-limits';
import { parseToHost } from './to-host';

const coordinate = fc.integer({ min: -SIZE_LIMITS.coordinate, max: SIZE_LIMITS.coordinate });
const removing = (cells) => ({ kind: 'edit', number: 1, edit: { kind: 'remove', cells } });

test('cells that are sent by their ids arrive as they were', () =>
  fc.assert(
    fc.property(fc.array(fc.record({ q: coordinate, r: coordinate })), (cells) => {
      expect(parseToHost(removing(cells.map(cellId)))).toEqual(removing(cells));
    }),
  ));

test('an edit that names a cell by anything but a whole number is dropped', () => {
  for (const id of [0.5, NaN, '1', null]) expect(parseToHost(removing([id]))).toBeUndefined();
});
