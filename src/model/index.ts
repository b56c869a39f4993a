// Boards, puzzles and formulas as data, and what each gesture does to the tiles.

export { ASSISTS, type Assist } from './board/assists';
export { Board, tilesUsed, type Feeder } from './board/board';
export { CATALOG } from './board/catalog';
export {
  FOLDERS,
  isInPartsFolder,
  isPackName,
  isPuzzleName,
  isPuzzleOrPack,
  LONGEST_STEM,
  safeStem,
  shelfIn,
  stemFrom,
  stemOf,
  whyUnsafeOnWindows,
} from './board/file-names';
export { lanesOn, outletId, outletInto, type Flow, type Outlet, type PartFlow, type Passage } from './board/flow';
export {
  GeneratedTests,
  MOST_DRAWS_A_TEST,
  stepThrough,
  type InputRecipe,
  type Recipe,
  type Step,
} from './board/generated-tests';
export {
  cellId,
  cellName,
  cellOf,
  cellWithId,
  DIRECTIONS,
  maskOf,
  minus,
  neighbour,
  opposite,
  plus,
  PORT_NAMES,
  PORTS,
  portTowards,
  readingOrder,
  sameCell,
  spiral,
  stepsBetween,
  stepsFromOrigin,
  type Cell,
  type Direction,
  type Port,
} from './board/hex';
export {
  asPlacedIn,
  cleanLabel,
  isParameter,
  tileTitle,
  whyNotLabel,
  withLabel,
  withSetting,
  withSettings,
} from './board/labels';
export { cleanNote, TOO_MANY_NOTES, whyNotNote, type Note } from './board/note';
export { commaAdvice, NA_WORD, parseInteger, parseNumber, parseNumericProperty } from './board/number-text';
export { flowOf, partFlowOf } from './board/part-flow';
export {
  FORBIDDABLE,
  PROPERTIES,
  PROPERTY_NAMES,
  type PropertyKind,
  type PropertyName,
  type PropertyNameOf,
  type PropertyValue,
} from './board/properties';
export {
  allowanceFor,
  findTest,
  inFormat1,
  missingTestText,
  NO_LIMITS,
  whyForbidden,
  whyPartForbidden,
  type Limits,
  type Puzzle,
  type Statement,
  type TestSuite,
} from './board/puzzle';
export { rebasedTile } from './board/rebased-tile';
export {
  byMeasure,
  compareScores,
  MEASURE_INFO,
  MEASURE_TITLES,
  MEASURES,
  scoreOf,
  scoreText,
  type Measure,
  type Score,
} from './board/score';
export { ScriptedTests, type PackedTest } from './board/scripted-tests';
export { cellsOf, EDGELESS, insideOutline, withinCoordinateLimit, type Outline, type Shape } from './board/shape';
export { SIZE_LIMITS, valuesRecorded } from './board/size-limits';
export { styleOfKind, VIEW_INFO, VIEW_KINDS, type ViewKind, type ViewSetting, type ViewStyle } from './board/stream-views';
export { expectsOutput, type Streams, type Test } from './board/test-case';
export { testSuite } from './board/test-suite';
export {
  actsAsWire,
  directionOf,
  gridOf,
  isPlainWire,
  linkedTile,
  modifiersOf,
  newTile,
  operandOrderMatters,
  partName,
  propertiesUsedBy,
  propertyOf,
  sharedProperties,
  WIRE_TYPES,
  type Kind,
  type Setting,
  type Tile,
  type TileGrid,
} from './board/tile';
export { COMBINING_TYPES, SLOWEST_SPEED, TILE_TYPES, type Category, type TileType } from './board/tile-types';
export { loopThrough, netsAt, type Loop, type TracedNet } from './board/tracing';
export { isInteger, isValid, itemText, kindOf, NA, valueText } from './board/value';
export { compileFormula, type Formula, type FormulaVocabulary, type StreamAccess } from './formula/formula';
export { isTrue, UNARY_FUNCTIONS, VARIADIC_FUNCTIONS } from './formula/operations';
export { FormulaError } from './formula/parse';
export { decide, propose } from './intent/decide';
export {
  growthBy,
  isTile,
  occupantOf,
  occupantsOf,
  tilesLeft,
  whyNotAffordable,
  whyNotFree,
  withChanges,
  type EditableBoard,
  type Occupant,
  type StreamsByDirection,
} from './intent/editable-board';
export {
  isPuzzleEdit,
  type Edit,
  type Intent,
  type Json,
  type NoteEdit,
  type Outcome,
  type PuzzleEdit,
  type Refusal,
  type TileChange,
  type Transform,
} from './intent/intent';
export { noteMoves, notesAfter } from './intent/note-moves';
export { paste, pasteBack, type Pasting } from './intent/paste';
export { cellAfter, inARow, type Rearrange } from './intent/rearrange';
export type { Offer, Rebuild } from './intent/rebuild';
export { FIRST_STREAM } from './intent/stream-names';
export { parseStream } from './intent/stream-text';
export { retyping, withPort, withProperty } from './intent/tile-changes';
export { shiftBy, transformedCell, transformedTile, turnedOn, turnedPort } from './intent/transform';
export { extended, throughFixedPorts } from './intent/wire';
