import { computed, signal } from '@preact/signals-core';
import { between, distance, type Point } from '../../../../src/scene';
import { buttonOf } from '../../../shared/input';
import type { Captions } from '../features/captions';
import type { Parts } from '../features/parts';
import type { PointerInput } from '../gestures/gesture';
import type { Gestures } from '../gestures/gestures';
import { targetAt } from '../gestures/targets';
import type { EditorState } from '../state/editor-state';
import { steady } from '../state/steady';
import type { Keyboard } from './keyboard';

const MIDDLE_BUTTON = 1;

/** Takes the pointer events of the canvas. Two fingers zoom and pan; all else goes to the gestures. */
export class Pointer {
  /** Where the pointer is over the canvas, in CSS pixels. */
  private readonly at = signal<Point | undefined>(undefined);
  /** Whether keys have moved the cursor since the pointer last moved. */
  readonly isResting = signal(false);
  private readonly fingers = new Map<number, Point>();

  readonly hovered = steady(() => this.at.value && targetAt(this.state, this.at.value));

  /** As CSS names it. */
  readonly shape = computed(() => {
    const { kind } = this.gestures.current.value;
    if (kind === 'panning' || kind === 'moving') return 'grabbing';
    if (this.keyboard.isSpaceHeld.value) return 'grab';
    if (kind === 'wiring') return 'crosshair';
    const { tile, port, onValue } = this.hovered.value ?? {};
    if (port !== undefined || onValue) return 'pointer';
    if (tile) return this.state.selection.has(tile) && !tile.fixed ? 'grab' : 'crosshair';
    return this.state.hand.tool.value ? 'copy' : 'default';
  });

  constructor(
    private readonly state: EditorState,
    private readonly gestures: Gestures,
    private readonly keyboard: Keyboard,
    private readonly parts: Parts,
    private readonly captions: Captions,
  ) {}

  down(pointer: PointerInput): void {
    if (buttonOf(pointer, this.state.host.isMac) > MIDDLE_BUTTON) return;
    if (pointer.isTouch) this.fingers.set(pointer.pointerId, pointer.at);
    if (this.fingers.size > 1) return this.gestures.cancel();
    const pans = pointer.button === MIDDLE_BUTTON || this.keyboard.isSpaceHeld.value;
    this.gestures.dispatch({ kind: 'pointerDown', pointer, pans });
  }

  move(pointer: PointerInput): void {
    const { pointerId, at } = pointer;
    const before = this.fingers.get(pointerId);
    if (before) {
      this.fingers.set(pointerId, at);
      const other = [...this.fingers].find(([id]) => id !== pointerId)?.[1];
      if (other) return this.pinch(before, at, other);
    }
    this.at.value = at;
    this.isResting.value = false;
    this.gestures.dispatch({ kind: 'pointerMove', pointer });
  }

  up(pointer: PointerInput): void {
    if (pointer.button > MIDDLE_BUTTON) return;
    this.fingers.delete(pointer.pointerId);
    this.gestures.dispatch({ kind: 'pointerUp', pointer });
  }

  cancel({ pointerId }: PointerInput): void {
    this.fingers.delete(pointerId);
    this.gestures.cancel();
  }

  leave(): void {
    this.at.value = undefined;
    this.gestures.dispatch({ kind: 'pointerLeave' });
  }

  /** Alt has gone down or up while the pointer rests. */
  setAlt(isHeld: boolean): void {
    this.gestures.dispatch({ kind: 'altChange', isHeld });
  }

  doubleClick(at: Point): void {
    const target = targetAt(this.state, at);
    if (target.tile) this.parts.openOnDoubleClick(target);
    else this.captions.editCardAt(target.cell);
  }

  /** Moves the cursor to where a context menu opens, which without a point is at the cursor. True if a tile is there. */
  openMenu(at?: Point): boolean {
    const { selection } = this.state;
    this.gestures.cancel();
    const cell = at ? targetAt(this.state, at).cell : selection.cursor.value;
    selection.moveCursor(cell, selection.has(cell) ? selection.targets.value : []);
    return selection.isOccupied(cell);
  }

  /** One finger has moved, while the other rests. */
  private pinch(from: Point, to: Point, resting: Point): void {
    const { camera } = this.state;
    camera.zoomBy(distance(to, resting) / Math.max(1, distance(from, resting)), camera.toScene(between(from, resting, 0.5)));
    camera.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
  }
}
