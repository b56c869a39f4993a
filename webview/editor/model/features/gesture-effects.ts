import { cellAfter, sameCell } from '../../../../src/model';
import { openingAt } from '../gestures/dropping';
import type { GestureEffect, Target } from '../gestures/gesture';
import type { EditorState } from '../state/editor-state';
import type { Building } from './building';
import type { Explanation } from './explanation';

/** Carries out what the gestures' transitions ask for. */
export class GestureEffects {
  constructor(
    private readonly state: EditorState,
    private readonly building: Building,
    private readonly explanation: Explanation,
  ) {}

  carryOut(effect: GestureEffect): void {
    const { camera, edits, hand, host, notice, selection } = this.state;
    switch (effect.kind) {
      case 'pan':
        return camera.panBy(effect.right, effect.down);
      case 'showSelection':
        return selection.show(effect.cursor, effect.cells);
      case 'select':
        return selection.select(effect.cells);
      case 'click':
        return this.click(effect.target, effect.toggles);
      case 'dropFromPalette':
        this.building.useTool(effect.cell, effect.opening);
        hand.empty();
        return host.focusBoard();
      case 'edit': {
        const changes = edits.act(effect.intent);
        return changes && selection.moveCursor(cellAfter(changes, effect.cursor));
      }
      case 'move':
        selection.show(effect.by.pivot, selection.occupants.value);
        return this.building.move(effect.intent, effect.by);
      case 'refuse':
        return notice.tell(effect.reason);
    }
  }

  private click(target: Target, toggles: boolean): void {
    const { cell, port, onValue } = target;
    const opening = openingAt(this.state, target, false);
    const { edits, hand, selection } = this.state;
    const isOccupied = selection.isOccupied(cell);
    if (isOccupied && toggles) {
      selection.toggle(cell);
    } else if (port !== undefined) {
      selection.moveCursor(cell);
      edits.act({ kind: 'cyclePort', cells: [cell], port });
    } else if (opening) {
      this.building.useTool(cell, opening);
    } else if (isOccupied) {
      if (onValue) this.explanation.askOfShownValue(cell);
      selection.select([cell]);
    } else if (hand.holds('hole') || edits.editable.value?.isOnBoard(cell)) {
      selection.moveCursor(cell);
      this.building.useTool(cell);
    } else {
      const hasNote = edits.editable.value?.notes.some((note) => sameCell(note, cell));
      selection.moveCursor(hasNote ? cell : selection.cursor.value);
      hand.empty();
    }
  }
}
