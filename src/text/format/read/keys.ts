import {
  byMeasure,
  CATALOG,
  MEASURE_INFO,
  NO_LIMITS,
  PROPERTIES,
  PROPERTY_NAMES,
  SIZE_LIMITS,
  SLOWEST_SPEED,
  TILE_TYPES,
  type Direction,
  type PropertyKind,
  type PropertyName,
  type TileType,
} from '../../../model';

// Every key of the file, once. The reader, the formatter, completion, hovers and the JSON Schema all derive from this.

export interface IntegerForm {
  readonly kind: 'integer';
  readonly least?: number;
  readonly most?: number;
  /** Past `most` a number is `too-large`, and not merely wrong. */
  readonly isSize?: boolean;
  readonly orUnlimited?: boolean;
}

/** What may stand at a place. */
export type Form =
  | IntegerForm
  | { readonly kind: 'text' | 'flag' | 'number' | 'value' | 'formula' | 'script' | 'cell' | 'path' }
  | { readonly kind: 'type' | 'property' | 'port' | 'stream' }
  | { readonly kind: 'list'; readonly of: Form }
  /** The clean form gives each key of a `roomy` mapping a line. */
  | { readonly kind: 'keys'; readonly keys: Keys; readonly roomy?: boolean }
  | { readonly kind: 'view' }
  /** Without a direction, its keys are streams of either. */
  | { readonly kind: 'streams'; readonly direction?: Direction; readonly of: Form }
  | { readonly kind: 'ports'; readonly direction: Direction }
  | { readonly kind: 'label' | 'settings' | 'notes' }
  | { readonly kind: 'tiles' | 'tile' };

export interface Key<Value extends Form = Form> {
  readonly help: string;
  readonly form: Value;
  readonly default?: number | boolean;
  /** The format that brought it, if that is not the first. */
  readonly format?: number;
}

export type Keys = Readonly<Record<string, Key>>;

/** That of a file which names none, and of a new file that needs no more. */
export const FIRST_FORMAT = 1;
export const LATEST_FORMAT = 2;
export const GENERATE_DEFAULTS = { count: 100, length: 20, seed: 1 };

export const key = <const Value extends Form>(help: string, form: Value, initial?: number | boolean): Key<Value> => ({
  help,
  form,
  default: initial,
});
/** Marks a key that only a file with `format: 2` may use. A tile's property is marked in the catalog. */
export const inFormat2 = <Value extends Form>(plain: Key<Value>): Key<Value> => ({ ...plain, format: 2 });
const integer = (least?: number, most?: number): IntegerForm => ({ kind: 'integer', least, most });
const size = (least: number, most: number): IntegerForm => ({ ...integer(least, most), isSize: true });
const limit = (least: number, most?: number): IntegerForm => ({ ...integer(least, most), orUnlimited: true });
const keysFor = <Name extends string>(names: readonly Name[], keyOf: (name: Name) => Key): Record<Name, Key> =>
  Object.fromEntries(names.map((name) => [name, keyOf(name)])) as Record<Name, Key>;
const VALUES: Form = { kind: 'list', of: { kind: 'value' } };

export const BOARD_KEYS = {
  radius: key('The board is the cells at most this many steps from 0,0.', size(0, SIZE_LIMITS.coordinate)),
  width: key('The cells in each row of a rectangular board.', size(1, SIZE_LIMITS.coordinate + 1)),
  height: key('The rows of a rectangular board.', size(1, SIZE_LIMITS.coordinate + 1)),
  holes: key('Cells on which no tile can stand.', { kind: 'list', of: { kind: 'cell' } }),
};

export const ALLOWANCE = limit(0);
export const ALLOWANCE_KEYS = keysFor(TILE_TYPES, (type) =>
  key(`How many ${CATALOG[type].title} tiles may be used. ${CATALOG[type].help}`, ALLOWANCE),
);

export const PORT_LIMIT_KEYS = {
  in: key('The most in ports on one tile.', limit(0, 6)),
  out: key('The most out ports on one tile.', limit(0, 6)),
};

export const LIMIT_KEYS = {
  tiles: key('How many of each type may be used. A type that is not listed is unavailable.', {
    kind: 'keys',
    keys: ALLOWANCE_KEYS,
  }),
  total: key('The most tiles in all.', limit(0)),
  ports: key('The most in and out ports on one tile.', { kind: 'keys', keys: PORT_LIMIT_KEYS }),
  speed: key('The highest speed number.', limit(1, SLOWEST_SPEED)),
  cycles: key('The cycle at which a test ends.', size(1, SIZE_LIMITS.cycles), NO_LIMITS.cycles),
  forbid: inFormat2(
    key("The properties that the player's tiles, inside parts too, must leave at their defaults.", {
      kind: 'list',
      of: { kind: 'property' },
    }),
  ),
  strict: inFormat2(
    key(
      'A value beyond the end of an expected stream is a mismatch, and an empty stream expects silence.',
      { kind: 'flag' },
      false,
    ),
  ),
};

export const PAR_KEYS = byMeasure((measure) => key(MEASURE_INFO[measure].parHelp, integer(0)));

export const TEST_KEYS = {
  name: key('The name of the test. By default "test 1", "test 2" and so on.', { kind: 'text' }),
  inputs: key('The values of each input stream. NA leaves a gap.', { kind: 'streams', direction: 'in', of: VALUES }),
  outputs: key('The values that each output stream must get.', { kind: 'streams', direction: 'out', of: VALUES }),
};

export const INPUT_KEYS = {
  min: key('The least value to draw.', { kind: 'number' }),
  max: key('The greatest value to draw.', { kind: 'number' }),
  whole: key(PROPERTIES.whole.help, { kind: 'flag' }, true),
  oneOf: key('The values to draw from, in place of a min and a max.', VALUES),
  gaps: key('The chance, from 0 to 1, that a step is NA.', { kind: 'number' }, 0),
};

export const GENERATE_KEYS = {
  count: key('The number of tests.', size(0, SIZE_LIMITS.streamValues), GENERATE_DEFAULTS.count),
  length: key('The steps in each test.', size(1, SIZE_LIMITS.streamValues), GENERATE_DEFAULTS.length),
  seed: key('The same seed gives the same tests.', integer(), GENERATE_DEFAULTS.seed),
  inputs: key('How each input stream is drawn.', { kind: 'streams', direction: 'in', of: { kind: 'keys', keys: INPUT_KEYS } }),
  outputs: key('For each output stream, a formula for its value at step i, counted from 0.', {
    kind: 'streams',
    direction: 'out',
    of: { kind: 'formula' },
  }),
  script: inFormat2(
    key(
      'In place of length, inputs and outputs: JavaScript that returns { inputs, outputs } for each test. It has test, random(lo, hi), list(n, f) and NA.',
      { kind: 'script' },
    ),
  ),
};

export const VIEW_KEYS = {
  as: key('How the stream is shown: as a plot, a picture, text or a number.', { kind: 'view' }),
  width: key('The pixels in each row of a picture.', size(1, SIZE_LIMITS.pictureWidth)),
};

/** In the order of the clean form. */
export const SECTION_KEYS = {
  format: key('The version of the file format.', integer(FIRST_FORMAT), FIRST_FORMAT),
  title: key('The name of the puzzle or the solution.', { kind: 'text' }),
  author: key('Who made it.', { kind: 'text' }),
  description: key('What the player must do.', { kind: 'text' }),
  puzzle: key('Makes this a solution: the path of the puzzle, which supplies everything but the tiles.', { kind: 'path' }),
  hints: key('Hints, which the player reveals one at a time.', { kind: 'list', of: { kind: 'text' } }),
  board: key('The shape of the board. Without it, the board has no edge.', { kind: 'keys', keys: BOARD_KEYS }),
  limits: key("What the player's tiles must keep to.", { kind: 'keys', keys: LIMIT_KEYS, roomy: true }),
  par: key('The scores to beat.', { kind: 'keys', keys: PAR_KEYS }),
  tests: key('Input streams, and the output streams that they must give.', {
    kind: 'list',
    of: { kind: 'keys', keys: TEST_KEYS, roomy: true },
  }),
  generate: key('More tests, drawn at random and the same on every machine.', { kind: 'keys', keys: GENERATE_KEYS, roomy: true }),
  views: inFormat2(
    key('How streams are shown beside their table. This never changes a verdict.', {
      kind: 'streams',
      of: { kind: 'keys', keys: VIEW_KEYS },
    }),
  ),
  fixed: key("The author's tiles, by cell. A solution cannot change them, and the limits ignore them.", { kind: 'tiles' }),
  notes: inFormat2(key('Text to show on the board, by cell. A note takes no cell and no score.', { kind: 'notes' })),
  tiles: key("The player's tiles, by cell.", { kind: 'tiles' }),
};

export const FILE_FORM: Form = { kind: 'keys', keys: SECTION_KEYS, roomy: true };

const PROPERTY_FORMS: Record<PropertyKind, Form> = {
  flag: { kind: 'flag' },
  number: { kind: 'number' },
  integer: integer(),
  count: limit(0),
  port: { kind: 'port' },
  stream: { kind: 'stream' },
  path: { kind: 'path' },
};

export const COMMON_TILE_KEYS = {
  type: key('What the tile does.', { kind: 'type' }),
  in: key('The ports that take values from neighbours.', { kind: 'ports', direction: 'in' }),
  out: key("The ports that publish the tile's value.", { kind: 'ports', direction: 'out' }),
  speed: key('At speed N the tile fires on cycles 1, 1 + N, 1 + 2N and so on.', integer(1, SLOWEST_SPEED), 1),
};

export const TILE_KEYS = {
  ...COMMON_TILE_KEYS,
  ...keysFor(PROPERTY_NAMES, (name) => {
    const { help, kind, default: initial, format } = PROPERTIES[name];
    return { ...key(help, PROPERTY_FORMS[kind], initial === null || typeof initial === 'string' ? undefined : initial), format };
  }),
  set: inFormat2(key("Values for the part's labelled Constants, by label, in this placement only.", { kind: 'settings' })),
  label: inFormat2(key(`A name for the tile, of up to ${SIZE_LIMITS.labelLength} characters.`, { kind: 'label' })),
};

export type TileField = keyof typeof COMMON_TILE_KEYS | PropertyName | 'set' | 'label';
export const COMMON_FIELDS = Object.keys(COMMON_TILE_KEYS) as TileField[];

/** The fields of a type, in the order in which they are written. */
export const fieldsOf = (type: TileType): readonly TileField[] => [
  ...COMMON_FIELDS,
  ...CATALOG[type].properties,
  ...(type === 'custom' ? (['set'] as const) : []),
  'label',
];
