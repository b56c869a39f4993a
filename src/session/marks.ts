import type { Board } from '../board/board';
import { cellId, type Cell, type Direction } from '../board/hex';
import type { Puzzle } from '../board/puzzle';
import type { Tile } from '../board/tile';
import { samePath, type Path } from '../engine/site';
import type { Breakpoint, DataBreakpoint, TileBreakpoint } from './breakpoint';

export const MOST_PINS = 32;
/** In one view of the waveforms. */
export const MOST_WAVE_CYCLES = 4096;

/** Something whose waveform is shown. */
export type Pin = { readonly path: Path } | { readonly direction: Direction; readonly stream: string };

export const samePin = (a: Pin, b: Pin): boolean =>
  'path' in a ? 'path' in b && samePath(a.path, b.path) : 'stream' in b && a.direction === b.direction && a.stream === b.stream;

/** Where an edit has put the tile that was on a cell of the top board. */
export type Follow = (cell: Cell) => Cell | undefined;

export const boardAt = (top: Board, path: Path): Board | undefined =>
  path.reduce<Board | undefined>((board, cell) => {
    const tile = board?.grid.get(cellId(cell));
    return tile && board?.partOf(tile);
  }, top);

export function tileAt(top: Board, path: Path): Tile | undefined {
  const cell = path.at(-1);
  return cell && boardAt(top, path.slice(0, -1))?.grid.get(cellId(cell));
}

interface Groups {
  readonly tiles: readonly TileBreakpoint[];
  /** Data breakpoints that were set on the canvas. */
  readonly watches: readonly DataBreakpoint[];
  /** Data breakpoints that were set in a debugger, and end with it. */
  readonly data: readonly DataBreakpoint[];
}

/** What the player has singled out on a board. It outlasts runs and edits. */
export class Marks {
  /** The custom tile whose board is in view. */
  inside: Path = [];
  pins: readonly Pin[] = [];
  groups: Groups = { tiles: [], watches: [], data: [] };
  /** All groups in one list, which is a new one after each change. */
  breakpoints: readonly Breakpoint[] = [];

  setBreakpoints(change: Partial<Groups>): void {
    const { tiles, watches, data } = (this.groups = { ...this.groups, ...change });
    this.breakpoints = [...tiles, ...watches, ...data];
  }

  /** Keeps each mark on its tile through an edit, and drops those whose tile or stream is gone. */
  carryOver({ board, tests }: Puzzle, follow: Follow): void {
    const moved = ([first, ...rest]: Path): Path => {
      const cell = first && follow(first);
      return cell ? [cell, ...rest] : [];
    };
    const carried = <Mark extends { path: Path }>(mark: Mark): Mark[] =>
      tileAt(board, moved(mark.path)) ? [{ ...mark, path: moved(mark.path) }] : [];
    this.inside = moved(this.inside);
    while (!boardAt(board, this.inside)) this.inside = this.inside.slice(0, -1);
    this.pins = this.pins.flatMap((pin): Pin[] => {
      if ('path' in pin) return carried(pin);
      return [tests, board].some(({ streams }) => streams[pin.direction].includes(pin.stream)) ? [pin] : [];
    });
    this.setBreakpoints({ watches: this.groups.watches.flatMap(carried), data: this.groups.data.flatMap(carried) });
  }
}
