import type { Cell, Intent, Port, Refusal, Tile, Transform } from '../../../../src/model';
import type { Point } from '../../../../src/scene';

/** What lies under a point of the canvas. */
export interface Target {
  readonly cell: Cell;
  readonly tile?: Tile;
  /** Only on a tile that the player can change. */
  readonly port?: Port;
  /** On the label that shows the tile's value. */
  readonly onValue?: boolean;
}

export interface Wiring {
  readonly kind: 'wiring';
  readonly path: readonly Cell[];
}

export interface Moving {
  readonly kind: 'moving';
  readonly cells: readonly Cell[];
  readonly from: Cell;
  readonly to: Cell;
  /** The cells that a single tile was dragged through. They become a wire if the drag ends on another tile. */
  readonly trail?: readonly Cell[];
  /** How the tiles have been turned about `from`. */
  readonly turn?: Transform;
  /** The wires stay behind: for the whole move, or while Alt is held. */
  readonly alone: boolean;
  readonly isAltHeld?: boolean;
}

/** What a gesture would do if it ended now. Its preview and its edit both come from this. */
export interface Plan {
  /** Missing while there is nothing to propose yet. */
  readonly proposal: Intent | Refusal | undefined;
  readonly label: string;
  /** The board would behave differently, in a way that was not asked for. */
  readonly warns?: boolean;
  /** What to show of a proposal that is a refusal. */
  readonly asked?: Intent;
}

/** Where a tile can go into a wire: in place of the piece on a cell, or into the link that enters it by a port. */
export interface Opening {
  readonly cell: Cell;
  readonly port?: Port;
}

/** The program works out the edit, and the player only steers and accepts it. */
export interface Assisting extends Plan {
  readonly kind: 'assisting';
  readonly at: Cell;
  /** On the button that accepts it. */
  readonly verb: string;
  /** Gives the proposal for another cell. A click `pins` it there, so that the pointer can go to the buttons. */
  readonly aim?: (cell: Cell, pins?: boolean) => Assisting;
  readonly pinned?: boolean;
  /** The text of its Cycles field. */
  readonly delay?: string;
  readonly withDelay?: (typed: string) => Assisting;
}

/** Its corners are scene points. */
export interface Boxing {
  readonly kind: 'boxing';
  readonly from: Point;
  readonly to: Point;
  readonly adding: boolean;
}

/** A press that began on the palette, which places its tile if it ends on the board. */
export interface Carrying {
  readonly kind: 'carrying';
  readonly over?: Opening;
}

/** The gestures that follow the pointer or the cursor keys from cell to cell. */
export type Following = Wiring | Moving | Assisting;

export type Gesture =
  /** `over` is where a click would put the tile in hand into a wire. */
  | { readonly kind: 'idle'; readonly over?: Opening }
  /** Not yet known to be a click or a drag. */
  | { readonly kind: 'pressed'; readonly at: Point; readonly target: Target }
  | { readonly kind: 'panning'; readonly at: Point }
  | Following
  | Boxing
  | Carrying;

export const IDLE: Gesture = { kind: 'idle' };

export const isFollowing = (gesture: Gesture): gesture is Following =>
  gesture.kind === 'wiring' || gesture.kind === 'moving' || gesture.kind === 'assisting';

/** A pointer event, without the DOM. */
export interface PointerInput {
  /** On the canvas, in CSS pixels. */
  readonly at: Point;
  readonly pointerId: number;
  readonly isTouch: boolean;
  /** 0 is the main button, 1 the middle one, and 2 the one for menus. */
  readonly button: number;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
}

export type GestureEvent =
  | { readonly kind: 'pointerDown'; readonly pointer: PointerInput; readonly pans: boolean }
  | { readonly kind: 'pointerMove' | 'pointerUp'; readonly pointer: PointerInput }
  | { readonly kind: 'begin'; readonly gesture: Following | Carrying }
  | { readonly kind: 'cursorMove'; readonly cell: Cell }
  | { readonly kind: 'setDelay'; readonly typed: string }
  | { readonly kind: 'altChange'; readonly isHeld: boolean }
  | { readonly kind: 'finish' | 'cancel' | 'boardChange' | 'pointerLeave' };

/** What a transition asks the editor to do. Only a transition that ends its gesture asks for an edit. */
export type GestureEffect =
  | { readonly kind: 'pan'; readonly right: number; readonly down: number }
  | { readonly kind: 'showSelection'; readonly cursor: Cell; readonly cells: readonly Cell[] }
  | { readonly kind: 'select'; readonly cells: readonly Cell[] }
  | { readonly kind: 'click'; readonly target: Target; readonly toggles: boolean }
  | { readonly kind: 'dropFromPalette'; readonly cell: Cell; readonly opening?: Opening }
  | { readonly kind: 'edit'; readonly intent: Intent; readonly cursor: Cell }
  | { readonly kind: 'move'; readonly intent: Intent; readonly by: Transform }
  | { readonly kind: 'refuse'; readonly reason: string };
