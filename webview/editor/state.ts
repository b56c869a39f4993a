import { computed, signal } from '@preact/signals';
import type { TileType } from '../../src/model';
import type { BoardView, Frame, MarksView, TestView, TimingView } from '../../src/protocol';
import { savedView } from '../shared/host';

export interface Output {
  /** In a run that has been taken back, these go on beyond `count`. */
  readonly values: number[];
  readonly count: number;
  readonly wrongAt?: number;
}

export const board = signal<BoardView | undefined>(undefined);
export const test = signal<TestView | undefined>(undefined);
export const timing = signal<TimingView | undefined>(undefined);
export const frame = signal<Frame | undefined>(undefined);
export const outputs = signal<ReadonlyMap<string, Output>>(new Map());
export const atLastCycle = computed(() => !!frame.value && !frame.value.phase && frame.value.cycle >= frame.value.lastCycle);
export const marks = signal<MarksView>({ breakpoints: [], watches: [], pins: [] });
export const settings = signal({ instantKeys: true, reduceMotion: false });

/** What a click on an empty cell makes. */
export const armed = signal<TileType | 'hole' | undefined>(undefined);
export const showsTiming = signal(savedView.showsTiming ?? true);
export const showsKeys = signal(false);
export const wantsAuthoring = signal(savedView.authoring ?? false);
export const canAuthor = computed(() => !!board.value && board.value.access !== 'read-only' && !board.value.isSolution);
export const authoring = computed(() => wantsAuthoring.value && canAuthor.value);

export const notice = signal('');
let noticeTimer: number | undefined;

export function tell(text: string): void {
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (notice.value = ''), 6000);
}

export function takeFrame(next: Frame): void {
  frame.value = next;
  const known = outputs.value;
  outputs.value = new Map(
    next.outputs.map(({ name, from, values: news, count, wrongAt }) => {
      const values = (from > 0 && known.get(name)?.values) || [];
      for (const value of news) values.push(value);
      return [name, { values, count, wrongAt }];
    }),
  );
}

export const focusBoard = (): void => document.getElementById('board')?.focus({ preventScroll: true });
