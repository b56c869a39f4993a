import type { SixteenState } from '../../../src/classics';
import { slidingView } from './sliding';
import { drawTile } from './tiles';
import type { View, ViewContext } from './view';

export const sixteenView = (context: ViewContext<SixteenState>): View<SixteenState> =>
  slidingView(context, context.state, {
    drawTiles(brush, { state: { homes } }, place) {
      homes.forEach((home, cell) => place(cell, ({ x, y }) => drawTile(brush, x, y, String(home + 1), home === cell)));
    },
    describe: (cell) => String(context.state.homes[cell]! + 1),
  });
