import { grouped, quoted } from '../../base';
import {
  Board,
  cellId,
  cellName,
  cellsOf,
  insideOutline,
  propertyOf,
  SIZE_LIMITS,
  type Cell,
  type Port,
  type Tile,
} from '../../model';
import { limitIn } from './check/limits';
import { checkSettings } from './check/settings';
import { checkStream } from './check/streams';
import { checkViews } from './check/views';
import { NOT_FOUND, type Files, type Unreadable } from './files';
import { LookAlikes } from './look-alikes';
import { positionsIn } from './positions';
import { isError, ProblemList, type Details, type Problem, type ProblemCode, type Span } from './problem';
import { notesFrom } from './read/cell-notes';
import type { NamedFile, PuzzleFile } from './read/file';
import { adviceFor, StreamNames } from './read/spelling';
import { spanOf, type TileSource } from './read/tiles';
import { isNull } from './yaml/tree';

export interface Linked {
  readonly board: Board;
  /** The file that holds the tests, the limits and the fixed tiles: the puzzle of a solution, else the file itself. */
  readonly rules: NamedFile;
  /** False if the puzzle of a solution cannot be read, so that its fixed tiles and its tests are unknown. */
  readonly complete: boolean;
  readonly sources: Map<number, TileSource>;
  readonly unreadable: (Cell & { fixed: boolean })[];
  readonly problems: ProblemList;
}

/** A file being linked, with the list that takes problems whose spans are in its text. */
interface Origin extends NamedFile {
  readonly problems: ProblemList;
}

interface Failure extends Details {
  readonly code: ProblemCode;
  readonly message: string;
}

const BOARD_SECTIONS = new Set([undefined, 'puzzle', 'board', 'fixed', 'tiles']);
const TOO_DEEP: Failure = { code: 'too-large', message: `Custom tiles can nest ${SIZE_LIMITS.customDepth} deep.` };
const TOO_MANY: Failure = {
  code: 'too-large',
  message: `With its custom tiles expanded, the board has more than ${grouped(SIZE_LIMITS.tiles)} tiles.`,
};
const RECURSIVE: Failure = { code: 'recursive-tile', message: 'This custom tile would contain itself. Give it another file.' };

/** Follows `puzzle` and `file` paths and puts the tiles on one board. Each part is linked once, however often it is placed. */
export class Linker {
  private readonly parts = new Map<string, Board | Failure | Unreadable>();
  private readonly enclosing: string[] = [];
  private readonly passedOn = new Set<string>();
  private readonly lookAlikes: LookAlikes;
  private tilesSeen = 0;

  constructor(
    private readonly files: Files,
    private readonly open: (id: string) => Promise<PuzzleFile | Unreadable>,
    /** Of a file that has been opened. */
    private readonly realPathOf: (id: string) => string | undefined,
  ) {
    this.lookAlikes = new LookAlikes(files);
  }

  async link(id: string, file: PuzzleFile): Promise<Linked> {
    const isPart = this.enclosing.length > 0;
    // Problems in a part's tests and limits are ignored, and so are those in the `tiles` of a solution's puzzle: none of
    // these is used.
    const matters = ({ section }: Problem): boolean => !isPart || BOARD_SECTIONS.has(section);
    const own = originOf(id, file, matters);
    const author = (await this.puzzleOf(own, (problem) => matters(problem) && problem.section !== 'tiles')) ?? own;
    const { shape, tests } = author.file;

    const isOnBoard = cellsOf(shape);
    const names = new StreamNames(tests.streams.in, tests.streams.out);
    const testStreams = { in: new Set(tests.streams.in), out: new Set(tests.streams.out) };
    const linked = { sources: new Map<number, TileSource>(), unreadable: [] as Linked['unreadable'] };
    const tiles = [] as Tile[];
    const parts = new Map<number, Board>();
    const occupants = new Map<number, TileSource>();
    let expanded = 0;

    this.enclosing.push(id);
    this.tilesSeen += author.file.fixed.length + file.tiles.length;
    for (const source of [...author.file.fixed, ...file.tiles]) {
      const origin = source.fixed ? author : own;
      const occupant = occupants.get(cellId(source));
      if (occupant) {
        const { start, end } = spanOf(occupant);
        const related = { file: (occupant.fixed ? author : own).id, start, end, message: 'The first tile is here.' };
        const message = `There is already a ${occupant.fixed ? 'fixed ' : ''}tile on ${cellName(source)}. Move this one, or remove it.`;
        origin.problems.report(spanOf(source), 'duplicate-cell', message, { related });
        continue;
      }
      occupants.set(cellId(source), source);
      if (origin === own) linked.sources.set(cellId(source), source);
      if (!isOnBoard(source)) {
        const where = insideOutline(shape.outline, source) ? 'a hole in' : 'outside';
        const message = `${cellName(source)} is ${where} the board. Move this tile, or remove it.`;
        origin.problems.report(spanOf(source), 'off-board', message, limitIn(author, 'board'));
      }
      if (!source.tile) {
        linked.unreadable.push({ q: source.q, r: source.r, fixed: source.fixed });
        continue;
      }
      const part = source.tile.type === 'custom' ? await this.partFor(origin, source, source.tile) : undefined;
      const tile = part ? mappedOnto(part, source, source.tile, origin.problems) : withSettledStream(source.tile, names);
      if (part) {
        parts.set(cellId(tile), part);
        checkSettings(part, source, origin.problems);
      }
      if (!isPart) checkStream(tile, source, tests, testStreams, origin.problems);
      tiles.push(tile);

      const before = expanded;
      expanded += 1 + (part?.totals.tiles ?? 0);
      if (before <= SIZE_LIMITS.tiles && expanded > SIZE_LIMITS.tiles) fail(origin, spanOf(source), TOO_MANY);
    }
    this.enclosing.pop();
    if (!isPart) checkViews(author.file, author.problems);

    const puzzleFailure = author === own ? undefined : this.firstFailure(author);
    if (puzzleFailure) fail(own, puzzleSpan(file), puzzleFailure);
    const complete = author === own ? !file.sections.puzzle || isNull(file.sections.puzzle.value) : !puzzleFailure;
    const notes = [...notesFrom(author === own ? [] : author.file.notes, true), ...notesFrom(file.notes)];
    return {
      ...linked,
      board: new Board(tiles, parts, notes),
      rules: { id: author.id, file: author.file },
      complete,
      problems: own.problems,
    };
  }

  private async puzzleOf(solution: Origin, matters: (problem: Problem) => boolean): Promise<Origin | undefined> {
    const path = solution.file.puzzlePath;
    if (path === undefined) return undefined;
    const refuse = async (why: Unreadable): Promise<undefined> =>
      fail(solution, puzzleSpan(solution.file), await this.cannotRead(solution, path, why));
    const { resolve, findPuzzle = resolve } = this.files;
    const id = this.enclosing.length > 0 ? resolve(solution.id, path) : await findPuzzle(solution.id, path);
    if (typeof id !== 'string') return refuse(id);
    const file = await this.open(id);
    if ('code' in file) return refuse(file);
    if (await this.lookAlikes.hasWrongCase(solution.id, path, this.realPathOf(id))) return refuse(NOT_FOUND);
    if (file.puzzlePath === undefined) return originOf(id, file, matters);
    return fail(solution, puzzleSpan(solution.file), {
      code: 'bad-value',
      message: `${quoted(path)} is itself a solution file. Name the puzzle that it solves.`,
    });
  }

  private async partFor(origin: Origin, source: TileSource, tile: Tile): Promise<Board | undefined> {
    const path = propertyOf(tile, 'file');
    if (!path) return undefined;
    const id = this.files.resolve(origin.id, path);
    const part = this.parts.get(id) ?? (await this.linkPart(id));
    this.parts.set(id, part);
    if ('reason' in part) return fail(origin, spanOf(source, 'file'), await this.cannotRead(origin, path, part));
    const realPath = this.realPathOf(id);
    if (realPath && (await this.lookAlikes.hasWrongCase(origin.id, path, realPath)))
      return fail(origin, spanOf(source, 'file'), await this.cannotRead(origin, path, NOT_FOUND));
    if (!(part instanceof Board)) return fail(origin, spanOf(source, 'file'), part);
    return part.totals.depth < SIZE_LIMITS.customDepth ? part : fail(origin, spanOf(source, 'file'), TOO_DEEP);
  }

  private async linkPart(id: string): Promise<Board | Failure | Unreadable> {
    if (this.enclosing.includes(id)) return RECURSIVE;
    if (this.enclosing.length > SIZE_LIMITS.customDepth) return TOO_DEEP;
    if (this.tilesSeen > SIZE_LIMITS.tiles) return TOO_MANY;
    const file = await this.open(id);
    if ('code' in file) return file;
    const { board, problems } = await this.link(id, file);
    return this.firstFailure({ id, file, problems }) ?? board;
  }

  private async cannotRead(origin: Origin, path: string, { code, reason }: Unreadable): Promise<Failure> {
    const message = `Cannot read ${quoted(path)}: ${reason}.`;
    const near = reason === NOT_FOUND.reason ? await this.lookAlikes.adviceFor(origin.id, path) : undefined;
    return near ? { code, message: `${message} ${near.advice}`, spellings: near.spellings } : { code, message };
  }

  /**
   * The first error of a linked file, with the file's name and line put before it. An error passed up from a deeper file has
   * those already.
   */
  private firstFailure({ id, file, problems }: Origin): Failure | undefined {
    const problem = problems.all.find(isError);
    if (!problem || this.passedOn.has(problem.message)) return problem;
    const failure = seenFromOutside({ id, file }, problem);
    this.passedOn.add(failure.message);
    return failure;
  }
}

/** An error of a linked file, as it is told at the path that names that file. */
export function seenFromOutside({ id, file }: NamedFile, { code, message, start, end }: Problem): Failure {
  const name = id.split(/[\\/]/).at(-1) ?? id;
  return {
    code,
    message: `In ${quoted(name)}, line ${positionsIn(file.text)(start).line + 1}: ${message}`,
    related: { file: id, start, end, message: 'The error is here.' },
  };
}

function originOf(id: string, file: PuzzleFile, matters: (problem: Problem) => boolean): Origin {
  const problems = new ProblemList(file.text);
  for (const problem of file.problems.filter(matters)) problems.add(problem);
  return { id, file, problems };
}

function fail(origin: Origin, span: Span, { code, message, related, spellings }: Failure): undefined {
  origin.problems.report(span, code, message, { related, spellings });
  return undefined;
}

export const puzzleSpan = (file: PuzzleFile): Span => file.sections.puzzle?.value ?? { start: 0, end: 0 };

function withSettledStream(tile: Tile, names: StreamNames): Tile {
  const written = tile.properties.stream;
  const stream = written && names.settle(written);
  return stream === written ? tile : { ...tile, properties: { ...tile.properties, stream } };
}

const partNames = new WeakMap<readonly string[], { names: StreamNames; known: ReadonlySet<string> }>();

/** Spells a custom tile's streams as its board does, and reports those that the board lacks. */
function mappedOnto(part: Board, source: TileSource, tile: Tile, problems: ProblemList): Tile {
  const portStreams: Partial<Record<Port, string>> = {};
  for (const { port, direction, node, stream } of source.ports) {
    const written = tile.portStreams?.[port] ?? '';
    const streams = part.streams[direction];
    const { names, known } = partNames.get(streams) ?? { names: new StreamNames(streams), known: new Set(streams) };
    partNames.set(streams, { names, known });
    portStreams[port] = names.settle(written);
    if (!written || known.has(portStreams[port])) continue;
    const { advice, spellings } = adviceFor(written, streams);
    const message = `The inner board has no ${direction} tile for stream ${quoted(written)}. ${advice || 'Close this port.'}`;
    problems.report(stream ?? node, 'unknown-stream', message, { spellings });
  }
  return { ...tile, portStreams };
}
