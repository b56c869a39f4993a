import { generateView, scriptView } from '../features';
import {
  asPlacedIn,
  cellId,
  EDGELESS,
  flowOf,
  isInPartsFolder,
  propertyOf,
  type Board,
  type Puzzle,
  type Streams,
  type Tile,
} from '../model';
import { boardAt, tileAt, type Path } from '../run';
import { positionsIn, type Loaded } from '../text';
import type { BoardView, ProblemView, StreamView, TestView } from './to-view';

const TESTS_OFFERED = 200;

/** `shown` differs from `loaded` while the text is broken. */
export function boardView(loaded: Loaded, shown: Loaded, writable: boolean): BoardView {
  const { statement, shape, limits, par, views, board, tests } = shown.puzzle;
  return {
    statement,
    shape,
    limits,
    par,
    views,
    tiles: board.tiles,
    unreadable: shown.unreadable,
    notes: board.notes,
    usage: [...board.usage()],
    testStreams: tests.streams,
    partStreams: partStreamsOf(board),
    partParameters: partParametersOf(board),
    partFlows: [...flowOf(board).parts],
    testNames: Array.from({ length: Math.min(tests.count, TESTS_OFFERED) }, (_, index) => tests.nameAt(index)),
    listedTests: tests.isSandbox ? 0 : tests.listedCount,
    expectsOutput: tests.expectsOutput,
    generate: generateView(shown.file),
    script: scriptView(shown),
    awaitsScript: !!loaded.pendingScript,
    isSolution: shown.file.puzzlePath !== undefined,
    solutionAuthor: shown.file.puzzlePath === undefined ? '' : shown.file.statement.author,
    isPart: isInPartsFolder(shown.id),
    links: board.totals.links,
    problems: problemViews(loaded),
    access: !loaded.file.intact ? 'broken' : writable ? 'editable' : 'read-only',
    runnable: loaded.runnable,
    inside: [],
  };
}

/** The same puzzle, with the board inside one of its custom tiles in view. */
export function insideView(outer: BoardView, top: Board, path: Path): BoardView {
  const board = boardAt(top, path);
  if (!board || board === top) return outer;
  return {
    ...outer,
    tiles: board.tiles.map(asPlacedIn(tileAt(top, path))).map(asInsideAPart),
    notes: board.notes,
    partStreams: partStreamsOf(board),
    partParameters: partParametersOf(board),
    partFlows: [...flowOf(board).parts],
    shape: EDGELESS,
    unreadable: [],
    problems: outer.problems.map((problem) => ({ ...problem, cell: undefined })),
    access: outer.access === 'broken' ? 'broken' : 'read-only',
    inside: path.flatMap((_, depth) => tileAt(top, path.slice(0, depth + 1)) ?? []),
  };
}

/** Inside a custom tile `onDemand` has no effect, so it is not shown. */
function asInsideAPart(tile: Tile): Tile {
  const { onDemand, ...properties } = tile.properties;
  return onDemand ? { ...tile, properties } : tile;
}

const partStreamsOf = (board: Board): BoardView['partStreams'] =>
  board.tiles.flatMap((tile) => {
    const part = board.partOf(tile);
    return part ? [[cellId(tile), part.streams] as const] : [];
  });

const partParametersOf = (board: Board): BoardView['partParameters'] =>
  board.tiles.flatMap((tile) => {
    const parameters = [...(board.partOf(tile)?.parameters ?? [])].map(([label, constants]) => ({
      label,
      defaults: [...new Set(constants.map((constant) => propertyOf(constant, 'value')))],
    }));
    return parameters.length > 0 ? [[cellId(tile), parameters] as const] : [];
  });

function problemViews({ file, problems }: Loaded): ProblemView[] {
  if (problems.length === 0) return [];
  const positionOf = positionsIn(file.text);
  const sources = file.intact ? [...file.fixed, ...file.tiles].sort((a, b) => a.entry.start - b.entry.start) : [];
  let next = 0;
  return problems.map(({ severity, message, start }) => {
    while ((sources[next]?.entry.end ?? Infinity) < start) next++;
    const source = sources[next];
    const { line, character } = positionOf(start);
    return {
      severity,
      message,
      line,
      column: character,
      cell: source && source.entry.start <= start ? cellId(source) : undefined,
    };
  });
}

export function testView({ tests, board }: Puzzle, index: number): TestView {
  const { name, inputs, outputs, strict } = tests.at(index);
  const views = (streams: Streams): StreamView[] =>
    [...streams].map(([stream, values]) => ({ name: stream, values: Float64Array.from(values) }));
  return { index, name, inputs: views(inputs), expected: views(outputs), strict, recorded: board.streams.out };
}
