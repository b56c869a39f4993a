import type { GenerateView, PartView, ScriptPreview, ScriptView, Standing } from '../features';
import type {
  Assist,
  Cell,
  Direction,
  Limits,
  Note,
  Offer,
  PartFlow,
  Port,
  Score,
  Shape,
  Statement,
  Tile,
  TileType,
  ViewSetting,
} from '../model';
import type { DataBreakpoint, Lanes, LastWrite, LogLine, Phase, Pin, Rules, Speed, Step, SuiteState, TimingMarks } from '../run';
import type { Severity } from '../text';
import type { Action } from './actions';
import type { PaneLayout } from './layout';
import type { Patch } from './patch';

// Messages are sent as JSON, which has no NaN, so values travel in typed arrays.

export interface ProblemView {
  readonly severity: Severity;
  readonly message: string;
  /** The line and the column count from 0. */
  readonly line: number;
  readonly column: number;
  /** The `cellId` of the tile at fault, if one is. */
  readonly cell?: number;
}

/** A label that a custom tile can set, with the distinct values that the part gives its Constants. */
export interface ParameterView {
  readonly label: string;
  readonly defaults: readonly number[];
}

export interface BoardView {
  readonly statement: Statement;
  readonly shape: Shape;
  readonly limits: Limits;
  readonly par: Partial<Score>;
  readonly views: readonly ViewSetting[];
  /** In reading order. */
  readonly tiles: readonly Tile[];
  readonly unreadable: readonly (Cell & { readonly fixed: boolean })[];
  readonly notes: readonly Note[];
  readonly usage: readonly (readonly [TileType, number])[];
  readonly testStreams: Readonly<Record<Direction, readonly string[]>>;
  /** By the `cellId` of each custom tile. */
  readonly partStreams: readonly (readonly [number, Readonly<Record<Direction, readonly string[]>>])[];
  /** By the `cellId` of each custom tile that has any. */
  readonly partParameters: readonly (readonly [number, readonly ParameterView[]])[];
  /** By the `file` of each custom tile. */
  readonly partFlows: readonly (readonly [string, PartFlow])[];
  /** The names of the first tests, as many as a list can offer. */
  readonly testNames: readonly string[];
  /** Those before this index are listed in the file, and the rest generated. */
  readonly listedTests: number;
  readonly expectsOutput: boolean;
  readonly generate?: GenerateView | 'has errors';
  readonly script?: ScriptView;
  /** The script of the file or of its puzzle is still running. */
  readonly awaitsScript: boolean;
  readonly isSolution: boolean;
  /** Empty unless this is a solution that names one. The statement's author is the puzzle's. */
  readonly solutionAuthor: string;
  readonly isPart: boolean;
  readonly links: number;
  readonly problems: readonly ProblemView[];
  /** `broken`: the text cannot be read, and the rest of this view is the last that could. */
  readonly access: 'editable' | 'read-only' | 'broken';
  readonly runnable: boolean;
  /** The custom tiles around the board in view, outermost first. The tiles are then that board's. */
  readonly inside: readonly Tile[];
}

/** Timing is sent apart from the board, since it changes with the test and may be known later. */
export interface TimingView {
  readonly marks: TimingMarks;
}

export interface BreakpointView extends Rules {
  readonly enabled: boolean;
  /** What is wrong with its rules. */
  readonly fault?: string;
}

/** With the title of each pinned tile, since that may stand on a board that is not in view. */
export interface TitledMarks extends MarksView {
  readonly pinTitles: readonly (string | null)[];
}

export interface MarksView {
  /** On the board in view, by `cellId`. */
  readonly breakpoints: readonly (readonly [number, BreakpointView])[];
  readonly watches: readonly DataBreakpoint[];
  readonly pins: readonly Pin[];
}

export interface StreamView {
  readonly name: string;
  readonly values: Float64Array;
}

export interface TestView {
  readonly index: number;
  readonly name: string;
  readonly inputs: readonly StreamView[];
  readonly expected: readonly StreamView[];
  /** Whether nothing may follow the expected values. */
  readonly strict?: boolean;
  /** The streams of the board's `out` tiles. */
  readonly recorded: readonly string[];
}

/** The values that a stream has gained since the last frame, which start at position `from`. */
export interface OutputNews extends StreamView {
  readonly from: number;
  readonly count: number;
  readonly wrongAt?: number;
  /** The latest value, which may lie beyond those that are kept. */
  readonly last?: number;
}

export interface PhaseView {
  readonly name: Phase;
  /** Six for each of the view's tiles: what each port has to offer in this cycle. */
  readonly observed: Float64Array;
  /** One for each of the view's tiles: whether it fires in this cycle. */
  readonly firing: Uint8Array;
}

export interface Frame {
  /** Changes whenever the run is another, so that nothing learned of the last one holds. */
  readonly run: number;
  readonly cycle: number;
  readonly phase?: PhaseView;
  /** The furthest cycle that has been run. */
  readonly reached: number;
  /** No cycle comes after this one, as far as is known. */
  readonly lastCycle: number;
  /** The cycle of this test's verdict, once it has been run that far. */
  readonly end?: { readonly cycle: number; readonly failed: boolean };
  /** Set once a strict test has all its values, and only runs on to see that no more come. */
  readonly awaitsSilence?: boolean;
  /** The breakpoint at which the run has stopped, and its tile's cell if that is in view. */
  readonly hit?: { readonly text: string; readonly cell?: Cell };
  readonly playing: boolean;
  /** Play has brought the run to its verdict. */
  readonly isPlayedOut: boolean;
  readonly speed: Speed;
  readonly progress: SuiteState;
  readonly interrupted: boolean;
  readonly standing: SuiteState | undefined;
  /** Given only when it matters to the result. */
  readonly seed?: number;
  /** One for each of the view's tiles; none at cycle 0. */
  readonly values: Float64Array;
  /** The out ports of custom tiles that hold a value: `cellId`, port and value. */
  readonly customPorts: readonly (readonly [number, Port, number])[];
  /** The Out tiles in view that have had a value, by `cellId`. */
  readonly lastWrites: readonly (readonly [number, LastWrite])[];
  /** How many items of each input have been read. */
  readonly read: readonly (readonly [string, number])[];
  readonly outputs: readonly OutputNews[];
  /** The latest lines of the log points, if they have changed since the last frame. */
  readonly log?: readonly LogLine[];
}

/** What the board shows in one cycle. */
export type Shot = Pick<Frame, 'cycle' | 'values' | 'customPorts' | 'lastWrites'>;

/** One run of a test, for the page to paint as a GIF. */
export interface Film {
  readonly shots: readonly Shot[];
  readonly palette: 'light' | 'dark';
  /** Only if all tests pass. */
  readonly score?: Score;
}

export type ToView =
  /** The parts that are left out have not changed. `settled` is the number of the view's last intent that the board reflects. */
  | {
      readonly kind: 'update';
      readonly board?: Patch<BoardView>;
      readonly timing?: Patch<TimingView>;
      readonly test?: TestView;
      readonly marks?: TitledMarks;
      readonly frame: Frame;
      readonly settled: number;
    }
  | { readonly kind: 'why'; readonly run: number; readonly steps: readonly Step[] }
  /** The answer to the request of this number: the lanes of each pin. */
  | { readonly kind: 'waves'; readonly number: number; readonly lanes: readonly Lanes[] }
  | { readonly kind: 'scriptTried'; readonly script: string; readonly preview: ScriptPreview }
  /** The answer to the request of this number. */
  | { readonly kind: 'standing'; readonly number: number; readonly standing: Standing }
  | { readonly kind: 'film'; readonly film: Film }
  | { readonly kind: 'notice'; readonly text: string }
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'offer'; readonly offer: Offer }
  | { readonly kind: 'select'; readonly cell: Cell }
  | { readonly kind: 'paste'; readonly tiles: readonly Tile[] }
  /** `spareCrossing` is a part that has no file yet. The host writes it when an edit first uses it. */
  | { readonly kind: 'parts'; readonly parts: readonly PartView[]; readonly spareCrossing?: PartView }
  | { readonly kind: 'layout'; readonly layout: PaneLayout }
  /** The help that a pack has turned off. The host refuses it in any case. */
  | { readonly kind: 'forbidden'; readonly assists: readonly Assist[] }
  | { readonly kind: 'settings'; readonly instantKeys: boolean; readonly reduceMotion: boolean };
