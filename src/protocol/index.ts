// The messages between the extension and its pages, and the table of actions.

export { COMMANDS, TILE_KEYS, type Action, type Heading, type SimpleAction, type Topic } from './actions';
export { nextBoardState, type BoardState } from './board-state';
export { shotsOf, whyNotFilmed } from './film';
export type { Foldable, PaneLayout, SizeName } from './layout';
export { PageFeed, type PageSource } from './page-feed';
export { patched } from './patch';
export { isFromReview, type Comparison, type FromReview, type League, type Scores, type Side, type ToReview } from './review';
export { RunRequests } from './run-requests';
export { ScriptTrials } from './script-trials';
export { parseToHost, type Control, type PartRequest, type SentToHost, type ToHost } from './to-host';
export type {
  BoardView,
  BreakpointView,
  Film,
  Frame,
  MarksView,
  Shot,
  StreamView,
  TestView,
  TimingView,
  TitledMarks,
  ToView,
} from './to-view';
