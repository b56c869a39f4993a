import { spiral, type Cell, type Outline } from '../../../../src/model';
import { boxAround, CELL_RADIUS, cellAt, frameOf, type Box } from '../../../../src/scene';

/** With fewer tiles of the player's own, and fewer in all, a board is nearly empty. */
const NEARLY_EMPTY = { own: 4, all: 12 };
/** As much of an empty board as can be shown with tiles large enough to work on. */
const RADIUS_AT_FIRST = 4;
/** With the camera's margin, enough to reach the middle of the next cell. */
const ROOM = { across: 0.85 * CELL_RADIUS, down: 0.25 * CELL_RADIUS };

/** What Fit to View shows: the tiles and a little room to build in, and the middle of a board that is nearly empty. */
export function frameForBuilding(
  outline: Outline | undefined,
  tiles: readonly (Cell & { readonly fixed: boolean })[],
  notes: readonly Cell[],
): Box {
  const cells = [...tiles, ...notes];
  const whole = frameOf(outline, cells);
  const isNearlyEmpty = tiles.length < NEARLY_EMPTY.all && tiles.filter(({ fixed }) => !fixed).length < NEARLY_EMPTY.own;
  if (isNearlyEmpty && !outline) return whole;
  const middle = cellAt({ x: (whole.left + whole.right) / 2, y: (whole.top + whole.bottom) / 2 });
  const { left, top, right, bottom } = boxAround(isNearlyEmpty ? [...cells, ...spiral(middle, RADIUS_AT_FIRST)] : cells);
  const { across, down } = isNearlyEmpty ? { across: 0, down: 0 } : ROOM;
  return {
    left: Math.max(whole.left, left - across),
    top: Math.max(whole.top, top - down),
    right: Math.min(whole.right, right + across),
    bottom: Math.min(whole.bottom, bottom + down),
  };
}
