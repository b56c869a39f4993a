import type { Cell, Intent, Refusal } from '../../../src/model';

/** A gesture whose edit the program works out, and the player only steers and accepts. */
export interface Assisting {
  readonly kind: 'assisting';
  readonly at: Cell;
  /** Missing while there is nothing to propose yet. */
  readonly proposal: Intent | Refusal | undefined;
  readonly label: string;
  /** On the button that accepts it. */
  readonly verb: string;
  /** As the pointer or the cursor comes to a cell. A click `pins` it there, so that the pointer can go to the buttons. */
  readonly aim?: (cell: Cell, pins?: boolean) => Assisting;
  readonly pinned?: boolean;
  /** The text of a route's Cycles field. */
  readonly delay?: string;
  readonly withDelay?: (typed: string) => Assisting;
}
