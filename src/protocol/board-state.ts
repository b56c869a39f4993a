import { SourceMap } from '../features';
import type { Files, Loaded } from '../text';
import type { BoardView } from './to-view';
import { boardView } from './views';

/** One version of a board's text, and what is worked out from it. */
export interface BoardState {
  readonly loaded: Loaded;
  /** The last version whose text could be read, so that the board stays in view while someone types. */
  readonly shown: Loaded;
  readonly view: BoardView;
  /** Where each tile of `shown` is in the text. It is made when first needed. */
  readonly map: () => SourceMap;
}

export function nextBoardState(before: BoardState | undefined, loaded: Loaded, writable: boolean, files: Files): BoardState {
  const shown = loaded.file.intact ? loaded : (before?.shown ?? loaded);
  let map: SourceMap | undefined;
  return { loaded, shown, view: boardView(loaded, shown, writable), map: () => (map ??= new SourceMap(shown, files.resolve)) };
}
