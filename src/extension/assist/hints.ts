import type { Tile } from '../../board/tile';
import { workbenchOf } from '../../format/workbench';
import type { ToView } from '../../protocol/to-view';
import { nextHint, stepsLeft } from '../../solve/hint';
import { outcomeText, USUAL_SECONDS, type Order, type StartSolver } from '../../solve/report';
import type { BoardDocument } from '../board-document';
import { runSolver } from './solver';

const ORDER: Order = { task: 'complete', seconds: USUAL_SECONDS };

interface Course {
  /** The puzzle without the player's tiles. */
  readonly rules: string;
  readonly solution: readonly Tile[];
  readonly left: number;
}

/** Leads each board to a solution, tile by tile. It keeps to one solution for as long as the player does not move away from it. */
export class Hints {
  private readonly courses = new WeakMap<BoardDocument, Course>();
  private readonly searching = new WeakSet<BoardDocument>();

  constructor(private readonly start: StartSolver) {}

  /** Not to be awaited in the board's queue. */
  async next(board: BoardDocument): Promise<ToView | undefined> {
    if (this.searching.has(board)) return undefined;
    const { loaded } = await board.settled();
    const { text, sections } = loaded.rules.file;
    const own = sections.tiles?.value;
    const rules = own ? text.slice(0, own.start).trimEnd() + text.slice(own.end).trim() : text;
    const known = this.courses.get(board);
    const left = known?.rules === rules ? stepsLeft(workbenchOf(loaded), known.solution) : 0;
    let solution = known && left > 0 && left <= known.left ? known.solution : undefined;
    if (!solution) {
      this.searching.add(board);
      const report = await runSolver(this.start, loaded, ORDER, 'Looking for a hint').finally(() => this.searching.delete(board));
      if (!report.found) return report.ending === 'cancelled' ? undefined : { kind: 'notice', text: outcomeText(report, ORDER) };
      solution = report.found.tiles;
    }

    const bench = workbenchOf((await board.settled()).loaded);
    this.courses.set(board, { rules, solution, left: stepsLeft(bench, solution) });
    const offer = nextHint(bench, solution);
    return offer && { kind: 'offer', offer };
  }
}
