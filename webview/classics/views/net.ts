import { freshSeed } from '../../../src/base';
import { cellAt, centreCellOf, NET_MOVES, pointOf, readMove, type NetState } from '../../../src/classics';
import { square, wholeGrid, widened } from './brush';
import { Cursor } from './cursor';
import { describeTile, drawBarriers, drawLoops, drawPipes, litCells, tallyOf } from './network';
import type { View, ViewContext } from './view';

const QUARTERS: Readonly<Record<string, number>> = { anticlockwise: 1, half: 2, clockwise: -1 };
const KEYS: Readonly<Record<string, string>> = {
  a: 'anticlockwise',
  enter: 'anticlockwise',
  d: 'clockwise',
  f: 'half',
  s: 'lock',
  ' ': 'lock',
};

export function netView(context: ViewContext<NetState>): View<NetState> {
  const { layout } = context.state;
  const cursor = new Cursor(layout);
  cursor.goTo(pointOf(layout, centreCellOf(layout)));
  const isLocked = (): boolean => context.state.locked.has(cursor.cell);
  const act = (verb: string): void => {
    if (isLocked() && verb !== 'lock') context.tell('That tile is locked. S or Shift+click unlocks it.');
    else context.play(`${isLocked() ? 'unlock' : verb} ${cursor.place}`);
  };
  const jumble = (): void => context.play(`jumble ${freshSeed()}`);

  return {
    bounds: widened(wholeGrid(layout), 0.1),
    milliseconds: 130,
    help: [
      ['Pointer, arrows', 'Select a tile'],
      ['Left click, A', 'Turn it anticlockwise'],
      ['Right click, D', 'Turn it clockwise'],
      ['F', 'Turn it half way round'],
      ['Middle click, Shift+click, S', 'Lock or unlock it'],
      ['J', 'Jumble the tiles that are not locked'],
    ],
    buttons: [{ label: 'Jumble', press: jumble }],
    draw(brush, { state, move, progress }) {
      const [verb = '', x, y] = readMove(move, NET_MOVES);
      const turning = progress < 1 && verb in QUARTERS ? cellAt(layout, x, y) : undefined;
      // Nothing flows through a tile while it turns.
      const lit = litCells(turning === undefined ? state : { layout, tiles: state.tiles.with(turning, 0) });
      for (const cell of state.locked) brush.fill(square(cell % layout.width, Math.floor(cell / layout.width)), 'text', 0.17);
      drawLoops(brush, state, lit);
      brush.lattice(wholeGrid(layout), 'grid', 0.015);
      state.tiles.forEach((tile, cell) => {
        const quarters = cell === turning ? QUARTERS[verb]! * (progress - 1) : 0;
        drawPipes(brush, pointOf(layout, cell), tile, lit.has(cell), cell === centreCellOf(layout), quarters);
      });
      drawBarriers(brush, layout);
      cursor.draw(brush);
    },
    press(at, button) {
      cursor.shown = false;
      if (cursor.goTo(at)) act({ left: 'anticlockwise', middle: 'lock', right: 'clockwise' }[button]);
      return undefined;
    },
    hover: (at) => cursor.hover(at) && cursor.shown,
    key(event) {
      const key = event.key.toLowerCase();
      const verb = KEYS[key];
      if (verb) act(verb);
      else if (key === 'j') jumble();
      else return cursor.follow(event);
      return (cursor.shown = true);
    },
    spot: () => cursor,
    describe: () => cursor.describe(describeTile(context.state, cursor.cell) + (isLocked() ? ', locked' : '')),
    tally: () => tallyOf(context.state),
  };
}
