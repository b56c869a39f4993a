export type Category = 'stream' | 'wire' | 'math' | 'logic' | 'source' | 'custom';

/** How a type treats its operands while no property is set. A test checks this against the engine. */
interface OperandRules {
  /** How many it needs to make a value. A source needs none. */
  readonly needed: 0 | 1 | 2;
  readonly orderMatters: boolean;
  /** Whether a lone operand comes out unchanged, so that the tile can serve as a wire. */
  readonly passesLone: boolean;
}

const SOURCE: OperandRules = { needed: 0, orderMatters: false, passesLone: false };
const IN_ORDER: OperandRules = { needed: 1, orderMatters: true, passesLone: true };
const ANY_ORDER: OperandRules = { needed: 1, orderMatters: false, passesLone: true };
const COMPARED: OperandRules = { needed: 2, orderMatters: true, passesLone: false };
const BY_ITS_BOARD: OperandRules = { needed: 1, orderMatters: false, passesLone: false };

export interface TileInfo {
  readonly title: string;
  readonly sign: string;
  /** Other ways to write the type, besides its name and sign. */
  readonly spellings?: readonly string[];
  readonly category: Category;
  readonly operands: OperandRules;
  readonly help: string;
}

const TYPES = {
  in: {
    title: 'In',
    sign: 'IN',
    category: 'stream',
    operands: SOURCE,
    help: 'Gives the next item of an input stream.',
  },
  out: {
    title: 'Out',
    sign: 'OUT',
    category: 'stream',
    operands: IN_ORDER,
    help: 'Appends its first operand to an output stream.',
  },
  equal: {
    title: 'Equal',
    sign: '=',
    category: 'wire',
    operands: IN_ORDER,
    help: 'Passes on its first operand: a wire that takes one cycle.',
  },
  plus: {
    title: 'Plus',
    sign: '+',
    category: 'math',
    operands: ANY_ORDER,
    help: 'Adds its operands.',
  },
  minus: {
    title: 'Minus',
    sign: '−',
    spellings: ['-'],
    category: 'math',
    operands: IN_ORDER,
    help: 'Takes the other operands from the first, clockwise from NE.',
  },
  multiply: {
    title: 'Multiply',
    sign: '×',
    spellings: ['x', '*'],
    category: 'math',
    operands: ANY_ORDER,
    help: 'Multiplies its operands.',
  },
  min: { title: 'Min', sign: 'min', category: 'math', operands: ANY_ORDER, help: 'Gives its least operand.' },
  max: { title: 'Max', sign: 'max', category: 'math', operands: ANY_ORDER, help: 'Gives its greatest operand.' },
  'less-than': {
    title: 'Less Than',
    sign: '<',
    category: 'logic',
    operands: COMPARED,
    help: 'Gives 1 if the first operand is less than every other, else 0. Needs two.',
  },
  'greater-than': {
    title: 'Greater Than',
    sign: '>',
    category: 'logic',
    operands: COMPARED,
    help: 'Gives 1 if the first operand is greater than every other, else 0. Needs two.',
  },
  'equal-to': {
    title: 'Equal To',
    sign: '==',
    category: 'logic',
    operands: COMPARED,
    help: 'Gives 1 if the first operand equals every other, else 0. Needs two.',
  },
  constant: {
    title: 'Constant',
    sign: 'N',
    category: 'source',
    operands: SOURCE,
    help: 'Gives a number of your choice.',
  },
  random: {
    title: 'Random',
    sign: 'R',
    category: 'source',
    operands: SOURCE,
    help: 'Gives a random number.',
  },
  custom: {
    title: 'Custom',
    sign: '⬡',
    category: 'custom',
    operands: BY_ITS_BOARD,
    help: 'Holds the board of another file, and runs one cycle of it each time it fires.',
  },
} as const satisfies Record<string, TileInfo>;

export type TileType = keyof typeof TYPES;
export const TYPE_INFO: Readonly<Record<TileType, TileInfo>> = TYPES;
export const TILE_TYPES = Object.keys(TYPES) as TileType[];
/** The types that make one value of their operands, and can so take each other's place. */
export const COMBINING_TYPES = TILE_TYPES.filter((type) => ['wire', 'math', 'logic'].includes(TYPE_INFO[type].category));
export const SLOWEST_SPEED = 9;
