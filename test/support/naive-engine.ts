// docs/rules.md, word for word and with no thought for speed. It shares no code with src/, and works on plain
// descriptions: { q, r, type, in, out, speed, ...properties }, with `board` and `streams` on a custom tile. NA is null.

const STEPS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];
const firstValid = (values) => values.find((value) => value !== null) ?? null;
const checked = (result) => (Number.isFinite(result) ? result + 0 : null);

function mulberry32(seed) {
  const wrap = (value) => BigInt.asUintN(32, value);
  let s = wrap(BigInt(seed));
  return () => {
    s = wrap(s + 0x6d2b79f5n);
    let t = wrap((s ^ (s >> 15n)) * (s | 1n));
    t ^= wrap(t + (t ^ (t >> 7n)) * (t | 61n));
    return Number(t ^ (t >> 14n)) / 2 ** 32;
  };
}

export class NaiveBoard {
  constructor(tiles, set = {}) {
    this.cycle = 0;
    this.tiles = tiles
      .toSorted((a, b) => a.r - b.r || a.q - b.q)
      .map((tile) => ({
        ...tile,
        value: set[tile.label] ?? tile.value,
        now: null,
        published: [],
        held: [],
        kept: null,
        firings: 0,
        draw: mulberry32(tile.seed ?? 1),
        inner: tile.board && new NaiveBoard(tile.board, tile.set),
      }));
  }

  /** `read(tile, hasOperand)` gives an `in` tile its value. Returns what the `out` tiles made, in reading order. */
  step(read) {
    this.cycle++;
    for (const tile of this.tiles) {
      for (const port of tile.in) {
        const other = this.tiles.find(({ q, r }) => q === tile.q + STEPS[port][0] && r === tile.r + STEPS[port][1]);
        tile.held[port] = other?.published[(port + 3) % 6] ?? tile.held[port] ?? null;
      }
    }
    const made = [];
    for (const tile of this.tiles) {
      tile.published = [];
      tile.now = null;
      if ((this.cycle - 1) % tile.speed !== 0) continue;
      const { held } = tile;
      tile.held = [];
      if (tile.inner) {
        const inner = tile.inner.step(({ stream }) =>
          firstValid(tile.in.filter((port) => tile.streams[port] === stream).map((port) => held[port])),
        );
        for (const port of tile.out)
          tile.published[port] = firstValid(inner.filter(([stream]) => stream === tile.streams[port]).map(([, value]) => value));
        tile.now = firstValid(tile.out.map((port) => tile.published[port]));
        continue;
      }
      tile.now = execute(tile, held, read);
      for (const port of tile.out) tile.published[port] = tile.now;
      if (tile.type === 'out' && tile.now !== null) made.push([tile.stream, tile.now]);
    }
    return made;
  }

  stepWith(inputs) {
    return this.step((tile, hasOperand) => {
      const items = inputs[tile.stream] ?? [];
      if (!tile.onDemand) return items[tile.firings++] ?? null;
      return hasOperand ? (items.filter((item) => item !== null)[tile.firings++] ?? null) : null;
    });
  }
}

function execute(tile, held, read) {
  const offered = tile.in.filter((port) => port !== tile.resetPort).map((port) => held[port]);
  const present = offered.filter((value) => value !== null && !(tile.ignoreZeros && value === 0));
  const operands = tile.needsAll && present.length < offered.length ? [] : present;
  const [first = null, ...others] = operands;
  const compare = (holds) => (operands.length < 2 ? null : Number(others.every(holds)));
  switch (tile.type) {
    case 'plus':
    case 'multiply': {
      if (tile.resetPort !== undefined && held[tile.resetPort] !== null) tile.kept = null;
      if (first === null) return null;
      const result = checked(
        (tile.kept === null ? operands : [tile.kept, ...operands]).reduce((a, b) => (tile.type === 'plus' ? a + b : a * b)),
      );
      if (tile.keep) tile.kept = result;
      return result;
    }
    case 'minus':
      return first === null ? null : checked(operands.reduce((a, b) => a - b));
    case 'equal':
      return first;
    case 'min':
    case 'max':
      return first === null ? null : Math[tile.type](...operands);
    case 'less-than':
      return compare((other) => first < other);
    case 'greater-than':
      return compare((other) => first > other);
    case 'equal-to':
      return compare((other) => first === other);
    case 'constant':
      if (tile.resetOnInput && first !== null) tile.firings = 0;
      return tile.firings++ < (tile.repeat ?? Infinity) ? tile.value : null;
    case 'random':
      return checked(tile.whole ? Math.floor(tile.draw() * (tile.max + 1)) : tile.draw() * tile.max);
    case 'in':
      return read(tile, first !== null);
    case 'out':
      return first;
    default:
      throw new Error(`No rule for ${tile.type}`);
  }
}

export function naiveTest(tiles, { inputs, outputs: expected }, limit, strict = false) {
  const board = new NaiveBoard(tiles);
  const outputs = Object.fromEntries(tiles.filter(({ type }) => type === 'out').map(({ stream }) => [stream, []]));
  const expectsValues = (strict ? Object.values(expected) : Object.values(expected).flat()).length > 0;
  const isComplete = () => Object.entries(expected).every(([stream, values]) => (outputs[stream]?.length ?? 0) === values.length);
  let completeAt = isComplete() ? 0 : undefined;
  for (;;) {
    let wrong = false;
    for (const [stream, got] of board.stepWith(inputs)) {
      const wanted = expected[stream]?.[outputs[stream].length];
      const isBeyond = !!expected[stream] && wanted === undefined;
      if (isBeyond && !strict) continue;
      wrong ||= isBeyond;
      outputs[stream].push(got);
      if (wanted === undefined) continue;
      const tolerance = expected[stream].every(Number.isSafeInteger) ? 0 : 1e-9 * Math.max(1, Math.abs(got), Math.abs(wanted));
      wrong ||= Math.abs(got - wanted) > tolerance;
    }
    if (isComplete()) completeAt ??= board.cycle;
    const passes = expectsValues && isComplete() && (!strict || board.cycle === limit);
    const atLimit = board.cycle === limit && (expectsValues ? 'timeout' : 'done');
    const verdict = wrong ? 'mismatch' : passes ? 'pass' : atLimit;
    const cycles = verdict === 'pass' ? completeAt : board.cycle;
    if (verdict) return { verdict, cycles, outputs, values: board.tiles.map(({ now }) => now) };
  }
}
