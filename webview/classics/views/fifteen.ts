import { ARROW_KEYS, cellAt, GAP_TILE, pointOf, Puzzle15Keyboard, tileSlideMove, type FifteenState } from '../../../src/classics';
import { square, wholeGrid, widened } from './brush';
import { drawTile } from './tiles';
import type { View, ViewContext } from './view';

export function fifteenView(context: ViewContext<FifteenState>): View<FifteenState> {
  const size = context.state;
  const options = context.puzzle15 ?? { size, moveMethod: 'movetile', keys: ARROW_KEYS };
  const keyboard = new Puzzle15Keyboard(options);
  const hasCursor = options.moveMethod === 'selecttile' && !!options.keys;
  const labelOf = (tile: number): string => keyboard.faces[tile - 1]?.label ?? 'the gap';
  const focused = (): number => keyboard.cursor ?? context.state.tiles.indexOf(GAP_TILE);

  return {
    bounds: widened(wholeGrid(size), 0.1),
    smallestCell: 24,
    milliseconds: 130,
    help: [...keyboard.help, ['Click', 'Move the gap there, along its row or column']],
    draw(brush, { before, state, progress }) {
      brush.plate(widened(wholeGrid(size), 0.05), 'grid', 0.25, 0.14);
      state.tiles.forEach((tile, cell) => {
        if (tile === GAP_TILE) return;
        const from = pointOf(size, before.tiles[cell] === tile ? cell : before.tiles.indexOf(tile));
        const to = pointOf(size, cell);
        drawTile(
          brush,
          from.x + (to.x - from.x) * progress,
          from.y + (to.y - from.y) * progress,
          labelOf(tile),
          tile === cell + 1,
        );
      });
      const { x, y } = pointOf(size, focused());
      if (hasCursor) brush.outline(square(x, y, 0.07), 'focus', 0.06);
      if (keyboard.typed) brush.text(`${keyboard.typed}_`, x + 0.5, y + 0.5, 0.3, 'faint');
    },
    press({ x, y }, button) {
      const cell = cellAt(size, x, y);
      if (cell === undefined || button !== 'left') return undefined;
      if (hasCursor) keyboard.cursor = cell;
      context.play(tileSlideMove(context.state.tiles[cell]!));
      return undefined;
    },
    key({ key }) {
      const outcome = keyboard.press(context.state, key);
      if (outcome?.move) context.play(outcome.move);
      if (outcome?.notice) context.tell(outcome.notice);
      return !!outcome;
    },
    spot: () => pointOf(size, focused()),
    describe() {
      const { x, y } = pointOf(size, focused());
      const row = [...context.state.tiles.subarray(y * size.width, (y + 1) * size.width)];
      return `Row ${y + 1}, column ${x + 1}: ${labelOf(row[x]!)}. The row is ${row.map(labelOf).join(', ')}`;
    },
  };
}
