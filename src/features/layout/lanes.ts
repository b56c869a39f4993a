import { partFlowOf, type Board, type Tile } from '../../model';

/** A way through a part on which values are only delayed. */
export interface Lane {
  readonly in: string;
  readonly out: string;
  readonly cycles: number;
}

/** A part with two lanes of the same delay, by which two wires share a cell. */
export interface Crossing {
  /** As a custom tile of the board would name it. */
  readonly file: string;
  readonly lanes: readonly [Lane, Lane];
  /** What one placement adds to the score, itself included. */
  readonly tiles: number;
}

/** A part that holds no other, as plain data. */
export interface PartAtHand {
  /** As a custom tile of the board would name it. */
  readonly file: string;
  readonly tiles: readonly Tile[];
}

/** The lanes of a part, one for each of its outputs. Nothing if it does more than delay. */
export function lanesOf(part: Board): Lane[] | undefined {
  const { onlyPasses, passages } = partFlowOf(part);
  return onlyPasses ? passages.map(({ from, to, delay }) => ({ in: from, out: to, cycles: delay })) : undefined;
}

export function crossingOf(file: string, part: Board): Crossing | undefined {
  const [first, second, third] = lanesOf(part) ?? [];
  if (!first || !second || third || first.in === second.in || first.cycles !== second.cycles) return undefined;
  return { file, lanes: [first, second], tiles: 1 + part.totals.tiles };
}
