// What is built on running and reading: debugging, assistance, parts, authoring, sharing and the campaign.

export { MOST_STEPS_COMPARED } from './author/disagreements';
export { DRAWS_SHOWN, type Draw } from './author/draws';
export { generateView, type GenerateView, type InputView } from './author/generate-view';
export { newTest } from './author/new-test';
export { firstScript, scriptPreview, scriptView, type ScriptPreview, type ScriptView } from './author/script-view';
export { Collection, type Position, type Standing } from './campaign/collection';
export { packOfFolder, titleFrom } from './campaign/folder-pack';
export type { ListedPuzzle, PuzzleList, Surroundings } from './campaign/lists';
export type { KeptOutcomes } from './campaign/outcomes';
export { solverAuthor } from './campaign/player';
export { awaitsSolution, isSolved, type JudgedFile, type PuzzleProgress } from './campaign/progress';
export { Samples, type SampleIndex } from './campaign/samples';
export { DebugAdapter } from './debug/adapter';
export { onTiles, whyNotRunnable, type DebugHost } from './debug/debuggee';
export { SourceMap, TileLines, type Place } from './debug/source-map';
export type { Gesture } from './debug/tile-history';
export { TileTracker } from './debug/tile-tracker';
export { watchName, watchNamed, type Watch } from './debug/watch-name';
export { makeGame } from './endless/game';
export {
  FIELD_NAMES,
  FIELDS,
  freshGame,
  gameIdIn,
  gameIdText,
  parseGameId,
  PRESETS,
  whyNotPossible,
  type GameId,
  type Parameters,
} from './endless/game-id';
export { extract } from './parts/extract';
export { partView, type PartView } from './parts/shelf';
export type { Workpiece } from './rearrange/area';
export { drag, goesFreely, moveAlone } from './rearrange/drag';
export { dropOnLink, dropOnWire, fitsInAWire, wireOn } from './rearrange/drop';
export { linkAt, linksOf, type Link } from './rearrange/link';
export { proposalText, type Proposal } from './rearrange/proposal';
export { swapOperands } from './rearrange/reorder';
export { delayOver, stretch } from './rearrange/stretch';
export { balance } from './route/balance';
export { route } from './route/route';
export { withCopiesMarked, type AgesOf } from './share/club/copies';
export { patternOf } from './share/club/design';
export { gradebook } from './share/club/gradebook';
export { GroupVerifier, type JudgingOptions } from './share/club/group-verifier';
export { KeptVerdicts } from './share/club/kept-verdicts';
export { LEAGUE_LEGEND, leagueOf, RANKING_RULE, withoutSolver, type Attempt, type PlayerRow } from './share/club/league';
export { asAddress } from './share/club/markdown';
export { annotationsOf, blocksMerging, reviewPage, type Reviewed, type RuleChange } from './share/club/review';
export { markdownScoreboard, pictured, type Scoreboard } from './share/club/scoreboard';
export { puzzlesSetIn } from './share/club/trusted-puzzles';
export { folderCheckedBy, HIDDEN_SEED_VARIABLE, workflow } from './share/club/workflow';
export { CHANGE_KINDS, changedKeys, changesBetween, changeText, keysText, scoreChangeText, type Change } from './share/diff';
export { CONFLICT_STYLES, USUAL_MARKERS, type Markers } from './share/merge/markers';
export { merge, type Merged } from './share/merge/merge';
export { each, type Three } from './share/merge/three-way';
export { noteChangesBetween, type NoteChange } from './share/note-diff';
export { picture } from './share/picture';
export { likeliestOriginal } from './share/renamed';
export { ATTRIBUTES, COMMAND_FILE, DRIVER_COMMAND, MERGE_DRIVER, VENDORED, type SetUp } from './share/repository';
export { standingsOf, standingsOn, type Ranked, type Standings, type VerifiedFile } from './share/scores';
export { verifyingSeed } from './share/seed';
export { byPuzzle, sharedSummaryOf, summaryOf, type Summary } from './share/summary';
export { invalid, isSolution, verify, VERIFYING_SECONDS } from './share/verify';
export { crossingAtHand } from './solve/crossing-at-hand';
export { GOALS } from './solve/goal';
export { keepsTo, nextHint, stepsLeft } from './solve/hint';
export {
  NOT_BEGUN,
  progressText,
  reportText,
  USUAL_SECONDS,
  type Order,
  type Report,
  type Solution,
  type SolverRequest,
  type StartSolver,
} from './solve/report';
export { solve } from './solve/solve';
export { spareTestsFor } from './solve/spare-tests';
