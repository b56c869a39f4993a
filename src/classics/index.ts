// The classic grid puzzles.

export { ACTION_NAMES, CLASSIC_ACTIONS, GAME_PANEL, SAVED_GAME_EDITOR, type ClassicAction } from './actions';
export { directionOf, type CubeState } from './cube/rules';
export { DIRECTIONS, rolled } from './cube/solids';
export { cross, dot, minus, plus, type Vector } from './cube/vector';
export { GAP, slideMove, type FifteenState } from './fifteen/rules';
export { faultOf, GameError, solutionFrom, type Field } from './game';
export { puzzleFor, readId, writeId } from './game-id';
export { gameNamed } from './games';
export {
  areaOf,
  boxAround,
  boxBetween,
  cellAt,
  centreOf,
  clamp,
  countBits,
  pointOf,
  range,
  sum,
  wrap,
  type Box,
  type Point,
  type Size,
} from './grid';
export {
  attemptsIn,
  isBegun,
  isUnfinished,
  ofPresentPuzzle,
  startedAfter,
  steppedBack,
  steppedOn,
  type Attempt,
  type History,
} from './history';
export { JOBS, type Jobs } from './jobs';
export { checkedLaunch, puzzle15Launch, typedLaunch } from './launch';
export { readLinkPath, writeLinkPath } from './link';
export { MidEnd, type Change } from './mid-end';
export { classicNamed, CLASSICS, titleOf, type ClassicName } from './names';
export { NET_MOVES, type NetState } from './net/rules';
export { torusOf } from './netslide/rules';
export { loopCells } from './network/loops';
export { countNonBlank, DOWN, reachedFrom, RIGHT, type Layout, type Network } from './network/network';
export { DECIMAL, readMove } from './notation';
export { cellsOfLine, COLOURS, completed, GREY, matchesClue, playPattern, type PatternState } from './pattern/rules';
export { fromPage, pageState, type FromPage, type Launch, type Opening, type ToPage } from './protocol';
export { Keyboard } from './puzzle15/keyboard';
export { ARROW_KEYS, optionsFor, type Options } from './puzzle15/options';
export { joinWords } from './puzzle15/words';
export { boxMove, finishedBoxes, LEFT_EDGE, playRectangles, TOP_EDGE, type RectanglesState } from './rectangles/rules';
export { readSavedGame, SavedGameError, withSeconds, writeSavedGame } from './saved-game';
export type { SixteenState } from './sixteen/rules';
export { allSlides, canSlide, lengthOf, readSlide, writeSlide, type Slide, type Torus } from './sliding/slide';
export { clashes, SYMBOLS, type SoloState } from './solo/rules';
