import { clashingCells, pointOf, range, SOLO_SYMBOLS, type Point, type SoloState } from '../../../src/classics';
import { square, wholeGrid, widened, type Brush } from './brush';
import { Cursor } from './cursor';
import type { Button, View, ViewContext } from './view';

const PAD_GAP = 0.3;

export function soloView(context: ViewContext<SoloState>): View<SoloState> {
  const { width: side, across, down, givens } = context.state;
  const grid = wholeGrid(context.state);
  const padTop = side + PAD_GAP;
  const cursor = new Cursor(context.state);
  let pencil = false;

  const symbolOf = (digit: number): string => SOLO_SYMBOLS.charAt(digit - 1);
  const notesOn = ({ notes }: SoloState, cell: number): number[] =>
    range(side + 1).filter((digit) => digit && (notes[cell]! >> (digit - 1)) & 1);
  const enter = (digit: number, asNote = pencil): void => {
    cursor.shown = true;
    if (givens[cursor.cell]) context.tell('That square is a clue.');
    else context.play(digit ? `${asNote ? 'note' : 'set'} ${cursor.place} ${digit}` : `clear ${cursor.place}`);
  };
  const select = (at: Point, button: Button): void => {
    cursor.shown = cursor.goTo(at);
    if (cursor.shown) pencil = button === 'right';
  };
  const drawNotes = (brush: Brush, state: SoloState, cell: number): void => {
    const { x, y } = pointOf(state, cell);
    const columns = Math.ceil(Math.sqrt(side));
    const offset = (place: number): number => 0.08 + (0.84 * (place + 0.5)) / columns;
    for (const digit of notesOn(state, cell))
      brush.text(
        symbolOf(digit),
        x + offset((digit - 1) % columns),
        y + offset(Math.floor((digit - 1) / columns)),
        0.8 / columns,
        'faint',
      );
  };

  return {
    bounds: widened({ ...grid, bottom: padTop + 1 }, 0.1),
    help: [
      ['Arrows', 'Select a square'],
      ['Left click', 'Select it for a digit'],
      ['Right click', 'Select it for pencil marks'],
      [`1 to ${symbolOf(side)}, or the row below the grid`, 'Fill it'],
      ['Space, Backspace', 'Clear it'],
      ['Enter', 'Switch to pencil marks, and back'],
    ],
    buttons: [
      { label: 'Pencil', press: () => (pencil = !pencil), isOn: () => pencil },
      { label: 'Clear', press: () => enter(0) },
    ],
    draw(brush, { state }) {
      const { digits } = state;
      const clashing = clashingCells(state);
      const selected = cursor.shown && digits[cursor.cell];
      digits.forEach((digit, cell) => {
        const { x, y } = pointOf(state, cell);
        if (givens[cell]) brush.fill(square(x, y), 'text', 0.07);
        if (clashing.has(cell)) brush.fill(square(x, y), 'error', 0.3);
        else if (digit && digit === selected) brush.fill(square(x, y), 'focus', 0.22);
        if (digit) brush.text(symbolOf(digit), x + 0.5, y + 0.5, 0.58, givens[cell] ? 'text' : 'live');
        else drawNotes(brush, state, cell);
      });
      brush.lattice(grid, 'grid', 0.015);
      brush.lattice(grid, 'text', 0.04, down, across);
      for (const x of range(side)) {
        const isUsedUp = digits.filter((digit) => digit === x + 1).length >= side;
        brush.plate(square(x, padTop, 0.08), isUsedUp ? 'grid' : 'math', 0.16);
        brush.text(symbolOf(x + 1), x + 0.5, padTop + 0.5, pencil ? 0.3 : 0.5, isUsedUp ? 'faint' : 'text');
      }
      cursor.draw(brush);
      const corner = (x: number, y: number): { x: number; y: number } => ({ x: cursor.x + 0.07 + x, y: cursor.y + 0.07 + y });
      if (cursor.shown && pencil) brush.polygon([corner(0, 0), corner(0.22, 0), corner(0, 0.22)], 'focus', 1);
    },
    press(at, button) {
      if (at.y >= padTop && at.x >= 0 && at.x < side) enter(Math.floor(at.x) + 1, pencil || button === 'right');
      else if (at.y < side) select(at, button);
      return undefined;
    },
    key(event) {
      const { key } = event;
      const digit = key.length === 1 ? SOLO_SYMBOLS.indexOf(key.toLowerCase()) + 1 : 0;
      if (digit > 0 && digit <= side) enter(digit);
      else if ([' ', '0', 'Backspace', 'Delete'].includes(key)) enter(0);
      else if (key === 'Enter') pencil = !pencil;
      else return cursor.follow(event);
      return (cursor.shown = true);
    },
    spot: () => cursor,
    describe() {
      const digit = context.state.digits[cursor.cell]!;
      const notes = notesOn(context.state, cursor.cell).map(symbolOf).join(' ');
      const remark =
        (givens[cursor.cell] ? ', a clue' : '') + (clashingCells(context.state).has(cursor.cell) ? ', clashing' : '');
      return cursor.describe(digit ? symbolOf(digit) + remark : `empty${notes && `, marked ${notes}`}`);
    },
    tally: () => `${context.state.digits.filter((digit) => !digit).length} empty`,
  };
}
