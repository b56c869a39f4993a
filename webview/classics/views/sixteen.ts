import type { SixteenState } from '../../../src/classics';
import { slidingView } from './sliding';
import { drawTile } from './tiles';
import type { Table, View } from './view';

export const sixteenView = (table: Table<SixteenState>): View<SixteenState> =>
  slidingView(table, table.state, {
    drawTiles(brush, { state: { homes } }, place) {
      homes.forEach((home, cell) => place(cell, ({ x, y }) => drawTile(brush, x, y, String(home + 1), home === cell)));
    },
    describe: (cell) => String(table.state.homes[cell]! + 1),
  });
