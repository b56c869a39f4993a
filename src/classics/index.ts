// The classic grid puzzles.

export { CLASSIC_ACTION_NAMES, CLASSIC_ACTIONS, GAME_PANEL, SAVED_GAME_EDITOR, type ClassicAction } from './actions';
export { rollDirectionOf, type CubeState } from './cube/rules';
export { pointDuringRoll, ROLL_DIRECTIONS } from './cube/solids';
export { crossProduct, dotProduct, vectorDifference, vectorSum, type Vector } from './cube/vector';
export { GAP_TILE, tileSlideMove, type FifteenState } from './fifteen/rules';
export { GameError, gameErrorOf, solutionFrom, type ParamField } from './game';
export { puzzleFor, readGameId, writeGameId } from './game-id';
export { gameNamed } from './games';
export {
  areaOf,
  boxAround,
  boxBetween,
  cellAt,
  centreCellOf,
  clamp,
  countBits,
  pointOf,
  range,
  sum,
  wrapAround,
  type Box,
  type GridSize,
  type Point,
} from './grid';
export {
  attemptsIn,
  historyAfterStarting,
  isBegun,
  isUnfinished,
  toEarlierAttempt,
  toLaterAttempt,
  withoutOtherPuzzles,
  type Attempt,
  type AttemptHistory,
} from './history';
export { CLASSIC_JOBS, type ClassicJobs } from './jobs';
export { checkedLaunch, puzzle15Launch, typedLaunch } from './launch';
export { readLinkPath, writeLinkPath } from './link';
export { MidEnd, type MoveChange } from './mid-end';
export { classicNamed, CLASSICS, classicTitleOf, type ClassicName } from './names';
export { NET_MOVES, type NetState } from './net/rules';
export { torusOf } from './netslide/rules';
export { loopCells } from './network/loops';
export { countNonBlank, DOWN, reachedFrom, RIGHT, type Network, type NetworkLayout } from './network/network';
export { DECIMAL_PATTERN, readMove } from './notation';
export { cellsOfLine, GREY, matchesClue, PATTERN_COLOURS, patternAsShown, playPattern, type PatternState } from './pattern/rules';
export { fromGamePage, gamePageState, type FromGamePage, type GameToShow, type Launch, type ToGamePage } from './protocol';
export { Puzzle15Keyboard } from './puzzle15/keyboard';
export { ARROW_KEYS, puzzle15OptionsFor, type Puzzle15Options } from './puzzle15/options';
export { joinShellWords } from './puzzle15/words';
export { boxMove, finishedBoxes, LEFT_EDGE, playRectangles, TOP_EDGE, type RectanglesState } from './rectangles/rules';
export { readSavedGame, SavedGameError, withSeconds, writeSavedGame } from './saved-game';
export type { SixteenState } from './sixteen/rules';
export { allSlides, canSlide, lineLength, readSlide, writeSlide, type Slide, type Torus } from './sliding/slide';
export { clashingCells, SOLO_SYMBOLS, type SoloState } from './solo/rules';
