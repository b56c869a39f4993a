import { keepsTo, nextHint, reportText, stepsLeft, USUAL_SECONDS, type Order, type StartSolver } from '../../../features';
import type { Tile, TileGrid } from '../../../model';
import type { ToView } from '../../../protocol';
import { editableOf, type Loaded } from '../../../text';
import type { BoardDocument } from '../board/board-document';
import { runSolver } from './solver';

const ORDER: Order = { task: 'complete', seconds: USUAL_SECONDS };

interface Course {
  readonly rules: string;
  readonly solution: readonly Tile[];
  /** The board at the last hint. */
  readonly grid: TileGrid;
}

/** The texts of the puzzle and its parts, without the player's tiles. */
function rulesOf({ id, files }: Loaded): string {
  const texts = [...files].map(([other, { text, sections }]) => {
    const own = other === id ? sections.tiles?.value : undefined;
    return own ? text.slice(0, own.start).trimEnd() + text.slice(own.end).trim() : text;
  });
  return JSON.stringify(texts);
}

function stillHolds({ rules, solution, grid }: Course, loaded: Loaded): boolean {
  const editable = editableOf(loaded);
  return rules === rulesOf(loaded) && keepsTo(solution, grid, editable.grid) && stepsLeft(editable, solution) > 0;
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
    const known = this.courses.get(board);
    let solution = known && stillHolds(known, loaded) ? known.solution : undefined;
    if (!solution) {
      this.searching.add(board);
      const report = await runSolver(this.start, loaded, ORDER, 'Looking for a hint').finally(() => this.searching.delete(board));
      if (!report.found) return report.ending === 'cancelled' ? undefined : { kind: 'notice', text: reportText(report, ORDER) };
      solution = report.found.tiles;
    }

    const editable = editableOf((await board.settled()).loaded);
    this.courses.set(board, { rules: rulesOf(loaded), solution, grid: loaded.puzzle.board.grid });
    const offer = nextHint(editable, solution);
    return offer && { kind: 'offer', offer };
  }
}
