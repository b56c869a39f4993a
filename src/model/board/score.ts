import { counted } from '../../base';
import { tilesUsed, type Board } from './board';

interface MeasureInfo {
  /** The heading of its column. */
  readonly title: string;
  /** What it counts, in the singular. */
  readonly unit: string;
  /** Describes its key under `par`. */
  readonly parHelp: string;
  /** Measures a board that passes, and whose slowest test takes `cycles`. Lower is better. */
  readonly of: (board: Board, cycles: number) => number;
}

const TABLE = {
  cycles: {
    title: 'Cycles',
    unit: 'cycle',
    parHelp: 'The cycles to beat, in the slowest test.',
    of: (_board, cycles) => cycles,
  },
  tiles: { title: 'Tiles', unit: 'tile', parHelp: 'The number of tiles to beat.', of: (board) => tilesUsed(board.usage()) },
  links: { title: 'Links', unit: 'link', parHelp: 'The number of links to beat.', of: (board) => board.totals.links },
} satisfies Record<string, MeasureInfo>;

export type Measure = keyof typeof TABLE;
export type Score = Readonly<Record<Measure, number>>;

export const MEASURE_INFO: Readonly<Record<Measure, MeasureInfo>> = TABLE;
/** In the order in which they are shown, and in which they rank solutions. */
export const MEASURES = Object.keys(TABLE) as readonly Measure[];
export const MEASURE_TITLES = MEASURES.map((measure) => TABLE[measure].title);

export function byMeasure<Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, valueOf(measure)])) as Record<Measure, Value>;
}

export const scoreOf = (board: Board, cycles: number): Score => byMeasure((measure) => MEASURE_INFO[measure].of(board, cycles));

/** Negative if `a` is better. The first measure in which they differ decides. */
export function compareScores(a: Score, b: Score, order = MEASURES): number {
  for (const measure of order) if (a[measure] !== b[measure]) return a[measure] - b[measure];
  return 0;
}

/** A par may leave out any measure. */
export const scoreText = (score: Partial<Score>): string =>
  MEASURES.flatMap((measure) => (score[measure] === undefined ? [] : counted(score[measure], TABLE[measure].unit))).join(', ');
