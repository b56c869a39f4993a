import type { Job } from '../../base';
import {
  actsAsWire,
  allowanceFor,
  Board,
  cellId,
  cellOf,
  cellsOf,
  gridOf,
  propertyOf,
  WIRE_TYPES,
  type Cell,
  type Measure,
  type Puzzle,
  type Test,
  type Tile,
} from '../../model';
import { leftOf } from './allowance';
import type { Task } from './annealer';
import { withSourcesCopied } from './copies';
import { retimingOf, waitsForOperands, type Freedom, type PartOf } from './freedom';
import { crossingOf, lanesOf, type Crossing, type PartAtHand } from './lanes';
import { readNetlist, type Netlist, type Operator } from './netlist';
import { withComparisonsFreed, withComparisonsMirrored, withOrdersRelaxed } from './operand-order';
import { Prober } from './prober';
import { pruned } from './pruning';
import { LayoutSearch, type Verdict } from './search';
import { slacksOf } from './slacks';
import { writeTiles } from './write-tiles';

export interface RelayoutOptions {
  readonly goal: Measure;
  /** A Crossing to use, if the board has none. */
  readonly crossing?: PartAtHand;
  /** The tiles that may change. By default, all the player's. */
  readonly cells?: readonly Cell[];
  /** Tests that the board passes. With them it may change in any way that they allow. Without, each output keeps its timing. */
  readonly tests?: readonly Test[];
}

/** By the `cellId` of each operator on a new board: that of the tile which it was at first. */
export type Origins = ReadonlyMap<number, number>;

/** Runs a new board, and gives the test that it fails, or else whether it is the best so far. */
export type Referee = (board: Board, origins: Origins) => Job<Test | boolean>;

/** Lays a board out anew: the same operators, in other places and with other wires. */
export class Relayout {
  private search: LayoutSearch | undefined;
  /** The best so far. */
  private board: Board;
  private origins: Origins;
  private readonly parts = new Map<string, Board>();
  private readonly crossing: Crossing | undefined;
  /** The cells of the player's tiles that may not change. */
  private readonly rigid: ReadonlySet<number>;
  private hasLearnt = false;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly options: RelayoutOptions,
    private readonly referee: Referee,
  ) {
    const { board, limits } = puzzle;
    const { cells, crossing } = options;
    this.board = board;
    this.origins = new Map(board.tiles.map((tile) => [cellId(tile), cellId(tile)]));
    const own = board.tiles.filter(({ fixed }) => !fixed);
    const chosen = gridOf(cells ?? own);
    this.rigid = new Set(own.map(cellId).filter((id) => !chosen.has(id)));
    for (const tile of own) if (board.partOf(tile)) this.parts.set(propertyOf(tile, 'file'), board.partOf(tile)!);
    if (crossing && !this.parts.has(crossing.file)) this.parts.set(crossing.file, new Board(crossing.tiles));
    const crossings = [...this.parts].flatMap(([file, part]) => crossingOf(file, part) ?? []);
    this.crossing = allowanceFor(limits, 'custom') > 0 ? crossings.toSorted((a, b) => a.tiles - b.tiles)[0] : undefined;
  }

  get runs(): number {
    return this.search?.runs ?? 0;
  }

  private readonly partOf: PartOf = (tile) =>
    tile.fixed || tile.type !== 'custom' ? this.puzzle.board.partOf(tile) : this.parts.get(propertyOf(tile, 'file'));

  /** It goes on for as long as it is asked to, unless even a layout with the same delays fails the tests. */
  *run(): Job {
    const { tests } = this.options;
    const prober = tests && new Prober(tests, this.puzzle.limits.cycles, this.partOf);
    while (prober && (yield* prober.cyclesOf(this.read())) !== undefined) {
      this.hasLearnt = false;
      const { isMisled } = yield* this.anneal(prober);
      // A layout that has misled the prober teaches it a test, and then it can try afresh.
      if (isMisled && !this.hasLearnt) break;
    }
    yield* this.anneal(undefined);
  }

  /** What the timing can bear changes with the layout, so with a prober it ends some runs after the board has changed. */
  private *anneal(prober: Prober | undefined): Job<LayoutSearch> {
    const { board, origins } = this;
    const task = yield* this.taskFor(prober);
    const first = this.runs;
    const search = (this.search = new LayoutSearch(
      task,
      (netlist) => this.submit({ board, origins }, task, netlist, prober),
      prober,
      first,
    ));
    yield* search.run(() => !!prober && this.board !== board && search.runs > 2 * first + 2);
    return search;
  }

  private hasNote(cell: Cell): boolean {
    return this.board.notes.some((note) => !note.fixed && cellId(note) === cellId(cell));
  }

  private read(): Netlist {
    return readNetlist(this.board.tiles, {
      isRigid: (tile) => this.rigid.has(cellId(tile)),
      isKept: (tile) => this.hasNote(tile),
      isWire: actsAsWire,
      lanesOf: (tile) => this.partOf(tile) && lanesOf(this.partOf(tile)!),
    });
  }

  private *taskFor(prober: Prober | undefined): Job<Task> {
    const { limits, shape } = this.puzzle;
    const isMarked = ({ tile }: Operator): boolean => !!tile.label || this.hasNote(tile);
    let netlist = this.read();
    prober?.allowMore();
    if (prober) netlist = yield* pruned(netlist, prober, isMarked);
    const usedAtFirst = this.usageOf(netlist.operators);
    netlist = withSourcesCopied(netlist, (tile) => !this.hasNote(tile) && leftOf(limits, usedAtFirst, tile.type) > 0);
    netlist = withComparisonsFreed(netlist, limits);
    if (prober) netlist = yield* withOrdersRelaxed(netlist, prober);
    const freedom = prober ? yield* this.probedFreedom(netlist, prober) : this.exactFreedom(netlist);

    // A note that stands alone keeps its cell clear, so that no tile brings another there.
    const noted = gridOf(this.board.notes.filter((note) => !note.fixed && !this.board.grid.has(cellId(note))));
    const isOnBoard = cellsOf(shape);
    const site = { isOpen: (cell: Cell) => isOnBoard(cell) && !noted.has(cellId(cell)), limits, crossing: this.crossing };
    return { netlist, site, freedom, goal: this.options.goal, used: this.usageOf(netlist.operators) };
  }

  /** A loose port may be where the player means to go on, so its tile keeps its timing as an output does. */
  private exactFreedom(netlist: Netlist): Freedom {
    const { tests } = this.options;
    return retimingOf(netlist, (index) => {
      const { tile, isRigid } = netlist.operators[index]!;
      const isSeen = isRigid || tile.type === 'out' || tile.in.length + tile.out.length > 0;
      return waitsForOperands(tile, this.partOf) && (!!tests || !isSeen);
    });
  }

  private *probedFreedom(netlist: Netlist, prober: Prober): Job<Freedom> {
    const exact = this.exactFreedom(netlist);
    const waiting = new Set<number>();
    for (const [index, { tile }] of netlist.operators.entries()) {
      const later = (cycles: number): number[] =>
        netlist.connections.map(({ from, to }) => cycles * (Number(to === index) - Number(from === index)));
      const bears = function* (cycles: number): Job<boolean> {
        return !prober.isSpent && typeof (yield* prober.cyclesWith(netlist, exact, later(cycles * tile.speed))) === 'number';
      };
      // A part with a constant inside may wait for its operands all the same.
      if (waitsForOperands(tile, this.partOf) || (tile.type === 'custom' && (yield* bears(1)) && (yield* bears(7))))
        waiting.add(index);
    }
    const freedom = retimingOf(netlist, (index) => waiting.has(index));
    return { ...freedom, slacks: yield* slacksOf(netlist, freedom, prober) };
  }

  private usageOf(operators: readonly Operator[]): Task['used'] {
    return this.boardOf(operators.filter(({ isCopied }) => !isCopied).map(({ tile }) => tile)).usage();
  }

  private boardOf(tiles: readonly Tile[], notes: Board['notes'] = []): Board {
    const parts = tiles.flatMap((tile): [number, Board][] => (this.partOf(tile) ? [[cellId(tile), this.partOf(tile)!]] : []));
    return new Board(tiles, new Map(parts), notes);
  }

  private *submit(
    before: { board: Board; origins: Origins },
    task: Task,
    netlist: Netlist,
    prober: Prober | undefined,
  ): Job<Verdict> {
    const tiles = writeTiles(withComparisonsMirrored(netlist), this.crossing, before.board.grid);
    const places = new Map<number, Cell>();
    const origins = new Map<number, number>();
    for (const [index, { tile, isCopied }] of task.netlist.operators.entries()) {
      if (isCopied) continue;
      const place = netlist.operators[index]!.tile;
      places.set(cellId(tile), place);
      origins.set(cellId(place), before.origins.get(cellId(tile)) ?? NaN);
    }
    const notes = before.board.notes.map((note) =>
      note.fixed ? note : { ...note, ...cellOf(places.get(cellId(note)) ?? note) },
    );
    const board = this.boardOf(this.withWiresAllowed(tiles, netlist), notes);
    const verdict = yield* this.referee(board, origins);
    if (verdict === true) {
      this.board = board;
      this.origins = origins;
    }
    if (typeof verdict === 'boolean') return verdict ? 'best' : 'passes';
    if (prober?.learn(verdict)) this.hasLearnt = true;
    return 'fails';
  }

  /** Where Equal tiles run out, other types that pass a lone operand on serve as wire. */
  private withWiresAllowed(tiles: readonly Tile[], { operators }: Netlist): Tile[] {
    const { limits } = this.puzzle;
    const standing = gridOf(operators.filter(({ isCopied }) => !isCopied).map(({ tile }) => tile));
    const isWire = (tile: Tile): boolean => tile.type === 'equal' && !standing.has(cellId(tile));
    const used = this.boardOf(tiles.filter((tile) => !isWire(tile))).usage();
    return tiles.map((tile) => {
      if (!isWire(tile)) return tile;
      const type = WIRE_TYPES.find((other) => leftOf(limits, used, other) > 0) ?? tile.type;
      used.set(type, (used.get(type) ?? 0) + 1);
      return type === tile.type ? tile : { ...tile, type };
    });
  }
}
