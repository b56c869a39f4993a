import * as v from 'valibot';
import { PROPERTY_NAMES, SLOWEST_SPEED, TILE_TYPES } from '../board/catalog';
import { PORTS } from '../board/hex';
import type { Intent } from '../board/intent';
import { SPEEDS } from '../session/progress';

const integer = v.pipe(v.number(), v.safeInteger());
const index = v.pipe(integer, v.minValue(0));
const cell = v.object({ q: integer, r: integer });
const port = v.picklist(PORTS);

const intent: v.GenericSchema<Intent> = v.variant('kind', [
  v.object({ kind: v.literal('place'), cell, type: v.picklist(TILE_TYPES) }),
  v.object({ kind: v.literal('move'), cell, to: cell }),
  v.object({ kind: v.literal('remove'), cell }),
  v.object({ kind: v.literal('cyclePort'), cell, port }),
  v.object({ kind: v.literal('mapPort'), cell, port, stream: v.string() }),
  v.object({ kind: v.literal('setSpeed'), cell, speed: v.pipe(integer, v.minValue(1), v.maxValue(SLOWEST_SPEED)) }),
  v.object({
    kind: v.literal('setProperty'),
    cell,
    name: v.picklist(PROPERTY_NAMES),
    value: v.nullable(v.union([v.boolean(), v.pipe(v.number(), v.finite()), v.string()])),
  }),
]);

const toHost = v.variant('kind', [
  v.object({ kind: v.literal('ready') }),
  v.object({ kind: v.literal('edit'), number: index, intent }),
  v.object({ kind: v.literal('save') }),
  v.object({ kind: v.literal('control'), command: v.picklist(['step', 'play', 'pause', 'reset']) }),
  v.object({ kind: v.literal('setSpeed'), speed: v.picklist(SPEEDS) }),
  v.object({ kind: v.literal('chooseTest'), test: index }),
  v.object({ kind: v.literal('showText'), line: index, column: index }),
]);

export type ToHost = v.InferOutput<typeof toHost>;

export function parseToHost(message: unknown): ToHost | undefined {
  const result = v.safeParse(toHost, message);
  return result.success ? result.output : undefined;
}
