import * as v from 'valibot';
import {
  cellWithId,
  DIRECTIONS,
  PORTS,
  PROPERTY_NAMES,
  SLOWEST_SPEED,
  TILE_TYPES,
  type Edit,
  type Intent,
  type Json,
  type PuzzleEdit,
  type Tile,
} from '../model';
import { MOST_PINS, MOST_WAVE_CYCLES, SPEEDS } from '../run';
import { layoutSchema } from './layout';

const integer = v.pipe(v.number(), v.safeInteger());
const index = v.pipe(integer, v.minValue(0));
const cell = v.object({ q: integer, r: integer });
const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());
const cells = list(cell);
/** Cells sent by `cellId`. A gesture may name thousands, and numbers are far quicker to pass on. */
const ids = list(v.pipe(integer, v.transform(cellWithId)));
const port = v.picklist(PORTS);
const type = v.picklist(TILE_TYPES);
const speed = v.pipe(integer, v.minValue(1), v.maxValue(SLOWEST_SPEED));
const finite = v.pipe(v.number(), v.finite());
const scalar = v.nullable(v.union([v.boolean(), finite, v.string()]));

// Properties and JSON values are not checked in depth: they are written as quoted text, and read back before the edit is applied.
const tile = v.custom<Tile>((value) =>
  v.is(v.object({ ...cell.entries, type, speed, in: list(port), out: list(port), properties: v.object({}) }), value),
);
const json = v.custom<Json>((value) => value !== undefined);

const intent: v.GenericSchema<unknown, Intent> = v.variant('kind', [
  v.object({ kind: v.literal('place'), cell, type }),
  v.object({ kind: v.literal('insert'), tiles: list(tile) }),
  v.object({ kind: v.literal('rebuild'), cells: ids, tiles: list(tile) }),
  v.object({ kind: v.literal('rearrange'), changes: list(v.object({ from: v.optional(cell), to: v.optional(tile) })) }),
  v.object({ kind: v.literal('wire'), path: cells }),
  v.object({
    kind: v.literal('transform'),
    cells: ids,
    by: v.object({ pivot: cell, mirror: v.boolean(), turns: port, shift: cell }),
  }),
  v.object({ kind: v.literal('remove'), cells: ids }),
  v.object({ kind: v.literal('setType'), cells: ids, type }),
  v.object({ kind: v.literal('cyclePort'), cells: ids, port }),
  v.object({ kind: v.literal('mapPort'), cells: ids, port, stream: v.string() }),
  v.object({ kind: v.literal('setSpeed'), cells: ids, speed }),
  v.object({ kind: v.literal('setLabel'), cells: ids, label: v.string() }),
  v.object({ kind: v.literal('setParameter'), cells: ids, label: v.string(), value: v.nullable(finite) }),
  v.object({ kind: v.literal('setProperty'), cells: ids, name: v.picklist(PROPERTY_NAMES), value: scalar }),
]);

const puzzleEdit: v.GenericSchema<unknown, PuzzleEdit> = v.variant('kind', [
  v.object({ kind: v.literal('set'), path: v.pipe(v.array(v.union([v.string(), index])), v.nonEmpty()), value: json }),
  v.object({ kind: v.literal('toggleHole'), cell }),
  v.object({ kind: v.literal('setFixed'), cells, fixed: v.boolean() }),
]);

const noteEdit = v.object({ kind: v.literal('setNote'), cell, text: v.string() });

const edit = v.union([intent, puzzleEdit, noteEdit]);

const CONTROLS = ['step', 'stepPhase', 'stepBack', 'play', 'reverse', 'pause', 'reset', 'toFailure'] as const;
export type Control = (typeof CONTROLS)[number];

const text = v.optional(v.string());
const pins = v.pipe(
  v.array(v.union([v.object({ path: cells }), v.object({ direction: v.picklist(DIRECTIONS), stream: v.string() })])),
  v.maxLength(MOST_PINS),
  v.readonly(),
);

const runRequest = v.variant('kind', [
  v.object({ kind: v.literal('control'), command: v.picklist(CONTROLS) }),
  v.object({ kind: v.literal('setSpeed'), speed: v.picklist(SPEEDS) }),
  v.object({ kind: v.literal('chooseTest'), test: index }),
  v.object({ kind: v.literal('seek'), cycle: index }),
  /** With a `cell`, the view is then told to select it. */
  v.object({ kind: v.literal('enter'), path: cells, cell: v.optional(cell) }),
  v.object({ kind: v.literal('why'), path: cells, cycle: index }),
  v.object({ kind: v.literal('whyInput'), stream: v.string(), position: index }),
  v.object({ kind: v.literal('whyOutput'), stream: v.string(), position: index }),
  v.object({ kind: v.literal('setPins'), pins }),
  v.object({ kind: v.literal('waves'), number: index, pins, from: index, cycles: v.pipe(index, v.maxValue(MOST_WAVE_CYCLES)) }),
]);

export type RunRequest = v.InferOutput<typeof runRequest>;

const partRequest = v.variant('kind', [
  /** The host answers now, and again whenever a part changes. */
  v.object({ kind: v.literal('list') }),
  v.object({ kind: v.literal('create') }),
  v.object({ kind: v.literal('open'), cell }),
  v.object({ kind: v.literal('extract'), cells }),
]);
export type PartRequest = v.InferOutput<typeof partRequest>;

const toHost = v.variant('kind', [
  runRequest,
  /** On the board in view. Without `rules`, the breakpoints are removed. */
  v.object({
    kind: v.literal('setBreakpoints'),
    cells,
    rules: v.optional(v.object({ condition: text, hitCondition: text, logMessage: text })),
  }),
  v.object({ kind: v.literal('setWatch'), path: cells, of: v.picklist(['value', 'kept']), on: v.boolean() }),
  v.object({ kind: v.literal('askCycle') }),
  v.object({ kind: v.literal('exportWaves'), format: v.picklist(['csv', 'vcd']) }),
  v.object({ kind: v.literal('standing'), number: index }),
  v.object({ kind: v.literal('goOn'), to: v.picklist(['nextPuzzle', 'anotherDesign']) }),
  /** The host answers with the chosen test's run, and the page with the `gif` that it has painted of it. */
  v.object({ kind: v.literal('film') }),
  v.object({ kind: v.literal('gif'), bytes: v.custom<Uint8Array>((bytes) => ArrayBuffer.isView(bytes)) }),
  v.object({ kind: v.literal('ready') }),
  /** The view has drawn a frame of a playing run, and can take another. */
  v.object({ kind: v.literal('drawn') }),
  v.object({ kind: v.literal('edit'), number: index, edit }),
  /** What the text that is being typed in a field would do. The host keeps it, in case the page is closed first. */
  v.object({ kind: v.literal('draft'), edit: v.optional(edit) }),
  /** The script as it is being typed. Without one, typing has ended. */
  v.object({ kind: v.literal('tryScript'), script: text }),
  v.object({ kind: v.literal('recordOutputs') }),
  v.object({ kind: v.literal('part'), request: partRequest }),
  v.object({ kind: v.literal('workbench'), command: v.picklist(['save', 'undo', 'redo']) }),
  v.object({ kind: v.literal('showText'), line: index, column: index }),
  v.object({ kind: v.literal('balance'), cell }),
  v.object({ kind: v.literal('hint') }),
  v.object({ kind: v.literal('tidy'), cells }),
  v.object({ kind: v.literal('revealLine'), cell }),
  v.object({ kind: v.literal('layout'), layout: layoutSchema }),
  v.object({ kind: v.literal('focus'), focused: v.boolean() }),
  /** With `write`, the host writes the clipboard, since the page had no clipboard event to do it in. */
  v.object({ kind: v.literal('copied'), text: v.string(), write: v.boolean() }),
  /** Without a text, the host reads the clipboard. */
  v.object({ kind: v.literal('paste'), text: v.optional(v.string()) }),
]);

export type ToHost = v.InferOutput<typeof toHost>;
export type SentToHost =
  | Exclude<ToHost, { kind: 'edit' | 'draft' }>
  | { kind: 'edit'; number: number; edit: Edit<number> }
  | { kind: 'draft'; edit?: Edit<number> };

export function parseToHost(message: unknown): ToHost | undefined {
  const result = v.safeParse(toHost, message);
  return result.success ? result.output : undefined;
}
