import { Board, cellId, cellName, readingOrder, scoreOf, spiral, type Json, type Score, type Tile } from '../../model';
import { Notation } from '../../text';
import { Dice } from './dice';
import { drawExpression, drawInputs, INPUT_RANGE, valuesOf, type Expression } from './expression';
import { spelledOut, titleFor, type GameId } from './game-id';
import { grow, type Grown } from './growth';
import { formulaFor, statementFor } from './wording';

export interface Game {
  /** The puzzle's file, which does not hold the solution. */
  readonly text: string;
  readonly solution: readonly Tile[];
  /** The score of that solution. */
  readonly par: Score;
}

const GROWTHS_AN_EXPRESSION = 150;
/** The smallest of so many boards is the hidden solution, which keeps par from being slack. */
const BOARDS_TO_CHOOSE_FROM = 3;
const SPARE_WIRES = 3;
const EXAMPLE_STEPS = 6;
const TEST_STEPS = 20;
const YAML = new Notation(false);

/** The puzzle of a game ID, whose parameters must be possible. */
export function makeGame(id: GameId): Game {
  const dice = new Dice(`${spelledOut(id.parameters)}#${id.seed}`);
  for (;;) {
    const expression = drawExpression(dice, id.parameters);
    const boards: Grown[] = [];
    for (let tries = 0; expression && tries < GROWTHS_AN_EXPRESSION && boards.length < BOARDS_TO_CHOOSE_FROM; tries++) {
      const grown = grow(dice, expression, id.parameters.radius);
      if (grown) boards.push(grown);
    }
    const [smallest] = boards.sort((a, b) => a.tiles.length - b.tiles.length);
    if (expression && smallest) return gameAround(id, dice, expression, smallest);
  }
}

function gameAround(id: GameId, dice: Dice, expression: Expression, { tiles, delay }: Grown): Game {
  const { radius, holes, inputs } = id.parameters;
  const board = new Board(tiles);
  const solution = board.tiles.filter(({ fixed }) => !fixed);
  const par = scoreOf(board, TEST_STEPS + delay);
  const spare = [...spiral({ q: 0, r: 0 }, radius)].sort(readingOrder).filter((cell) => !board.grid.has(cellId(cell)));
  const usage = board.usage();
  const example = drawInputs(dice, inputs, EXAMPLE_STEPS);
  const line = (key: string, value: Json): string => YAML.pair(key, YAML.value(value));
  const indented = (lines: readonly string[]): string[] => lines.map((text) => `  ${text}`);

  const lines = [
    line('format', 1),
    line('title', titleFor(id)),
    line('description', statementFor(expression)),
    line('board', { radius, holes: spare.filter(() => dice.draw() * 100 < holes).map(cellName) }),
    line('limits', { tiles: { ...Object.fromEntries(usage), equal: (usage.get('equal') ?? 0) + SPARE_WIRES }, cycles: 100 }),
    line('par', par),
    'tests:',
    `  - ${YAML.value({ name: 'example', inputs: example, outputs: { X: valuesOf(expression, example) } })}`,
    'generate:',
    ...indented([
      line('length', TEST_STEPS),
      line('inputs', Object.fromEntries(Object.keys(example).map((stream) => [stream, INPUT_RANGE]))),
      line('outputs', { X: formulaFor(expression) }),
    ]),
    'fixed:',
    ...indented(board.tiles.filter(({ fixed }) => fixed).map((tile) => `${cellName(tile)}: ${YAML.tile(tile)}`)),
    'tiles:',
  ];
  return { text: `${lines.join('\n')}\n`, solution, par };
}
