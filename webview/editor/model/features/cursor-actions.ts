import { goesFreely } from '../../../../src/features';
import { neighbour, PORT_NAMES, PORTS, turnedOn, withinCoordinateLimit, type Cell } from '../../../../src/model';
import type { Heading } from '../../../../src/protocol';
import { openingAt } from '../gestures/dropping';
import { isFollowing, type Moving, type Wiring } from '../gestures/gesture';
import type { Gestures } from '../gestures/gestures';
import { transformOf } from '../gestures/moving';
import { occupiedCells } from '../gestures/targets';
import type { EditorState } from '../state/editor-state';
import { NO_TILE_AT_CURSOR } from '../state/selection';
import type { SomeActions } from './actions';
import type { Building } from './building';
import type { Explanation } from './explanation';
import type { Result } from './result';

/** Up and down zigzag, so that the cursor keeps to a column. */
function stepped(cell: Cell, heading: Heading): Cell {
  const zigzag = cell.r % 2 === 0 ? ({ up: 'NE', down: 'SE' } as const) : ({ up: 'NW', down: 'SW' } as const);
  const side = heading === 'up' || heading === 'down' ? zigzag[heading] : heading;
  return neighbour(cell, PORTS[PORT_NAMES.indexOf(side)]!);
}

/** Moving the cursor, and selecting, wiring and moving tiles with it. */
export class CursorActions {
  readonly actions = {
    go: ({ heading, selecting }) => this.go(heading, selecting),
    selectAll: () => this.state.selection.select(occupiedCells(this.state)),
    wire: () => this.begin({ kind: 'wiring', path: [this.state.selection.cursor.value] }),
    move: () => this.move(false),
    moveAlone: () => this.move(true),
    rotate: () => this.turn(1, false),
    rotateBack: () => this.turn(5, false),
    mirror: () => this.turn(0, true),
    confirm: () => this.confirm(),
    cancel: () => this.cancel(),
  } satisfies SomeActions;

  constructor(
    private readonly state: EditorState,
    private readonly gestures: Gestures,
    private readonly building: Building,
    private readonly explanation: Explanation,
    private readonly result: Result,
  ) {}

  private go(heading: Heading, selecting: boolean): void {
    const { camera, selection } = this.state;
    const from = selection.cursor.value;
    const to = stepped(from, heading);
    if (!withinCoordinateLimit(to)) return;
    if (isFollowing(this.gestures.current.value)) {
      selection.cursor.value = to;
      this.gestures.dispatch({ kind: 'cursorMove', cell: to });
    } else {
      selection.moveCursor(to, selecting ? selection.including([from, to]) : []);
    }
    camera.reveal(to);
  }

  private begin(gesture: Wiring | Moving): void {
    const { host, notice, selection } = this.state;
    if (selection.targetTiles.value.length === 0) return notice.tell(NO_TILE_AT_CURSOR);
    this.gestures.dispatch({ kind: 'begin', gesture });
    host.focusBoard();
  }

  /** During a move, it only changes whether the wires come along. */
  private move(alone: boolean): void {
    const now = this.gestures.current.value;
    if (now.kind === 'moving') return this.gestures.dispatch({ kind: 'begin', gesture: { ...now, alone } });
    this.gestures.cancel();
    const { cursor, targets } = this.state.selection;
    this.begin({ kind: 'moving', cells: targets.value, from: cursor.value, to: cursor.value, alone });
  }

  /** One tile turns its ports, and a free group turns at once. Other turns lay wires again, so they are shown first, as a move is. */
  private turn(turns: number, mirror: boolean): void {
    const now = this.gestures.current.value;
    if (now.kind !== 'moving') this.gestures.cancel();
    const { edits, selection } = this.state;
    const cursor = selection.cursor.value;
    const moving: Moving =
      now.kind === 'moving' ? now : { kind: 'moving', cells: selection.targets.value, from: cursor, to: cursor, alone: false };
    const { cells } = moving;
    const by = turnedOn(transformOf(moving), { turns, mirror });
    const editable = edits.editable.value;
    const isPlain = now.kind !== 'moving' && (cells.length < 2 || !editable || goesFreely(editable, cells, by));
    if (isPlain) return this.building.move({ kind: 'transform', cells, by }, by);
    this.gestures.dispatch({ kind: 'begin', gesture: { ...moving, turn: by } });
    this.state.host.focusBoard();
  }

  private confirm(): void {
    const cell = this.state.selection.cursor.value;
    if (isFollowing(this.gestures.current.value)) this.gestures.dispatch({ kind: 'finish' });
    else this.building.useTool(cell, openingAt(this.state, { cell }, false));
  }

  /** Each Esc undoes one thing: the gesture, the result, the tool in hand, the explanation, and at last the selection. */
  private cancel(): void {
    const { hand, selection } = this.state;
    if (this.gestures.current.value.kind !== 'idle') this.gestures.cancel();
    else if (this.result.win.value) this.result.close();
    else if (hand.tool.value) hand.empty();
    else if (this.explanation.steps.value) this.explanation.close();
    else selection.show(selection.cursor.value);
  }
}
