import { Board, cellId, newTile, stemOf, type StreamsByDirection, type TileType } from '../../model';
import { isError, type Loaded } from '../../text';
import { crossingOf, type Crossing } from '../layout/lanes';

/** A file that can be placed as a custom tile. */
export interface PartView {
  readonly title: string;
  readonly description: string;
  /** As the board that is being edited must write it. */
  readonly file: string;
  /** What one placement takes from the limits. */
  readonly cost: readonly (readonly [TileType, number])[];
  /** The names of the properties that its tiles set, which a puzzle may forbid. */
  readonly properties: readonly string[];
  readonly streams: StreamsByDirection;
  /** Set if all it does is let two wires cross. */
  readonly crossing?: Crossing;
  /** Why it cannot be placed. */
  readonly fault?: string;
}

/** Of a part, only the board matters. */
const UNUSED_SECTIONS = new Set<string | undefined>(['hints', 'limits', 'par', 'tests', 'generate', 'views']);

export function partView(file: string, { puzzle: { statement, board }, problems }: Loaded): PartView {
  const tile = newTile({ q: 0, r: 0 }, 'custom');
  const error = problems.find((problem) => isError(problem) && !UNUSED_SECTIONS.has(problem.section));
  return {
    title: statement.title || stemOf(file),
    description: statement.description,
    file,
    cost: [...new Board([tile], new Map([[cellId(tile), board]])).usage()],
    properties: [...board.totals.properties],
    streams: board.streams,
    crossing: crossingOf(file, board),
    fault: error && `This part has an error: ${error.message}`,
  };
}
