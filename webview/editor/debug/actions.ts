import { cellId, type Tile } from '../../../src/model';
import type { Control, SimpleAction } from '../../../src/protocol';
import { send } from '../../shared/host';
import { workbench } from '../editing';
import { cursor, targetTiles } from '../selection';
import { board, frame, marks, tell } from '../state';
import { enter, inside, leaveTo, pathTo } from './inside';
import { togglePins, toggleWaves } from './waves';
import { askWhy } from './why';

const NO_TILE = 'Put the cursor on a tile first.';

const control = (command: Control) => (): void => send({ kind: 'control', command });

const onCursorTile = (action: (tile: Tile) => void) => (): void => {
  const tile = workbench.value?.grid.get(cellId(cursor.value));
  return tile ? action(tile) : tell(NO_TILE);
};

const onTargets = (action: (tiles: readonly Tile[]) => void) => (): void =>
  targetTiles.value.length > 0 ? action(targetTiles.value) : tell(NO_TILE);

function toggleBreakpoints(tiles: readonly Tile[]): void {
  const marked = new Set(marks.value.breakpoints.map(([cell]) => cell));
  const cells = tiles.filter((tile) => !marked.has(cellId(tile)));
  send(cells.length > 0 ? { kind: 'setBreakpoints', cells, rules: {} } : { kind: 'setBreakpoints', cells: tiles });
}

export const DEBUG_ACTIONS = {
  playOrPause: () => control(frame.value?.playing ? 'pause' : 'play')(),
  step: control('step'),
  reset: control('reset'),
  stepBack: control('stepBack'),
  stepPhase: control('stepPhase'),
  reverse: control('reverse'),
  toFailure: () =>
    board.value?.expectsOutput ? control('toFailure')() : tell('No test expects an output, so nothing can mismatch.'),
  askCycle: () => send({ kind: 'askCycle' }),
  toggleBreakpoint: onTargets(toggleBreakpoints),
  why: onCursorTile(askWhy),
  togglePin: onTargets((tiles) => togglePins(tiles.map((tile) => ({ path: pathTo(tile) })))),
  toggleWaves,
  exportCsv: () => send({ kind: 'exportWaves', format: 'csv' }),
  exportVcd: () => send({ kind: 'exportWaves', format: 'vcd' }),
  enter: onCursorTile((tile) => (tile.type === 'custom' ? enter(tile) : tell('Only a custom tile has a board inside.'))),
  leave: () => leaveTo(Math.max(0, inside.value.length - 1)),
} satisfies Partial<Record<SimpleAction, () => unknown>>;
