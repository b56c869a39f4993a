// The messages between the extension and its pages, and the table of actions.

export { COMMANDS, TILE_KEYS, type Action, type Heading, type SimpleAction, type Topic } from './actions';
export { FrameFeed } from './frames';
export { patchBetween, patched } from './patch';
export { isFromReview, type Comparison, type FromReview, type Scores, type Side, type ToReview } from './review';
export { TimingFeed } from './timing-feed';
export { parseToHost, type Control, type Debugging, type PartRequest, type SentToHost, type ToHost } from './to-host';
export type { BoardView, BreakpointView, Frame, MarksView, StreamView, TestView, TimingView, ToView } from './to-view';
export { boardView, insideView, testView } from './views';
