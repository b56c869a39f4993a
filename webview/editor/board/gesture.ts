import { computed, signal } from '@preact/signals';
import { counted, grouped } from '../../../src/base';
import {
  cellId,
  cellName,
  cellOf,
  extended,
  minus,
  propose,
  sameCell,
  shiftBy,
  throughFixedPorts,
  tilesLeft,
  type Cell,
  type EditableBoard,
  type Intent,
  type Port,
  type Tile,
  type TileChange,
} from '../../../src/model';
import { linesBetween, type Point } from '../../../src/scene';
import type { Assisting } from '../assist/assistance';
import { accept, previewOf } from '../assist/preview';
import { act, outcomeOf, workbench } from '../editing';
import { cursor, moveCursor, selection, showSelected } from '../selection';
import { transform } from './arrange';

export interface Target {
  readonly cell: Cell;
  readonly tile?: Tile;
  /** Only on a tile that the player can change. */
  readonly port?: Port;
  /** On the label that shows the tile's value. */
  readonly onValue?: boolean;
}

/** Nothing is edited until a gesture is finished, and Esc leaves no trace. Wiring and moving follow the pointer or the cursor keys. */
export type Gesture =
  | { readonly kind: 'idle' }
  | { readonly kind: 'pressed'; readonly at: Point; readonly target: Target }
  | { readonly kind: 'wiring'; readonly path: readonly Cell[] }
  /** `trail` is the way that a single tile has been dragged, which becomes a wire if it ends on another tile. */
  | {
      readonly kind: 'moving';
      readonly cells: readonly Cell[];
      readonly from: Cell;
      readonly to: Cell;
      readonly trail?: readonly Cell[];
    }
  | Assisting
  | { readonly kind: 'boxing'; readonly from: Point; readonly to: Point; readonly adding: boolean }
  | { readonly kind: 'panning'; readonly at: Point }
  /** A press that began on the palette, which places its tile if it ends on the board. */
  | { readonly kind: 'carrying' };

export const IDLE: Gesture = { kind: 'idle' };
export const gesture = signal<Gesture>(IDLE);

export const isFollowing = ({ kind }: Gesture): boolean => kind === 'wiring' || kind === 'moving' || kind === 'assisting';

export function cancelGesture(): void {
  const now = gesture.value;
  const start = now.kind === 'wiring' ? now.path[0] : now.kind === 'moving' ? now.from : undefined;
  if (start) showSelected(start, selection.value);
  gesture.value = IDLE;
}

const wireAlong = (path: readonly Cell[]) =>
  ({ kind: 'wire', path: workbench.value ? throughFixedPorts(workbench.value, path) : path }) as const;

/** Where the pointer has skipped cells, fills them in by the way that works, and that disturbs fewest tiles. */
function drawnTo(path: readonly Cell[], cell: Cell): readonly Cell[] {
  const [editable, last] = [workbench.value, path.at(-1)];
  if (!editable || !last || path.slice(1).some((other) => sameCell(other, cell))) return extended(path, cell);
  const cost = (way: readonly Cell[]): number => {
    const wanted = wireAlong(way);
    return 'refusal' in outcomeOf(wanted)
      ? Number.MAX_VALUE
      : wanted.path.length + way.filter((step) => editable.grid.has(cellId(step))).length;
  };
  const ways = linesBetween(last, cell).map((line) => line.reduce(extended, path));
  return ways.reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

/** Takes a wire or a move on to a cell. */
export function follow(cell: Cell): void {
  const now = gesture.value;
  if (now.kind === 'wiring') {
    const path = drawnTo(now.path, cell);
    if (path !== now.path) gesture.value = { ...now, path };
  } else if (now.kind === 'assisting') {
    if (now.aim && !sameCell(now.at, cell)) gesture.value = now.aim(cell);
  } else if (now.kind === 'moving' && !sameCell(now.to, cell)) {
    gesture.value = { ...now, to: cellOf(cell), trail: now.trail && drawnTo(now.trail, cell) };
  }
}

const intent = computed((): Extract<Intent, { kind: 'wire' | 'transform' }> | undefined => {
  const now = gesture.value;
  if (now.kind === 'wiring') return now.path.length > 1 ? wireAlong(now.path) : undefined;
  if (now.kind !== 'moving' || sameCell(now.from, now.to)) return undefined;
  if (now.trail && workbench.value?.grid.has(cellId(now.to))) return wireAlong(now.trail);
  return { kind: 'transform', cells: now.cells, by: shiftBy(minus(now.to, now.from)) };
});

export function finishGesture(): void {
  const [now, wanted] = [gesture.value, intent.value];
  gesture.value = IDLE;
  if (now.kind === 'assisting') accept(now);
  if (wanted?.kind === 'wire' && act(wanted)) moveCursor(wanted.path.at(-1) ?? cursor.value);
  if (wanted?.kind === 'transform' && now.kind === 'moving') {
    showSelected(now.from, selection.value);
    transform(wanted);
  }
}

export interface Preview {
  readonly changes: readonly TileChange[];
  readonly path?: readonly Cell[];
  readonly at: Cell;
  readonly refused: boolean;
  readonly inCard?: boolean;
  readonly label: string;
}

export const preview = computed((): Preview | undefined => {
  const [now, wanted, editable] = [gesture.value, intent.value, workbench.value];
  if (editable && now.kind === 'assisting') return previewOf(editable, now);
  if (!editable || (now.kind !== 'wiring' && now.kind !== 'moving')) return undefined;
  const at = now.kind === 'moving' ? now.to : (now.path.at(-1) ?? cursor.value);
  if (!wanted)
    return {
      changes: [],
      at,
      refused: false,
      label: `${now.kind === 'wiring' ? 'Wiring' : 'Moving'}: Enter finishes, Esc cancels`,
    };

  const outcome = outcomeOf(wanted);
  const proposal = 'refusal' in outcome ? propose(editable, wanted) : outcome;
  const changes = 'changes' in proposal ? proposal.changes : [];
  const path = wanted.kind === 'wire' ? wanted.path : undefined;
  if ('refusal' in outcome) return { changes, path, at, refused: true, label: outcome.refusal };
  return { changes, path, at, refused: false, label: path ? wireLabel(editable, path, changes) : `Move to ${cellName(at)}` };
});

function wireLabel(editable: EditableBoard, path: readonly Cell[], changes: readonly TileChange[]): string {
  const laid = changes.filter(({ from }) => !from).length;
  const left = tilesLeft(editable, 'equal') - laid;
  const cost = laid === 0 ? '' : ` · ${counted(laid, 'Equal tile')}${left < Infinity ? `, leaving ${grouped(left)}` : ''}`;
  return `Delay ${counted(path.length - 1, 'cycle')}${cost}`;
}
