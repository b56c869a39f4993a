import { cellId, cellName, insideOutline, readingOrder, sameCell, type Cell, type Json, type PuzzleEdit } from '../../../model';
import { isError } from '../problem';
import type { PuzzleFile } from '../read/file';
import { followPath, type Path } from '../read/paths';
import { commentsIn } from './collection-edits';
import { lineEnd } from './lines';
import { notationOf, plan, planEdits, planTo, type EditPlan } from './plan';
import { sourcesByCell } from './tile-edits';
import { editPath } from './value-edits';

/** The text edits for a change by the puzzle's author. */
export function planPuzzleEdit(file: PuzzleFile, edit: PuzzleEdit): EditPlan {
  if (file.puzzlePath) return { refusal: 'This is a solution. Open its puzzle to change that.' };
  if (edit.kind === 'set') return planValue(file, edit.path, edit.value);
  return edit.kind === 'toggleHole' ? planHole(file, edit.cell) : planFixing(file, edit.cells, edit.fixed);
}

function planValue(file: PuzzleFile, path: Path, value: Json): EditPlan {
  const { node, entry, rest } = followPath(file, path);
  // Adding to a collection changes none of its children.
  const span = node && (rest.length === 0 || node.alias ? (entry ?? node) : { start: node.end, end: node.end });
  const planned = plan(file, {
    spans: span && rest.length < path.length ? [span] : [],
    edits: (base, notation) => editPath(base, path, value, notation),
    holds: ({ tiles, fixed }) => tiles.length === file.tiles.length && fixed.length === file.fixed.length,
  });
  if ('refusal' in planned) return planned;
  const known = new Set(file.problems.map(({ message }) => message));
  const fresh = planned.result.problems.find((problem) => isError(problem) && !known.has(problem.message));
  return fresh ? { refusal: fresh.message } : planned;
}

function planHole(file: PuzzleFile, cell: Cell): EditPlan {
  const { holes, outline } = file.shape;
  const others = holes.filter((hole) => !sameCell(hole, cell));
  if (others.length === holes.length) {
    if (!insideOutline(outline, cell)) return { refusal: `${cellName(cell)} is outside the board.` };
    if ([...file.fixed, ...file.tiles].some((tile) => sameCell(tile, cell)))
      return { refusal: `There is a tile on ${cellName(cell)}.` };
    others.push(cell);
  }
  return planValue(file, ['board', 'holes'], others.length > 0 ? others.sort(readingOrder).map(cellName) : null);
}

/** Moves tiles between `tiles` and `fixed`, as they are written. */
function planFixing(file: PuzzleFile, cells: readonly Cell[], fixed: boolean): EditPlan {
  const [from, to] = fixed ? (['tiles', 'fixed'] as const) : (['fixed', 'tiles'] as const);
  const byCell = sourcesByCell(file[from]);
  const sources = cells.flatMap((cell) => byCell.get(cellId(cell)) ?? []).filter(({ tile }) => tile);
  const removal = planEdits(
    file,
    sources.map((source) => ({ from: source, takesComments: true })),
    from,
  );
  if ('refusal' in removal) return removal;

  const notation = notationOf(file);
  const arrivals = sources.map(({ tile, entry: { start, end, value } }) => {
    const own = file.text.slice(value.start, value.end);
    const mapping = file.sections[from]?.value;
    const lines = mapping?.kind === 'mapping' && mapping.flow ? '' : file.text.slice(start, lineEnd(file.text, end));
    const comment = commentsIn(lines, ' ');
    return { to: tile, written: { value: /^\{[^*&#\r\n]*$/.test(own) ? own : notation.node(value), comment } };
  });
  const addition = planEdits(removal.result, arrivals, to);
  return 'refusal' in addition ? addition : planTo(file, addition.result);
}
