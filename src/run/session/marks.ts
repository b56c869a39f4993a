import { cellId, sameCell, type Board, type Cell, type Direction, type Puzzle, type Tile } from '../../model';
import { samePath, type Path } from '../engine/site';
import type { Breakpoint, DataBreakpoint, TileBreakpoint } from './breakpoint';

export const MOST_PINS = 32;
/** In one view of the waveforms. */
export const MOST_WAVE_CYCLES = 4096;

/** Something whose waveform is shown. */
export type Pin = { readonly path: Path } | { readonly direction: Direction; readonly stream: string };

export const samePin = (a: Pin, b: Pin): boolean =>
  'path' in a ? 'path' in b && samePath(a.path, b.path) : 'stream' in b && a.direction === b.direction && a.stream === b.stream;

/** Gives the path that a tile has now, after any edits, or nothing while the tile is deleted. */
export type Anchor = () => Path | undefined;

export interface Anchors {
  anchorAt(path: Path): Anchor;
}

/** A data breakpoint that stays with its tile. */
export interface AnchoredBreakpoint extends Omit<DataBreakpoint, 'path'> {
  readonly anchor: Anchor;
}

function tileOn(board: Board | undefined, cell: Cell): Tile | undefined {
  const tile = board?.grid.get(cellId(cell));
  return tile && sameCell(tile, cell) ? tile : undefined;
}

export const boardAt = (top: Board, path: Path): Board | undefined =>
  path.reduce<Board | undefined>((board, cell) => {
    const tile = tileOn(board, cell);
    return tile && board?.partOf(tile);
  }, top);

export function tileAt(top: Board, path: Path): Tile | undefined {
  const cell = path.at(-1);
  return cell && tileOn(boardAt(top, path.slice(0, -1)), cell);
}

interface Groups {
  readonly tiles: readonly TileBreakpoint[];
  /** Data breakpoints that were set on the board. */
  readonly watches: readonly DataBreakpoint[];
  /** Data breakpoints that were set in a debugger, and end with it. */
  readonly data: readonly AnchoredBreakpoint[];
}

/** The breakpoints and pins of a board, and which custom tile is in view. They outlast runs and edits. */
export class Marks {
  /** The custom tile whose board is in view. */
  inside: Path = [];
  /** Those whose tile or stream exists. */
  pins: readonly Pin[] = [];
  /** All groups in one list, which is a new one after each change. */
  breakpoints: readonly Breakpoint[] = [];

  private groups: Groups = { tiles: [], watches: [], data: [] };
  /** For `inside` and each custom tile around it, outermost first. */
  private insideAnchors: readonly Anchor[] = [];
  /** Each gives its pin as it is now. One whose tile or stream is gone is kept, since Undo may bring that back. */
  private pinAnchors: readonly (() => Pin | undefined)[] = [];
  private puzzle: Puzzle | undefined;

  constructor(private readonly anchors: Anchors) {}

  setInside(path: Path): void {
    this.inside = path;
    this.insideAnchors = path.map((_, depth) => this.anchors.anchorAt(path.slice(0, depth + 1)));
  }

  setPins(pins: readonly Pin[]): void {
    this.pins = pins;
    this.pinAnchors = [...pins.map((pin) => this.anchorOf(pin)), ...this.pinAnchors.filter((anchor) => !anchor())];
  }

  setBreakpoints(change: Partial<Groups>): void {
    this.groups = { ...this.groups, ...change };
    const { tiles, watches, data } = this.groups;
    const present = data.flatMap(({ anchor, ...rest }) => {
      const path = anchor();
      return path ? { ...rest, path } : [];
    });
    this.breakpoints = [...tiles, ...watches, ...present];
  }

  /** Call after an edit, to put each mark where its tile now is. */
  carryOver(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    this.setInside(this.insideAnchors.map((anchor) => anchor()).findLast((path) => path && boardAt(puzzle.board, path)) ?? []);
    this.pins = this.pinAnchors.flatMap((anchor) => anchor() ?? []).slice(0, MOST_PINS);
    this.setBreakpoints({});
  }

  private anchorOf(pin: Pin): () => Pin | undefined {
    if ('stream' in pin) {
      const isIn = (owner: Puzzle['tests'] | Board | undefined): boolean => !!owner?.streams[pin.direction].includes(pin.stream);
      return () => (isIn(this.puzzle?.tests) || isIn(this.puzzle?.board) ? pin : undefined);
    }
    const anchor = this.anchors.anchorAt(pin.path);
    return () => {
      const path = anchor();
      return path && { path };
    };
  }
}
