import { cellId, type Cell, type Tile } from '../../../../src/model';
import type { Control } from '../../../../src/protocol';
import type { EditorState } from '../state/editor-state';
import { NO_TILE_AT_CURSOR } from '../state/selection';
import type { SomeActions } from './actions';
import type { Explanation } from './explanation';
import type { Waveforms } from './waveforms';

/** Running, moving in time, breakpoints, and looking inside custom tiles. */
export class Debugging {
  readonly actions = {
    playOrPause: () => this.control(this.state.run.isPlaying.value ? 'pause' : 'play'),
    step: () => this.control('step'),
    reset: () => this.control('reset'),
    stepBack: () => this.control('stepBack'),
    stepPhase: () => this.control('stepPhase'),
    reverse: () => this.control('reverse'),
    toFailure: () => {
      if (this.state.board.view.value?.expectsOutput) this.control('toFailure');
      else this.state.notice.tell('No test expects an output, so nothing can mismatch.');
    },
    askCycle: () => this.state.host.send({ kind: 'askCycle' }),
    toggleBreakpoint: this.onTargets((tiles) => this.toggleBreakpoints(tiles)),
    why: this.onCursorTile((tile) => this.explanation.ask(tile)),
    togglePin: this.onTargets((tiles) =>
      this.waveforms.togglePins(tiles.map((tile) => ({ path: this.state.board.pathTo(tile) }))),
    ),
    toggleWaves: () => this.waveforms.toggle(),
    exportCsv: () => this.state.host.send({ kind: 'exportWaves', format: 'csv' }),
    exportVcd: () => this.state.host.send({ kind: 'exportWaves', format: 'vcd' }),
    enter: this.onCursorTile((tile) => {
      if (tile.type === 'custom') this.enter(tile);
      else this.state.notice.tell('Only a custom tile has a board inside.');
    }),
    leave: () => this.leaveTo(Math.max(0, this.state.board.inside.value.length - 1)),
  } satisfies SomeActions;

  constructor(
    private readonly state: EditorState,
    private readonly explanation: Explanation,
    private readonly waveforms: Waveforms,
  ) {}

  control(command: Control): void {
    this.state.host.send({ kind: 'control', command });
  }

  enter(cell: Cell): void {
    this.state.host.send({ kind: 'enter', path: this.state.board.pathTo(cell) });
  }

  /** Goes out to an outer board. The top board has depth 0. */
  leaveTo(depth: number): void {
    this.state.host.send({ kind: 'enter', path: this.state.board.inside.value.slice(0, depth) });
  }

  private onCursorTile(handle: (tile: Tile) => void): () => void {
    return () => {
      const { edits, notice, selection } = this.state;
      const tile = edits.editable.value?.grid.get(cellId(selection.cursor.value));
      if (tile) handle(tile);
      else notice.tell(NO_TILE_AT_CURSOR);
    };
  }

  private onTargets(handle: (tiles: readonly Tile[]) => void): () => void {
    return () => {
      const tiles = this.state.selection.targetTiles.value;
      if (tiles.length > 0) handle(tiles);
      else this.state.notice.tell(NO_TILE_AT_CURSOR);
    };
  }

  /** Sets a breakpoint on each tile that has none. If all have one, removes them. */
  private toggleBreakpoints(tiles: readonly Tile[]): void {
    const { host, run } = this.state;
    const marked = new Set(run.marks.value.breakpoints.map(([cell]) => cell));
    const cells = tiles.filter((tile) => !marked.has(cellId(tile)));
    host.send(cells.length > 0 ? { kind: 'setBreakpoints', cells, rules: {} } : { kind: 'setBreakpoints', cells: tiles });
  }
}
