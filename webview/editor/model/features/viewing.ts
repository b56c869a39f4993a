import { spiral } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { pathName, samePath } from '../../../../src/run';
import { cellsOfCards } from '../../../../src/scene';
import { ZOOM_STEP, type Viewpoint } from '../../../shared/camera';
import type { EditorState } from '../state/editor-state';
import type { SomeActions } from './actions';
import { frameForBuilding } from './framing';

/** How far to look for a cell of the board, when the cursor is off it. */
const FARTHEST_START = 100;

/** How the board is shown, and where the camera and the cursor go when another board comes into view. */
export class Viewing {
  readonly actions = {
    zoomIn: () => this.state.camera.zoomBy(ZOOM_STEP),
    zoomOut: () => this.state.camera.zoomBy(1 / ZOOM_STEP),
    fit: () => {
      this.frameContent();
      this.state.camera.fit();
    },
    toggleTiming: () => {
      this.state.modes.showsTiming.value = !this.state.modes.showsTiming.value;
    },
    showKeys: () => {
      this.state.modes.showsKeys.value = true;
    },
  } satisfies SomeActions;

  /** By depth within custom tiles, so that each outer board is found as it was left. */
  private readonly viewpoints: (Viewpoint | undefined)[] = [];
  private wasEverReadable = false;
  private framedFor = '';

  constructor(private readonly state: EditorState) {}

  /** Follows the board from the view `before` to the one that has just arrived. */
  follow(before: BoardView | undefined, view: BoardView): void {
    if (before && !samePath(before.inside, view.inside)) this.changeDepth(before, view);
    // The board must not shift under the pointer, so an edit of its tiles does not frame it again.
    this.wasEverReadable ||= view.access !== 'broken';
    const subject = JSON.stringify([this.wasEverReadable, view.shape.outline, pathName(view.inside)]);
    if (subject === this.framedFor) return;
    this.framedFor = subject;
    this.frameContent();
    this.bringCursorOnBoard();
  }

  private changeDepth(before: BoardView, view: BoardView): void {
    const { camera, hand, selection } = this.state;
    const depth = view.inside.length;
    const tileJustLeft = before.inside[depth];
    this.viewpoints[before.inside.length] = camera.chosen.value;
    camera.chosen.value = tileJustLeft ? this.viewpoints[depth] : undefined;
    hand.empty();
    selection.show(tileJustLeft ?? view.tiles[0] ?? { q: 0, r: 0 });
  }

  private frameContent(): void {
    const view = this.state.board.view.value;
    const cards = cellsOfCards(this.state.scenes.still.value?.notes ?? []);
    if (view) this.state.camera.framed.value = frameForBuilding(view.shape.outline, [...view.tiles, ...view.unreadable], cards);
  }

  private bringCursorOnBoard(): void {
    const { edits, selection } = this.state;
    for (const cell of spiral(selection.cursor.value, FARTHEST_START)) {
      if (!edits.editable.value?.isOnBoard(cell)) continue;
      selection.cursor.value = cell;
      return;
    }
  }
}
