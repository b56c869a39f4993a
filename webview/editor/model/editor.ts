import { batch, computed } from '@preact/signals-core';
import { dequal } from 'dequal';
import { patched, type Action, type ToView } from '../../../src/protocol';
import type { ActionHandlers, ActionOf } from './features/actions';
import { Assistance } from './features/assistance';
import { Authoring } from './features/authoring';
import { Building } from './features/building';
import { Captions } from './features/captions';
import { Clipboard } from './features/clipboard';
import { CursorActions } from './features/cursor-actions';
import { Debugging } from './features/debugging';
import { Explanation } from './features/explanation';
import { Filming } from './features/filming';
import { GestureEffects } from './features/gesture-effects';
import { Panes } from './features/panes';
import { Parts } from './features/parts';
import { Result } from './features/result';
import { ScriptTyping } from './features/script-typing';
import { StreamViews } from './features/stream-views';
import { Viewing } from './features/viewing';
import { Waveforms } from './features/waveforms';
import { Gestures } from './gestures/gestures';
import { Keyboard } from './input/keyboard';
import { Palette } from './input/palette';
import { Pointer } from './input/pointer';
import { Pointing } from './input/pointing';
import { describeCursor } from './state/description';
import { EditorState } from './state/editor-state';

/** Any other action first cancels the gesture that is under way. */
const WITHIN_A_GESTURE: ReadonlySet<Action['kind']> = new Set([
  'go',
  'move',
  'moveAlone',
  'rotate',
  'rotateBack',
  'mirror',
  'confirm',
  'cancel',
  'zoomIn',
  'zoomOut',
  'fit',
  'toggleTiming',
]);

/**
 * The board editor, without the DOM. Plain events come in through `pointer`, `keyboard` and `palette`, actions through
 * `perform`, and the host's messages through `receive`. The view reads its signals.
 */
export class Editor extends EditorState {
  readonly explanation = new Explanation(this);
  readonly waveforms = new Waveforms(this);
  readonly scriptTyping = new ScriptTyping(this);
  readonly captions = new Captions(this);
  readonly panes = new Panes(this.host);
  readonly result = new Result(this, this.explanation, this.captions);
  readonly filming = new Filming(this);
  readonly streamViews = new StreamViews(this);
  private readonly building = new Building(this, this.captions);
  private readonly effects = new GestureEffects(this, this.building, this.explanation);
  readonly gestures = new Gestures(this, (effect) => this.effects.carryOut(effect));

  private readonly viewing = new Viewing(this);
  readonly clipboard = new Clipboard(this, this.building);
  readonly debugging = new Debugging(this, this.explanation, this.waveforms);
  readonly parts = new Parts(this, this.debugging);
  readonly assistance = new Assistance(this, this.gestures, this.parts);

  readonly keyboard = new Keyboard(this, this.clipboard, (action) => this.perform(action));
  readonly pointer = new Pointer(this, this.gestures, this.keyboard, this.parts, this.captions);
  readonly pointing = new Pointing(this, this.gestures, this.pointer);
  readonly palette = new Palette(this, this.gestures);

  readonly description = computed(() => describeCursor(this));

  /** The compiler reports here an action that no feature handles. */
  private readonly handlers: ActionHandlers = {
    ...new CursorActions(this, this.gestures, this.building, this.explanation, this.result).actions,
    ...this.building.actions,
    ...this.captions.actions,
    ...this.clipboard.actions,
    ...this.viewing.actions,
    ...this.panes.actions,
    ...this.result.actions,
    ...this.filming.actions,
    ...this.assistance.actions,
    ...this.debugging.actions,
    ...this.parts.actions,
    ...new Authoring(this).actions,
  };

  /** The one way in for keys, commands, the context menu and buttons. */
  perform<Kind extends Action['kind']>(action: ActionOf<Kind>): void {
    if (this.assistance.steerDelay(action)) return;
    const kind: Kind = action.kind;
    if (!WITHIN_A_GESTURE.has(kind)) this.gestures.cancel();
    if (kind === 'go') this.pointer.isResting.value = true;
    this.handlers[kind](action);
  }

  receive(message: ToView): void {
    switch (message.kind) {
      case 'update':
        return batch(() => this.update(message));
      case 'why':
        return this.explanation.take(message);
      case 'waves':
        return this.waveforms.take(message);
      case 'scriptTried':
        return this.scriptTyping.take(message);
      case 'standing':
        return this.result.take(message);
      case 'film':
        return this.filming.take(message.film);
      case 'notice':
        this.notice.tell(message.text);
        return this.clipboard.endPaste();
      case 'action':
        return this.perform(message.action);
      case 'offer':
        return this.assistance.takeOffer(message.offer);
      case 'select':
        this.selection.show(message.cell, [message.cell]);
        return this.camera.reveal(message.cell);
      case 'paste':
        this.clipboard.paste(message.tiles);
        return this.clipboard.endPaste();
      case 'parts':
        return this.parts.take(message);
      case 'layout':
        this.panes.layout.value = message.layout;
        return;
      case 'forbidden':
        this.modes.forbidden.value = message.assists;
        return;
      case 'settings':
        this.modes.settings.value = message;
        return;
    }
  }

  private update({ board, timing, marks, test, frame, settled }: Extract<ToView, { kind: 'update' }>): void {
    const before = this.board.view.value;
    const view = board && patched(before, board);
    if (view) this.board.view.value = view;
    if (timing) this.board.timing.value = patched(this.board.timing.value, timing);
    if (marks && !dequal(marks, this.run.marks.value)) this.run.marks.value = marks;
    if (test) this.run.test.value = test;
    this.edits.settle(settled);
    const frameBefore = this.run.frame.value;
    this.run.takeFrame(frame);
    if (view) this.result.close();
    this.result.follow(frameBefore, frame);
    if (!view) return;
    this.viewing.follow(before, view);
    this.draft.submitSaved();
  }
}
