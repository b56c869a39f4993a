import type { Puzzle } from './game-id';

/** A move that was made or taken back, for the view to animate. */
export interface MoveChange {
  readonly before: unknown;
  readonly move: string;
  readonly after: unknown;
  readonly backwards: boolean;
}

export interface Step {
  readonly move: string;
  /** It is undone and redone along with the one before. */
  readonly joined: boolean;
}

interface HistoryStep extends Step {
  /** The move counter after it. */
  readonly count: number;
  /**
   * The state after it. Only a few entries keep theirs, since a solution can have thousands of moves; the rest are replayed.
   */
  readonly state: unknown;
}

const MOVES_PER_KEPT_STATE = 128;

/**
 * One puzzle in play, whatever its game: the moves, undo and redo, and the solution that hints follow. "Mid-end" is the name
 * that Simon Tatham's puzzles give to this layer between a game's rules and its view.
 */
export class MidEnd {
  state: unknown;
  /** Hint or Solve has made a move since the start. */
  assisted = false;
  private readonly entries: HistoryStep[] = [];
  private played = 0;
  /** The rest of a solution, last move first. Searching afresh for each hint could lead round in circles. */
  private plan: string[] = [];

  constructor(readonly puzzle: Puzzle) {
    this.state = puzzle.start;
  }

  get done(): Step[] {
    return this.entries.slice(0, this.played);
  }

  /** What Redo would play. */
  get undone(): Step[] {
    return this.entries.slice(this.played);
  }

  get moveCount(): number {
    return this.entries[this.played - 1]?.count ?? 0;
  }

  get isSolved(): boolean {
    return this.puzzle.game.isSolved(this.state);
  }

  get canUndo(): boolean {
    return this.played > 0;
  }

  get canRedo(): boolean {
    return this.played < this.entries.length;
  }

  get plannedMoves(): number {
    return this.plan.length;
  }

  /** Undefined if the move is not legal. */
  play(move: string, joined = false): MoveChange | undefined {
    const { game } = this.puzzle;
    const before = this.state;
    const after = game.play(this.state, move);
    if (!after) return undefined;
    const count = this.moveCount + (game.cost?.(before, move) ?? 1);
    this.entries.length = this.played++;
    this.entries.push({ move, count, joined, state: this.played % MOVES_PER_KEPT_STATE ? undefined : after });
    this.state = after;
    if (this.plan.pop() !== move) this.plan = [];
    return { before, move, after, backwards: false };
  }

  /** Takes a solution from the present state, for `playPlanned` to follow. */
  adopt(solution: readonly string[]): void {
    this.plan = solution.toReversed();
  }

  playPlanned(joined = false): MoveChange | undefined {
    const move = this.plan.at(-1);
    if (move === undefined) return undefined;
    this.assisted = true;
    return this.play(move, joined);
  }

  undo(): MoveChange | undefined {
    let target = Math.max(0, this.played - 1);
    while (target > 0 && this.entries[target]?.joined) target--;
    return this.goTo(target);
  }

  redo(): MoveChange | undefined {
    let target = Math.min(this.entries.length, this.played + 1);
    while (this.entries[target]?.joined) target++;
    return this.goTo(target);
  }

  /** Undoes or redoes until so many moves are played. Gives the change if it is a single move. */
  goTo(target: number): MoveChange | undefined {
    const from = this.played;
    const left = this.state;
    const kept = target - (target % MOVES_PER_KEPT_STATE);
    this.state = this.entries
      .slice(kept, target)
      .reduce((state, { move }) => this.puzzle.game.play(state, move), this.entries[kept - 1]?.state ?? this.puzzle.start);
    this.played = target;
    if (target !== from) this.plan = [];
    if (Math.abs(target - from) !== 1) return undefined;
    const [before, after] = target < from ? [this.state, left] : [left, this.state];
    return { before, move: this.entries[Math.min(from, target)]!.move, after, backwards: target < from };
  }
}
