import type { Anchors, Rules, Session, TileBreakpoint } from '../../run';
import { isError, positionsIn, SCRIPT_PENDING, type Loaded, type PuzzleFile } from '../../text';
import type { Place, SourceMap } from './source-map';

export interface LineBreakpoint extends Rules, Place {
  /** The id of its file. */
  readonly file: string;
}

/** A puzzle file under the debugger. */
export interface Debuggee {
  readonly session: Session;
  /** Of the present text. */
  readonly map: SourceMap;
  /** The same for every launch of a file, so that data breakpoints outlast a restart. */
  readonly anchors: Anchors;
  /** All those that the client wants. */
  setBreakpoints(breakpoints: readonly LineBreakpoint[]): void;
  /** Takes the names of the client's function breakpoints, and tells for each whether it is a watch of this board. */
  setWatches?(names: readonly string[]): boolean[];
  close(): void;
}

/** Where the adapter runs: in the extension, or in the command. */
export interface DebugHost {
  /** True if a board is in view. Frames then stay in its file, since any other file's editor would cover it. */
  readonly showsBoard: boolean;
  /** Files are known by ids, and to the client by paths. */
  idOf(path: string): string;
  pathOf(id: string): string;
  read(id: string): Promise<PuzzleFile | undefined>;
  /** Gives the reason if it cannot. `onClose` is called if the file goes away. */
  open(id: string, onClose: () => void): Promise<Debuggee | string>;
}

export function whyNotRunnable({ problems, file, pendingScript }: Loaded): string | undefined {
  const error = problems.find(isError);
  if (!error && pendingScript) return SCRIPT_PENDING;
  return error && `The board cannot run. Line ${positionsIn(file.text)(error.start).line + 1}: ${error.message}`;
}

export const onTiles = (map: SourceMap, breakpoints: readonly LineBreakpoint[]): TileBreakpoint[] =>
  breakpoints.flatMap((breakpoint) => map.tilesAt(breakpoint.file, breakpoint).map((tile) => ({ ...breakpoint, tile })));
