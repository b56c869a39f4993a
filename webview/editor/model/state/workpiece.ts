import type { Workpiece } from '../../../../src/features';
import { cellWithId, propertyOf, type Tile } from '../../../../src/model';
import type { EditorState } from './editor-state';

/** The board as it is shown, with the tiles that the debugger has marks on. */
export function workpieceOf({ edits, run, scenes }: EditorState): Workpiece | undefined {
  const editable = edits.editable.value;
  const { breakpoints, watches, pins } = run.marks.value;
  const followed = [...watches, ...pins].flatMap((mark) => ('path' in mark ? mark.path.slice(0, 1) : []));
  const parts = scenes.flow.value?.parts;
  function onlyDelays(tile: Tile): boolean {
    const part = parts?.get(propertyOf(tile, 'file'));
    return !!part?.onlyPasses && !part.passages.some(({ waits }) => waits);
  }
  return editable && { editable, marked: [...breakpoints.map(([id]) => cellWithId(id)), ...followed], onlyDelays };
}
