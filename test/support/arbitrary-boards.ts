import fc from 'fast-check';

const NAMES = ['NE', 'E', 'SE', 'SW', 'W', 'NW'];
const STEPS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];
const [WIDTH, HEIGHT] = [4, 3];

/** Small numbers, so that zeros and ties happen, and huge ones, so that results overflow. */
export const number = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -3, max: 3 }) },
  { weight: 2, arbitrary: fc.constantFrom(0.1, -2.5, 1e308, -1e308, 1e200, 5e-324) },
);
const stream = fc.array(fc.option(number, { freq: 6 }), { maxLength: 25, size: 'max' });
export const inputs = fc.record({ A: stream, B: stream });

const typed = (type, properties = {}) => fc.record({ type: fc.constant(type), ...properties }, { noNullPrototype: true });
/** Seldom set, since each of them silences much of a board. */
const seldom = fc.constantFrom(false, false, false, true);
const keeping = { keep: fc.boolean(), resets: fc.boolean(), needsAll: seldom };
const plainKinds = [
  typed('plus', keeping),
  typed('multiply', keeping),
  ...['minus', 'min', 'max', 'less-than', 'greater-than', 'equal-to'].map((type) => typed(type, { needsAll: seldom })),
  typed('equal', { ignoreZeros: fc.boolean(), needsAll: seldom }),
  typed('constant', {
    label: fc.constantFrom('k', undefined),
    value: number,
    repeat: fc.option(fc.nat(4), { nil: undefined, freq: 2 }),
    resetOnInput: fc.boolean(),
  }),
  typed('random', { seed: fc.nat(2 ** 32 - 1), whole: fc.constant(true), max: fc.constantFrom(0, 1, 5, 2 ** 31, 2 ** 40) }),
  typed('random', { seed: fc.nat(), whole: fc.constant(false), max: number }),
  typed('in', { stream: fc.constantFrom('A', 'B'), onDemand: fc.boolean() }),
  typed('out', { stream: fc.constantFrom('X', 'Y') }),
];

/** A full grid in which most neighbours are linked, one way or the other. The first row reads both inputs, the last writes both outputs. */
export function board(depth = 2) {
  const kind =
    depth > 0
      ? fc.oneof(
          { weight: 9, arbitrary: fc.oneof(...plainKinds) },
          { weight: 1, arbitrary: typed('custom', { board: board(depth - 1), set: fc.record({ k: number }) }) },
        )
      : fc.oneof(...plainKinds);
  const cell = fc.record({
    kind,
    endAsks: seldom,
    speed: fc.oneof({ weight: 4, arbitrary: fc.constant(1) }, { weight: 1, arbitrary: fc.integer({ min: 2, max: 9 }) }),
    sides: fc.array(fc.constantFrom('out', 'out', 'in', 'closed', 'dangling'), { minLength: 3, maxLength: 3 }),
  });
  return fc.array(cell, { minLength: WIDTH * HEIGHT, maxLength: WIDTH * HEIGHT }).map(wire);
}

function wire(cells) {
  const ends = { 0: ['in', 'A'], 2: ['in', 'B'], 9: ['out', 'X'], 11: ['out', 'Y'] };
  const tiles = cells.map(({ kind, endAsks, speed }, index) => {
    const [type, stream] = ends[index] ?? [];
    const end = type === 'in' ? { type, stream, onDemand: endAsks } : { type, stream };
    return { ...(type ? end : kind), speed, q: index % WIDTH, r: Math.floor(index / WIDTH), in: [], out: [] };
  });
  tiles.forEach((tile, index) => {
    cells[index].sides.forEach((side, offset) => {
      const port = offset + 1;
      const other = tiles.find(({ q, r }) => q === tile.q + STEPS[port][0] && r === tile.r + STEPS[port][1]);
      if (side !== 'closed') tile[side === 'out' ? 'out' : 'in'].push(port);
      if (side === 'out' || side === 'in') other?.[side === 'out' ? 'in' : 'out'].push((port + 3) % 6);
    });
  });
  for (const tile of tiles) {
    tile.in.sort();
    tile.out.sort();
    if (tile.keep && tile.resets) tile.resetPort = tile.in.at(-1);
    if (!tile.board?.some(({ label }) => label)) tile.set = undefined;
    if (tile.board) tile.streams = NAMES.map((_, port) => (tile.in.includes(port) ? 'AB' : 'XY')[port % 2]);
  }
  return tiles;
}

/** JSON would write a large whole Float as digits alone, which the format refuses. */
export const isWritable = (value) => Math.abs(value) < 2 ** 53 || Math.abs(value) >= 1e21;

/** The text of a board, which adds a file to `parts` for each custom tile. */
export function boardText(tiles, rest, parts) {
  const entries = tiles.map(({ q, r, board: inner, streams, resets: _resets, resetPort, ...fields }) => {
    const ports = (list) =>
      inner ? Object.fromEntries(list.map((port) => [NAMES[port], streams[port]])) : list.map((port) => NAMES[port]);
    const text = inner && boardText(inner, {}, parts);
    const file = inner && `part-${Object.keys(parts).length}.hexpuzzle`;
    if (inner) parts[file] = text;
    return [`${q},${r}`, { ...fields, in: ports(fields.in), out: ports(fields.out), resetPort: NAMES[resetPort], file }];
  });
  return JSON.stringify({ format: 2, ...rest, tiles: Object.fromEntries(entries) });
}
