import TinyQueue from 'tinyqueue';
import { counted, type Job } from '../../base';
import type { Board, Measure, Puzzle, Refusal, Score, Test, Tile } from '../../model';
import type { PartAtHand } from '../layout/lanes';
import { Relayout } from '../layout/relayout';
import { Draft } from './draft';
import { Floor } from './floor';
import { beats, isBetter, type Cost } from './goal';
import { Judge, ownPartOf, withOwnTiles } from './judge';
import { withMarksOf } from './marks';
import { Placer } from './placer';
import { outsOf, programKey, programOf, tidied, type Program } from './program';
import type { Solution } from './report';
import { rewritesOf } from './rewrites';
import { SecondOpinion } from './second-opinion';
import { Synthesis } from './synthesis';
import { plainPartOf, vocabularyFor, type Vocabulary } from './vocabulary';

export interface SearchOptions {
  readonly goal: keyof Cost;
  /** Whether to start from the player's tiles. Otherwise they are not looked at. */
  readonly fromBoard: boolean;
  readonly crossing?: PartAtHand;
  readonly spareTests?: readonly Test[];
}

interface ProgramToRewrite {
  readonly program: Program;
  /** The rewrites that led to it. */
  readonly depth: number;
  readonly priority: number;
}

const STEPS_A_PIECE = 600;
const WORK_A_PIECE = 3_000;
/** Programs are simulated on only so many tests. The few wrong ones that pass are caught when the engine runs their layouts. */
const QUICK_TESTS = 12;
/** Deduction mostly succeeds early or not at all, so it gets more of the first rounds. */
const DEDUCING_ROUNDS = 100;
const MOST_TILES = 1_000;
const MOST_SEEN = 150_000;
/** Annealing gets a piece of each round for every so many of the board's tiles squared: the bigger, the less the rest can do. */
const SQUARED_TILES_A_PIECE = 16;
const MOST_PIECES = 200;

const TOO_MANY = `The solver takes boards of up to ${counted(MOST_TILES, 'tile')}.`;
const TOO_FAR = 'The tiles lie too far apart for the solver.';

export function whyTooBig(puzzle: Puzzle): string | undefined {
  if (puzzle.board.tiles.length > MOST_TILES) return TOO_MANY;
  return Floor.of(puzzle, puzzle.board.tiles) ? undefined : TOO_FAR;
}

/**
 * Three searches in turn: for programs, for rewrites of those that work, and for their layouts. A board that passes is also
 * annealed. It is deterministic.
 */
export class Search {
  best: (Solution & { readonly cost: Cost }) | undefined;
  /** The score of the player's tiles, if the search began from them and they pass. */
  baseline: Score | undefined;
  /** How many programs pass the tests, whether or not they fit the board. */
  programs = 0;
  rounds = 0;

  private readonly judge: Judge;
  private readonly secondOpinion: SecondOpinion;
  private readonly placer: Placer;
  private readonly synthesis: Synthesis;
  /** With fewer operators, so it gets deeper. It joins in when `synthesis` has filled its memory with no solution. */
  private readonly plain: Synthesis;
  private readonly toRewrite = new TinyQueue<ProgramToRewrite>([], (a, b) => a.priority - b.priority);
  private readonly seen = new Set<string>();
  private readonly fixedSpeeds: readonly number[];
  /** Of the player's board, and of the last better one that the other searches found. */
  private readonly annealings: Job[] = [];

  private constructor(
    private readonly puzzle: Puzzle,
    private readonly options: SearchOptions,
    floor: Floor,
    private readonly own: readonly Tile[],
  ) {
    const fixed = puzzle.board.tiles.filter((tile) => tile.fixed);
    this.judge = new Judge(puzzle);
    this.secondOpinion = new SecondOpinion(puzzle, options.spareTests);
    this.fixedSpeeds = fixed.map(({ speed }) => speed);
    this.placer = new Placer(
      floor,
      (least) => this.improves(least),
      options.goal === 'changes' ? new Draft(floor, own) : undefined,
    );
    const mostTiles = (): number =>
      fixed.length + Math.min(puzzle.limits.total ?? 100, options.goal === 'tiles' ? (this.best?.score.tiles ?? 100) : 100);
    const vocabulary = vocabularyFor(puzzle, floor, this.judge.tests);
    const synthesisOf = (words: Vocabulary): Synthesis =>
      new Synthesis(words, this.judge, (program) => this.consider(program, 0), mostTiles);
    this.synthesis = synthesisOf(vocabulary);
    this.plain = synthesisOf(plainPartOf(vocabulary));
  }

  static of(puzzle: Puzzle, options: SearchOptions): Search | Refusal {
    if (!puzzle.tests.expectsOutput) return { refusal: 'No test expects any output, so there is nothing to solve.' };
    const own = options.fromBoard ? puzzle.board.tiles.filter(({ fixed }) => !fixed) : [];
    if (puzzle.board.tiles.length > MOST_TILES) return { refusal: TOO_MANY };
    const floor = Floor.of(puzzle, own);
    return floor ? new Search(puzzle, options, floor, own) : { refusal: TOO_FAR };
  }

  get tried(): number {
    return this.synthesis.tried + this.plain.tried;
  }

  /** Tries the board as it stands. */
  *begin(): Job {
    const program = this.options.fromBoard ? programOf(this.puzzle.board, this.judge.outputs) : undefined;
    yield* this.submit(this.own, 0);
    if (this.options.fromBoard) this.baseline = this.best?.score;
    if (!program) return;
    // A board that fails may be a single rewrite from working.
    this.toRewrite.push({ program, depth: 0, priority: -Infinity });
    this.consider(program, 0);
  }

  /** Takes another solution to start from. It counts as far from the board, so that any layout nearer to that wins. */
  *learn(tiles: readonly Tile[]): Job {
    const program = programOf(withOwnTiles(this.puzzle, tiles), this.judge.outputs);
    if ((yield* this.submit(tiles, Number.MAX_SAFE_INTEGER)) && program) this.consider(program, 0);
  }

  /** Ends only when all three searches have run out. A solution may still exist, since each of them leaves some boards out. */
  *run(): Job {
    const synthesis = this.synthesis.enumerate();
    const plain = this.plain.enumerate();
    const deduction = this.synthesis.deduce();
    const rewriting = this.rewrite();
    for (let isSpent = false; !isSpent; yield) {
      this.rounds++;
      // With nothing to lay out, new programs are what is needed most.
      for (let extra = this.placer.isIdle ? 2 : 0; extra > 0; extra--) synthesis.next();
      const { done } = synthesis.next();
      for (let turns = this.synthesis.isFull && !this.best ? 4 : 0; turns > 0; turns--) plain.next();
      const favoursDeduction = !this.best && (this.rounds < DEDUCING_ROUNDS || this.synthesis.isFull);
      for (let extra = favoursDeduction ? 2 : 0; extra > 0; extra--) deduction.next();
      const isDeducing = !deduction.next().done;
      const isRewriting = rewriting.next().value;
      for (const end = this.placer.steps + 4 * STEPS_A_PIECE; !this.placer.isIdle && this.placer.steps < end;) {
        const placement = this.placer.tryNext();
        if (placement && !(yield* this.submit(placement.tiles, placement.changes))) this.placer.discard(placement.program);
      }
      const isAnnealing = yield* this.anneal();
      isSpent = !!done && !isDeducing && !isRewriting && this.placer.isIdle && !isAnnealing;
    }
  }

  /** Gives whether it has work left. */
  private *anneal(): Job<boolean> {
    const { annealings, best } = this;
    const pieces = Math.min(MOST_PIECES, (best?.tiles.length ?? 0) ** 2 / SQUARED_TILES_A_PIECE / annealings.length);
    let isAnnealing = false;
    for (const annealing of annealings) {
      for (let piece = 0; piece < pieces && !annealing.next().done; piece++) {
        isAnnealing = true;
        yield;
      }
    }
    return isAnnealing;
  }

  private annealingOf(board: Board, score: Score, goal: Measure): Job {
    const { judge, secondOpinion } = this;
    let best = score;
    const offer = (found: Board, better: Score): void => {
      // A tie goes to this board, which has kept all its labels.
      if (this.best && beats(this.best.score, better, goal)) return;
      this.best = { ...ownPartOf(found), score: better, cost: { ...better, changes: 0 } };
    };
    function* referee(found: Board): Job<Test | boolean> {
      const next = yield* judge.runBoard(found);
      if (!next) return judge.tests[0]!;
      if (!beats(next, best, goal)) return false;
      const objection = yield* secondOpinion.objectionTo(found);
      if (objection) return objection;
      best = next;
      offer(found, next);
      return true;
    }
    return new Relayout(
      { ...this.puzzle, board },
      { goal, crossing: this.options.crossing, tests: [...judge.tests] },
      referee,
    ).run();
  }

  /** Yields whether it has work left. */
  private *rewrite(): Generator<boolean, never, void> {
    for (;;) {
      const next = this.seen.size < MOST_SEEN ? this.toRewrite.pop() : undefined;
      if (!next) yield false;
      let end = this.judge.work + WORK_A_PIECE;
      for (const rewritten of next ? rewritesOf(next.program, this.fixedSpeeds) : []) {
        const program = tidied(rewritten);
        if (program) this.consider(program, next!.depth + 1);
        this.judge.work += 50;
        if (this.judge.work < end) continue;
        yield true;
        end = this.judge.work + WORK_A_PIECE;
      }
    }
  }

  private consider(program: Program, depth: number): void {
    const key = programKey(program);
    if (this.seen.has(key) || outsOf(program).length < this.judge.outputs.length) return;
    this.seen.add(key);
    const simulated = this.judge.simulate(program, QUICK_TESTS);
    if ('failed' in simulated) return;
    this.programs++;
    this.placer.add({ program, ends: simulated.ends });
    const operands = program.flatMap((node) => node.operands);
    const lags = operands.reduce((sum, { lag }) => sum + lag, 0);
    this.toRewrite.push({ program, depth, priority: program.length + operands.length / 2 + lags / 8 + depth / 2 });
  }

  private improves(cost: Cost): boolean {
    return !this.best || isBetter(cost, this.best.cost, this.options.goal);
  }

  /** Gives whether the tiles pass, and are no less right than the player's. */
  private *submit(tiles: readonly Tile[], changes: number): Job<boolean> {
    const score = yield* this.judge.run(tiles);
    if (!score || !this.improves({ ...score, changes })) return !!score;
    const { goal, fromBoard } = this.options;
    const cost = { ...score, changes };
    if (!fromBoard || goal === 'changes') {
      this.best = { tiles, score, cost };
      return true;
    }
    const isOwn = tiles === this.own;
    const board = isOwn ? this.puzzle.board : withMarksOf(this.puzzle.board, withOwnTiles(this.puzzle, tiles));
    if (!isOwn && (yield* this.secondOpinion.objectionTo(board))) return false;
    this.best = { ...ownPartOf(board), score, cost };
    this.annealings[Math.min(1, this.annealings.length)] = this.annealingOf(board, score, goal);
    return true;
  }
}
