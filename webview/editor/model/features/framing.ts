import type { Cell, Outline } from '../../../../src/model';
import { boxAround, CELL_RADIUS, frameOf, type Box } from '../../../../src/scene';

/** With fewer tiles of the player's own, and fewer in all, a board is nearly empty. */
const NEARLY_EMPTY = { own: 4, all: 12 };
/** With the camera's margin, enough to reach the middle of the next cell. */
const ROOM = { across: 0.85 * CELL_RADIUS, down: 0.25 * CELL_RADIUS };

/** What Fit to View shows: the tiles and a little room to build in, or the whole of a board that is nearly empty. */
export function frameForBuilding(
  outline: Outline | undefined,
  tiles: readonly (Cell & { readonly fixed: boolean })[],
  notes: readonly Cell[],
): Box {
  const cells = [...tiles, ...notes];
  const whole = frameOf(outline, cells);
  if (tiles.length < NEARLY_EMPTY.all && tiles.filter(({ fixed }) => !fixed).length < NEARLY_EMPTY.own) return whole;
  const { left, top, right, bottom } = boxAround(cells);
  return {
    left: Math.max(whole.left, left - ROOM.across),
    top: Math.max(whole.top, top - ROOM.down),
    right: Math.min(whole.right, right + ROOM.across),
    bottom: Math.min(whole.bottom, bottom + ROOM.down),
  };
}
