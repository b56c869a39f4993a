// Reading, editing and formatting files, and the language server.

export { boardText } from './format/board-text';
export { viewsOfUntestedStreams } from './format/check/views';
export { readCopiedTiles } from './format/clipboard';
export { editableOf, planEdit, planIntent } from './format/edit/board-edits';
export { commentsIn } from './format/edit/collection-edits';
export { lineBreakOf, lineEnd, lineStart } from './format/edit/lines';
export { inlineMapping, Notation } from './format/edit/notation';
export { planEdits, planRaising, type EditPlan } from './format/edit/plan';
export { planPuzzleEdit } from './format/edit/puzzle-edits';
export { applyEdits, type TextEdit } from './format/edit/text-edit';
export { decodeUtf8, withEncodingChecked } from './format/encoding';
export {
  listNothing,
  NOT_A_FILE,
  NOT_FOUND,
  TOO_LARGE,
  type FileContent,
  type Files,
  type FindPuzzle,
  type FolderEntry,
  type Unreadable,
} from './format/files';
export { isSearchedFolder, puzzleFilesAt, puzzleFilesUnder } from './format/folders';
export { formulaText } from './format/formula-text';
export { Library, type Loaded } from './format/library';
export { puzzleSpan } from './format/linker';
export { differsInCase } from './format/look-alikes';
export { positionsIn, rangeIn } from './format/positions';
export { isError, type Severity, type Span } from './format/problem';
export { formatNeededBy, PUZZLE_SECTIONS, readFile, SECTION_ORDER, type NamedFile, type PuzzleFile } from './format/read/file';
export { followPath } from './format/read/paths';
export { keyIdentity, parseCell, streamIdentity } from './format/read/spelling';
export type { TileSource } from './format/read/tiles';
export { tidy } from './format/tidy/tidy';
export { isNull, type Node } from './format/yaml/tree';
export {
  BOARD_RUN_REQUEST,
  LIST_FOLDER_REQUEST,
  READ_FILE_REQUEST,
  RUN_SCRIPT_REQUEST,
  type BoardRun,
  type InitializationOptions,
} from './language/client';
export { linkSearch, mayNameAnyOf } from './language/link-search';
export { packPathEdits, pathEdits } from './language/moves';
export { findingsOf, type Finding } from './language/problems';
export { followLabelChange } from './language/rename-label';
export { serveLanguage } from './language/server';
export { checkPack } from './pack/check-pack';
export { packText } from './pack/pack-text';
export { puzzlesIn, readPack, type Group, type PackFile, type PackPath } from './pack/read-pack';
export { blamedIn, scriptWarning } from './script/findings';
export {
  couldNotRun,
  failureIn,
  isTransient,
  SCRIPT_LIMITS,
  SCRIPT_PENDING,
  type RunScript,
  type ScriptFailure,
  type ScriptJob,
  type ScriptOutcome,
} from './script/job';
export { ScriptWatch } from './script/script-watch';
export { Scripts } from './script/scripts';
