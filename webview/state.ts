import { batch, computed, signal } from '@preact/signals';
import type { TileType } from '../src/board/catalog';
import { cellId, sameCell, type Cell } from '../src/board/hex';
import { decide, type Intent, type TileChange, type Workbench } from '../src/board/intent';
import { cellsOf } from '../src/board/shape';
import { gridOf } from '../src/board/tile';
import type { BoardView, Frame, TestView, ToView } from '../src/protocol/to-view';
import { savedView, send } from './host';

export interface Output {
  readonly values: number[];
  readonly count: number;
  readonly wrongAt?: number;
}

export const board = signal<BoardView | undefined>(undefined);
export const test = signal<TestView | undefined>(undefined);
export const frame = signal<Frame | undefined>(undefined);
export const outputs = signal<ReadonlyMap<string, Output>>(new Map());
/** The cell that keys and the property pane act on. */
export const cursor = signal<Cell>(savedView.cursor ?? { q: 0, r: 0 });
/** The type that a click on an empty cell places. */
export const armed = signal<TileType | undefined>(undefined);
export const notice = signal('');

/** Changes that the host has yet to confirm. They are shown at once, on top of its last board. */
const pending = signal<readonly { number: number; change: TileChange }[]>([]);
let intentsSent = 0;
let noticeTimer: number | undefined;

const confirmed = computed((): Workbench | undefined => {
  const view = board.value;
  if (!view) return undefined;
  const parts = new Map(view.partStreams);
  const { unreadable, limits, testStreams } = view;
  return {
    grid: gridOf(view.tiles),
    unreadable,
    isOnBoard: cellsOf(view.shape),
    limits,
    usage: new Map(view.usage),
    testStreams,
    partStreams: (tile) => parts.get(cellId(tile)),
  };
});

export const workbench = computed(
  () => confirmed.value && pending.value.reduce((bench, { change }) => withChange(bench, change), confirmed.value),
);

export const isAhead = computed(() => pending.value.length > 0);

function withChange(bench: Workbench, { from, to }: TileChange): Workbench {
  const [grid, usage] = [new Map(bench.grid), new Map(bench.usage)];
  const count = (type: TileType | undefined, by: number): unknown => type && usage.set(type, (usage.get(type) ?? 0) + by);
  if (from) {
    count(grid.get(cellId(from))?.type, -1);
    grid.delete(cellId(from));
  }
  if (to) {
    count(grid.has(cellId(to)) ? undefined : to.type, 1);
    grid.set(cellId(to), to);
  }
  return { ...bench, grid, usage, unreadable: bench.unreadable.filter((cell) => !from || !sameCell(cell, from)) };
}

export function tell(text: string): void {
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (notice.value = ''), 5000);
}

const LOCKED = {
  broken: 'The text has an error that must be mended first.',
  'read-only': 'This version of the file is read-only.',
};

/** Carries out a gesture, or says why not. True if it was carried out. */
export function act(intent: Intent): boolean {
  const [view, bench] = [board.value, workbench.value];
  if (!view || !bench) return false;
  const outcome = view.access === 'editable' ? decide(bench, intent) : { refusal: LOCKED[view.access] };
  if ('refusal' in outcome) {
    tell(outcome.refusal);
    return false;
  }
  notice.value = '';
  pending.value = [...pending.value, { number: ++intentsSent, change: outcome }];
  send({ kind: 'edit', number: intentsSent, intent });
  return true;
}

export function take(message: ToView): void {
  if (message.kind === 'notice') return tell(message.text);
  batch(() => {
    if (message.board) board.value = message.board;
    if (message.test) test.value = message.test;
    if (pending.value.some(({ number }) => number <= message.settled))
      pending.value = pending.value.filter(({ number }) => number > message.settled);
    frame.value = message.frame;
    const known = outputs.value;
    outputs.value = new Map(
      message.frame.outputs.map(({ name, from, values: news, count, wrongAt }) => {
        const values = (from > 0 && known.get(name)?.values) || [];
        for (const value of news) values.push(value);
        return [name, { values, count, wrongAt }];
      }),
    );
  });
}
