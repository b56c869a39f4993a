// Running boards: the engine, timing, and the session that moves in time.

export { BEHAVIOURS, type Memory } from './engine/behaviour';
export { Circuit, Op, type Signal } from './engine/circuit';
export { compile } from './engine/compile/compiler';
export { interpreter } from './engine/interpreter';
export { Machine, preparing } from './engine/machine';
export { Recording } from './engine/recording';
export { hasFailed, isOver, type SuiteState, type TestResult, type Verdict } from './engine/result';
export { backgroundCheckText, suiteStateText, testResultText } from './engine/result-text';
export { Entry, ENTRY_CELLS, type Runner } from './engine/runner';
export {
  firesAt,
  nextFiring,
  observed,
  pathName,
  pathOf,
  placementAt,
  read,
  samePath,
  siteAt,
  siteName,
  valuesOf,
  type Path,
  type Placement,
  type Site,
} from './engine/site';
export { firstFailure, SuiteCheck } from './engine/suite-check';
export { SuiteRun } from './engine/suite-run';
export { TestRun, type LastWrite, type Moment } from './engine/test-run';
export { Timeline } from './engine/timeline';
export { trace } from './engine/trace';
export { csvLines, jsonChunks, tableLines, tileColumn, vcdLines } from './engine/trace-formats';
export { compileRules, rulesOf, type DataBreakpoint, type Rules, type TileBreakpoint } from './session/breakpoint';
export type { Hit } from './session/breakpoint-scanner';
export {
  boardAt,
  Marks,
  MOST_PINS,
  MOST_WAVE_CYCLES,
  samePin,
  tileAt,
  type Anchor,
  type AnchoredBreakpoint,
  type Anchors,
  type Pin,
} from './session/marks';
export { DEFAULT_SPEED, SPEEDS, type Phase, type Speed } from './session/pace';
export { Playthrough } from './session/playthrough';
export { recordOutputs } from './session/record';
export { NO_LINES, type LogLine } from './session/run-log';
export { Session, type AttachedDebugger, type Listener, type Stop } from './session/session';
export { vocabularyOf, type FormulaContext } from './session/vocabulary';
export { exported, MOST_EXPORTED_VALUES, sample, TOO_MANY_TO_EXPORT, type Lanes, type WaveFormat } from './session/waves';
export { explain, explainInput, explainOutput, type Step, type StepLink } from './session/why';
export { LiveTiming, type TimingMarks } from './timing/live-timing';
export { Timing, type TileTiming } from './timing/timing';
export { arrivalMark, arrivalText, linkArrivalText, operandText, timingWarnings } from './timing/timing-text';
export { tracingWires, wiringOf } from './timing/wiring';
