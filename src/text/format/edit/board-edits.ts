import {
  cellId,
  cellsOf,
  decide,
  gridOf,
  isInPartsFolder,
  isPuzzleEdit,
  whyNotAffordable,
  whyPartForbidden,
  type Edit,
  type EditableBoard,
  type Intent,
  type Tile,
} from '../../../model';
import type { Files } from '../files';
import { Library, type Loaded } from '../library';
import { planNote, planNoteMoves } from './note-edits';
import { followedBy, planEdits, type EditPlan } from './plan';
import { planPuzzleEdit } from './puzzle-edits';

export function editableOf({ id, puzzle: { board, shape, limits, tests }, unreadable }: Loaded): EditableBoard {
  return {
    grid: board.grid,
    unreadable: gridOf(unreadable),
    notes: board.notes,
    isOnBoard: cellsOf(shape),
    limits,
    usage: board.usage(),
    testStreams: tests.streams,
    isPart: isInPartsFolder(id),
    partStreams: (tile) => board.partOf(tile)?.streams,
  };
}

export function planIntent(loaded: Loaded, intent: Intent): EditPlan {
  const outcome = decide(editableOf(loaded), intent);
  if ('refusal' in outcome) return outcome;
  const { changes } = outcome;
  // Only a player who deletes a tile means its comments to go too.
  const ofTiles = planEdits(
    loaded.file,
    intent.kind === 'remove' ? changes.map((change) => ({ ...change, takesComments: true })) : changes,
  );
  if ('refusal' in ofTiles) return ofTiles;
  const ofNotes = planNoteMoves(ofTiles.result, changes);
  if ('refusal' in ofNotes) return ofNotes;
  return ofNotes.edits.length === 0 ? ofTiles : { ...followedBy(loaded.file, ofTiles, ofNotes), changes };
}

/** Also refuses a custom tile whose inner tiles pass a limit or have a forbidden property. What those are is known only once its file has been read. */
export async function planEdit(loaded: Loaded, edit: Edit, files: Files): Promise<EditPlan> {
  if (isPuzzleEdit(edit)) return planPuzzleEdit(loaded.file, edit);
  if (edit.kind === 'setNote') return planNote(loaded.file, edit);
  const plan = planIntent(loaded, edit);
  if ('refusal' in plan || !namesAPart(loaded, edit)) return plan;

  const library = new Library(files);
  library.remember(loaded.id, plan.result);
  const { puzzle } = await library.loadAtOnce(loaded.id, plan.result.text);
  const editable = editableOf(loaded);
  const growth = puzzle.board.usage();
  for (const [type, used] of editable.usage) growth.set(type, (growth.get(type) ?? 0) - used);
  const isNewPart = (tile: Tile): boolean => tile.properties.file !== editable.grid.get(cellId(tile))?.properties.file;
  const brought = puzzle.board.tiles.filter(isNewPart).flatMap((tile) => puzzle.board.propertiesInside(tile));
  const refusal = whyPartForbidden(editable.limits, brought) ?? whyNotAffordable(editable, growth);
  return refusal ? { refusal } : plan;
}

function namesAPart({ puzzle: { board } }: Loaded, intent: Intent): boolean {
  if (intent.kind === 'rearrange')
    return intent.changes.some(
      ({ from, to }) => to?.type === 'custom' && (!from || board.grid.get(cellId(from))?.type !== 'custom'),
    );
  if (intent.kind === 'setProperty') return intent.name === 'file';
  return 'tiles' in intent && intent.tiles.some(({ type }) => type === 'custom');
}
