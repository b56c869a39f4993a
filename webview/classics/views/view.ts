import type { Box, Point, Puzzle15Options } from '../../../src/classics';
import type { Brush } from './brush';

/** What a view can see and do. */
export interface ViewContext<State> {
  readonly state: State;
  readonly puzzle15?: Puzzle15Options;
  /** Does nothing if the move is not legal. */
  readonly play: (move: string) => void;
  readonly tell: (text: string) => void;
}

/** A move on its way from `before` to `state`. At rest they are the same, the move is empty and the progress is 1. */
export interface Frame<State> {
  readonly before: State;
  readonly move: string;
  readonly state: State;
  readonly progress: number;
}

export type Button = 'left' | 'middle' | 'right';
export type Help = readonly (readonly [keys: string, meaning: string])[];

export type GameKey = Pick<KeyboardEvent, 'key' | 'shiftKey'>;

export interface Drag {
  move(to: Point): void;
  /** `kept` is false if the drag was cancelled. */
  end(kept: boolean): void;
}

/** The look and the controls of one puzzle. Points are in cells, from the grid's top left corner. */
export interface View<State = unknown> {
  readonly bounds: Box;
  readonly help: Help;
  /** In CSS pixels, if a cell needs more than most to be legible. */
  readonly smallestCell?: number;
  /** How long a move takes to show, if any time at all. */
  readonly milliseconds?: number;
  /** Controls that only this game has. */
  readonly buttons?: readonly { readonly label: string; readonly press: () => void; readonly isOn?: () => boolean }[];
  draw(brush: Brush, frame: Frame<State>): void;
  /** Shift makes any button the middle one. */
  press(at: Point, button: Button): Drag | undefined;
  /** Says whether the picture has changed. */
  hover?(at: Point): boolean;
  /** Says whether the key means anything in this game. */
  key(event: GameKey): boolean;
  /** The cell that the keyboard is on, to be kept in sight. */
  spot(): Point;
  /** What is there, for a screen reader. */
  describe(): string;
  /** How far the puzzle has come. */
  tally?(): string;
}
