import type { Cell, Intent, Port, Refusal, Tile } from '../../../../src/model';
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
}

/** The program works out the edit, and the player only steers and accepts it. */
export interface Assisting {
  readonly kind: 'assisting';
  readonly at: Cell;
  /** Missing while there is nothing to propose yet. */
  readonly proposal: Intent | Refusal | undefined;
  readonly label: string;
  /** On the button that accepts it. */
  readonly verb: string;
  /** Gives the proposal for another cell. A click `pins` it there, so that the pointer can go to the buttons. */
  readonly aim?: (cell: Cell, pins?: boolean) => Assisting;
  readonly pinned?: boolean;
  /** The text of a route's Cycles field. */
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
}

/** The gestures that follow the pointer or the cursor keys from cell to cell. */
export type Following = Wiring | Moving | Assisting;

export type Gesture =
  | { readonly kind: 'idle' }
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
  | { readonly kind: 'finish' | 'cancel' | 'boardChange' };

export type Transform = Extract<Intent, { kind: 'transform' }>;

/** What a transition asks the editor to do. Only a transition that ends its gesture asks for an edit. */
export type GestureEffect =
  | { readonly kind: 'pan'; readonly right: number; readonly down: number }
  | { readonly kind: 'showSelection'; readonly cursor: Cell; readonly cells: readonly Cell[] }
  | { readonly kind: 'select'; readonly cells: readonly Cell[] }
  | { readonly kind: 'click'; readonly target: Target; readonly toggles: boolean }
  | { readonly kind: 'dropFromPalette'; readonly cell: Cell }
  | { readonly kind: 'edit'; readonly intent: Intent; readonly cursor: Cell }
  | { readonly kind: 'move'; readonly intent: Transform; readonly from: Cell }
  | { readonly kind: 'refuse'; readonly reason: string };
