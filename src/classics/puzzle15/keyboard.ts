import { listed } from '../../base';
import { GAP_TILE, tileSlideMove, wayTo, type FifteenState } from '../fifteen/rules';
import { cellAt, pointOf } from '../grid';
import { facesOf, type Face } from './faces';
import type { Puzzle15Options } from './options';

const STEPS = [
  [0, -1, 'up'],
  [0, 1, 'down'],
  [-1, 0, 'left'],
  [1, 0, 'right'],
] as const;

/** What a key comes to: a move, a notice, or just a change of the cursor or of what has been typed. */
export interface KeyEffect {
  readonly move?: string;
  readonly notice?: string;
}

const nameOf = (key: string): string => (key === ' ' ? 'Space' : key);

/** Turns keys into moves of Fifteen, by puzzle15's methods. */
export class Puzzle15Keyboard {
  readonly faces: readonly Face[];
  /** The cell of the cursor, with `selecttile`. Undefined until it is first moved, which means that it is on the gap. */
  cursor: number | undefined;
  /** The digits typed so far of a tile's number, with `facekeys`. */
  typed = '';

  constructor(private readonly options: Puzzle15Options) {
    this.faces = facesOf(options);
  }

  /** The valid keys, and what they do. */
  get help(): (readonly [keys: string, meaning: string])[] {
    const { keys, faces, moveMethod } = this.options;
    const labels = this.faces.map(({ label }) => nameOf(label));
    if (!keys)
      return [[faces || labels.length < 25 ? labels.join(' ') : `${labels[0]} to ${labels.at(-1)}`, 'Move the gap to that tile']];
    const mover = { moveblank: 'the gap', movetile: 'a tile', selecttile: 'the cursor' }[moveMethod];
    const named = keys[0] === 'ArrowUp' ? 'Arrows' : keys.map(nameOf).join(' ');
    const steps = [
      named,
      `Move ${mover} ${listed(
        STEPS.map((step) => step[2]),
        'or',
      )}`,
    ] as const;
    return moveMethod === 'selecttile'
      ? [steps, [keys.includes(' ') ? 'Enter' : 'Space, Enter', 'Move the gap to the cursor']]
      : [steps];
  }

  /** Undefined if the key has no meaning. */
  press(state: FifteenState, key: string): KeyEffect | undefined {
    const { keys, moveMethod } = this.options;
    if (!keys) return this.spell(state, key);
    const selects = moveMethod === 'selecttile';
    const from = (selects ? this.cursor : undefined) ?? state.tiles.indexOf(GAP_TILE);
    const step = STEPS[keys.indexOf(key)];
    if (!step) return selects && (key === ' ' || key === 'Enter') ? this.slide(state, from) : undefined;
    const { x, y } = pointOf(state, from);
    const sign = moveMethod === 'movetile' ? -1 : 1;
    const cell = cellAt(state, x + sign * step[0], y + sign * step[1]);
    if (!selects) return cell === undefined ? {} : this.slide(state, cell);
    this.cursor = cell ?? from;
    return {};
  }

  private spell(state: FifteenState, key: string): KeyEffect | undefined {
    const begun = this.typed;
    const text = this.typed + key;
    const tile = 1 + this.faces.findIndex(({ spellings }) => spellings.includes(text));
    const goesOn = !tile && this.faces.some(({ spellings }) => spellings.some((spelling) => spelling.startsWith(text)));
    this.typed = goesOn ? text : '';
    if (tile) return this.slide(state, state.tiles.indexOf(tile));
    return goesOn || (begun && (key === 'Backspace' || key === 'Escape')) ? {} : undefined;
  }

  private slide(state: FifteenState, cell: number): KeyEffect {
    const tile = state.tiles[cell]!;
    if (tile === GAP_TILE) return {};
    if (wayTo(state, cell).length > 0) return { move: tileSlideMove(tile) };
    return { notice: `Tile ${nameOf(this.faces[tile - 1]!.label)} is not in the gap's row or column.` };
  }
}
