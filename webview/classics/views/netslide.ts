import { centreCellOf, torusOf, type Network } from '../../../src/classics';
import { square } from './brush';
import { describeTile, drawBarriers, drawLoops, drawPipes, litCells, tallyOf } from './network';
import { slidingView } from './sliding';
import type { View, ViewContext } from './view';

export function netslideView(context: ViewContext<Network>): View<Network> {
  const { layout } = context.state;
  const view = slidingView(context, torusOf(layout), {
    drawTiles(brush, { state }, place) {
      const lit = litCells(state);
      drawLoops(brush, state, lit);
      state.tiles.forEach((_, cell) => place(cell, ({ x, y }) => brush.outline(square(x, y), 'grid', 0.015)));
      state.tiles.forEach((tile, cell) =>
        place(cell, (at) => drawPipes(brush, at, tile, lit.has(cell), cell === centreCellOf(layout))),
      );
    },
    drawOver: (brush) => drawBarriers(brush, layout),
    describe: (cell) => describeTile(context.state, cell),
  });
  return { ...view, tally: () => tallyOf(context.state) };
}
