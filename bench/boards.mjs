// Seeded benchmark boards. usage: node boards.mjs pipeline|loops|mesh|waiting|asking TILES SEED CYCLES > FILE
// Every tile has a path to an `out`. Values are provably within ±1e9: every feedback path through arithmetic passes a comparison.
// Rings have 3 to 6 tiles: two neighbours share one port, so a ring of 2 cannot exist.
// `waiting` is a pipeline in which half of the tiles that combine values have `needsAll`.
// `asking` is a pipeline in which half of the wires into such tiles are In tiles with `onDemand`, on one stream of 1,000 values.
const [wanted, N, seed, cycles] = process.argv.slice(2).map((a, i) => (i ? Number(a) : a));
const needsFormat2 = wanted === 'waiting' || wanted === 'asking';
const kind = needsFormat2 ? 'pipeline' : wanted;
if (!['pipeline', 'loops', 'mesh'].includes(kind) || ![N, seed, cycles].every(Number.isInteger) || N < 20 || cycles < 1) {
  console.error('usage: node boards.mjs pipeline|loops|mesh|waiting|asking TILES(20 or more) SEED CYCLES');
  process.exit(2);
}
const PORTS = ['NE', 'E', 'SE', 'SW', 'W', 'NW'],
  STEP = [
    [1, -1],
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
  ];
const RINGS = [
  [1, 3, 5],
  [1, 2, 4, 5],
  [1, 1, 3, 4, 5],
  [1, 1, 2, 4, 4, 5],
];
const ARITHMETIC = ['plus', 'minus', 'multiply'],
  COMPARISONS = ['less-than', 'greater-than', 'equal-to'];
const mulberry = (s) => () => {
  s = (s + 0x6d2b79f5) | 0;
  let t = Math.imul(s ^ (s >>> 15), s | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
};
const rnd = mulberry(seed),
  int = (n) => Math.floor(rnd() * n),
  pick = (a) => a[int(a.length)];
const shuffled = (list) => {
  const a = [...list];
  for (let i = a.length; i > 1;) {
    const j = int(i--);
    [a[i], a[j]] = [a[j], a[i]];
  }
  return a;
};
const link = (a, b) => {
  a.to.push(b);
  b.from.push(a);
};
const linked = (a, b) => a.to.includes(b) || b.to.includes(a);

function grid() {
  const W = Math.ceil(Math.sqrt(N)),
    rows = Math.floor(N / W),
    outs = Math.min(4, Math.round(Math.log10(N)));
  const tiles = Array.from({ length: N }, (_, i) => ({
    i,
    r: Math.floor(i / W),
    q: (i % W) - (Math.floor(i / W) >> 1),
    from: [],
    to: [],
  }));
  const at = new Map(tiles.map((t) => [`${t.q},${t.r}`, t]));
  for (const t of tiles) {
    t.side = STEP.map(([q, r]) => at.get(`${t.q + q},${t.r + r}`));
    t.near = t.side.filter(Boolean);
  }
  for (let k = 0; k < outs; k++)
    Object.assign(tiles[Math.floor(((k + 0.5) * rows) / outs) * W + W - 1], { type: 'out', speed: 9, stream: 'XYZW'[k] });
  return tiles;
}
function ringAt(start) {
  let t = start;
  const ring = pick(RINGS).map((p) => (t = t?.side[p]));
  if (ring.some((u) => !u || u.ring || u.type || u.near.some((v) => v.type === 'out'))) return null;
  if (rnd() < 0.5) ring.reverse();
  ring.forEach((u, k) => {
    u.ring = ring;
    link(u, ring[(k + 1) % ring.length]);
  });
  return ring;
}
/** Grows a forest backwards from the outs; further links run only from a higher rank to a lower, so add no feedback. */
function wireForwards(tiles) {
  const rings = [];
  if (kind === 'loops') {
    let n = 0;
    for (const t of shuffled(tiles))
      if (n < 0.2 * N - 2) {
        const r = ringAt(t);
        if (r) {
          rings.push(r);
          n += r.length;
        }
      }
  }
  let rank = 0,
    front = tiles.filter((t) => t.type === 'out'),
    room = 2;
  for (const t of front) t.rank = rank++;
  while (front.length || room < 6) {
    if (!front.length) {
      room++;
      front = tiles.filter((t) => t.rank >= 0);
    }
    const next = [];
    for (const t of shuffled(front)) {
      const free = t.near.filter((u) => u.rank === undefined);
      if (!free.length || t.from.length >= (t.type === 'out' ? 1 : room)) continue;
      const u = pick(free);
      link(u, t);
      for (const v of u.ring ?? [u]) {
        v.rank = rank;
        next.push(v);
      }
      rank++;
      next.push(t);
    }
    front = next;
  }
  const feed = (t) => {
    const u = pick(t.near.filter((v) => v.rank > t.rank && v.type !== 'out' && !linked(v, t)));
    if (u) link(u, t);
    return u;
  };
  for (const r of rings) if (r.every((t) => t.from.length === 1) && !shuffled(r).some(feed)) return null;
  let sources = 0;
  for (const t of shuffled(tiles)) if (!t.from.length && !(sources < 0.06 * N && ++sources)) feed(t);
  return feed;
}
/** Adds short paths that leave and rejoin one strongly connected core; the cells left over feed it. */
function wireMesh(tiles) {
  let core,
    held = 0;
  for (const t of shuffled(tiles))
    if (held < 0.08 * N && !t.type && t.near.every((u) => !u.held && !u.type)) {
      t.held = true;
      t.type = 'random';
      held++;
    }
  if (!shuffled(tiles).some((t) => (core = ringAt(t)))) return null;
  core = [...core];
  for (const t of core) t.core = true;
  for (let idle = 0; idle < 8; idle++)
    for (const start of shuffled(core)) {
      const path = [start];
      for (let n = 2 + int(5); n--;) {
        const u = pick(path.at(-1).near.filter((v) => !v.core && !v.type && !path.includes(v)));
        if (u) path.push(u);
      }
      for (; path.length > 1; path.pop()) {
        const end = pick(
          path.at(-1).near.filter((v) => v.core && v.from.length < (idle < 4 ? 2 : 3) && (v !== start || path.length > 2)),
        );
        if (!end) continue;
        [...path, end].reduce((a, b) => (link(a, b), b));
        for (const u of path.slice(1)) {
          u.core = true;
          core.push(u);
        }
        idle = 0;
        break;
      }
    }
  const fewest = (list) => shuffled(list).sort((a, b) => a.from.length - b.from.length)[0];
  for (const t of tiles)
    if (t.type === 'out') {
      const u = pick(t.near.filter((v) => v.core));
      if (!u) return null;
      link(u, t);
    } else t.type = undefined;
  for (let pass = 0; pass < 9; pass++)
    for (const t of tiles)
      if (!t.type && !t.to.length) {
        const u = fewest(t.near.filter((v) => (pass ? v.to.length : v.core)));
        if (u) link(t, u);
      }
  return (t) => {
    const u = t.core && pick(t.near.filter((v) => v.core && !linked(v, t)));
    if (u) link(u, t);
    return u;
  };
}
/** Strongly connected components, producers first. */
function components(tiles, inputs) {
  const index = new Int32Array(N),
    low = new Int32Array(N),
    done = new Uint8Array(N),
    stack = [],
    found = [];
  let n = 0;
  for (const root of tiles) {
    if (index[root.i]) continue;
    for (const work = [[root, 0]]; work.length;) {
      const top = work.at(-1),
        t = top[0];
      if (!index[t.i]) {
        index[t.i] = low[t.i] = ++n;
        stack.push(t);
      }
      const u = inputs(t)[top[1]];
      if (u && !index[u.i]) {
        work.push([u, 0]);
        continue;
      }
      if (u) {
        if (!done[u.i]) low[t.i] = Math.min(low[t.i], low[u.i]);
        top[1]++;
        continue;
      }
      work.pop();
      if (low[t.i] === index[t.i]) {
        const c = stack.splice(stack.lastIndexOf(t));
        for (const v of c) done[v.i] = 1;
        found.push(c);
      }
    }
  }
  return found;
}
const canCompare = (t) => t.from.length === 2 && !t.starter && !t.from.some((u) => u.speed || u.ignoreZeros);
function retype(t, choices) {
  t.reset = undefined;
  const fits = choices.filter((c) => (COMPARISONS.includes(c) ? canCompare(t) : c !== 'multiply' || t.from.length <= 3));
  t.type = pick(fits.length ? fits : ['min', 'max']);
}
const ANY = [
  'plus',
  'plus',
  'plus',
  'plus',
  'plus',
  'minus',
  'minus',
  'minus',
  'minus',
  'minus',
  'multiply',
  'multiply',
  'multiply',
  'min',
  'min',
  'max',
  'max',
  'less-than',
  'less-than',
  'greater-than',
  'equal-to',
];
/** A comparison waits for both operands, so one that waits on its own result never starts: make it something else. */
function revive(tiles) {
  const live = new Set(),
    waiting = [];
  const wake = (first) => {
    live.add(first);
    for (const work = [first]; work.length;)
      for (const u of work.pop().to) {
        if (live.has(u)) continue;
        if (COMPARISONS.includes(u.type) && !u.from.every((v) => live.has(v))) waiting.push(u);
        else {
          live.add(u);
          work.push(u);
        }
      }
  };
  for (const t of tiles) if (!t.from.length) wake(t);
  for (const t of waiting)
    if (!live.has(t)) {
      t.starter = true;
      retype(t, ANY);
      wake(t);
    }
}
function bound(tiles) {
  const inputs = (t) => (COMPARISONS.includes(t.type) ? [] : t.from);
  for (let again = true; again;) {
    again = false;
    revive(tiles);
    for (const c of components(tiles, inputs)) {
      const growing = c.filter((t) => ARITHMETIC.includes(t.type));
      if (c.length > 1 && growing.length) {
        const cuts = shuffled(c.filter(canCompare));
        for (const t of (cuts.length ? cuts : growing).slice(0, Math.ceil(c.length / 60)))
          retype(t, ['less-than', 'greater-than']);
        again = true;
      }
      if (again) continue;
      const sizes = c
          .flatMap(inputs)
          .filter((u) => !c.includes(u))
          .map((u) => u.size),
        [t] = c;
      let size = Math.max(1, Math.abs(t.max ?? t.value ?? 1), ...sizes);
      if (growing.length) size = sizes.reduce((a, b) => (t.type === 'multiply' ? a * b : a + b)) * (t.reset ? 9 : 1);
      if (size > 1e9) {
        retype(t, ['min', 'max', 'less-than', 'greater-than']);
        size = COMPARISONS.includes(t.type) ? 1 : Math.max(...sizes);
      }
      for (const u of c) u.size = size;
    }
  }
}
/** Runs the board and notes, over the last `watch` cycles, how often each tile is valid and takes a new value. */
function simulate(tiles, length, watch) {
  let now = new Float64Array(N).fill(NaN),
    next = new Float64Array(N);
  const kept = new Float64Array(N),
    last = new Float64Array(N),
    valid = new Int32Array(N),
    changes = new Int32Array(N);
  const TYPES = ['equal', ...ARITHMETIC, 'min', 'max', ...COMPARISONS, 'out', 'random', 'constant'];
  const plan = tiles.map((t) => ({
    op: TYPES.indexOf(t.type),
    speed: t.speed ?? 1,
    from: t.from.filter((u) => u !== t.reset).map((u) => u.i),
    reset: t.reset?.i ?? -1,
    skip: !!t.ignoreZeros,
    draw: mulberry(t.seed),
    t,
  }));
  for (let c = 0; c < length; c++) {
    for (let i = 0; i < N; i++) {
      const p = plan[i],
        op = p.op;
      let v = NaN,
        n = 0;
      if (p.speed === 1 || c % p.speed === 0) {
        for (const j of p.from) {
          const x = now[j];
          if (x !== x || (p.skip && x === 0)) continue;
          v = !n++
            ? x
            : op === 1
              ? v + x
              : op === 2
                ? v - x
                : op === 3
                  ? v * x
                  : op === 4
                    ? Math.min(v, x)
                    : op === 5
                      ? Math.max(v, x)
                      : +(op === 6 ? v < x : op === 7 ? v > x : v === x);
        }
        if (op >= 6 && op <= 8 && n < 2) v = NaN;
        if (p.reset >= 0) {
          if (now[p.reset] === now[p.reset]) kept[i] = 0;
          if (n) v = kept[i] += v;
        }
        if (op === 10) v = p.t.whole ? Math.floor(p.draw() * (p.t.max + 1)) : p.draw() * p.t.max;
        if (op === 11) v = p.t.value;
      }
      next[i] = v;
      if (v === v) {
        if (c >= length - watch) {
          valid[i]++;
          if (v !== last[i]) changes[i]++;
        }
        last[i] = v;
      }
    }
    [now, next] = [next, now];
  }
  for (const t of tiles) {
    t.valid = (valid[t.i] * (t.speed ?? 1)) / watch;
    t.lively = changes[t.i] * (t.speed ?? 1) >= watch / 10;
  }
}
function attempt() {
  const tiles = grid(),
    feed = kind === 'mesh' ? wireMesh(tiles) : wireForwards(tiles);
  if (!feed || tiles.some((t) => (t.type === 'out' ? !t.from.length : !t.to.length))) return null;
  let wires = tiles.filter((t) => !t.type && t.from.length === 1).length;
  for (const t of shuffled(tiles)) if (wires > 0.45 * N && !t.type && t.from.length === 1 && feed(t)) wires--;
  for (const t of tiles) {
    t.from.sort((a, b) => t.side.indexOf(a) - t.side.indexOf(b));
    if (t.type) continue;
    if (t.from.length > 1) retype(t, ANY);
    else if (t.from.length) t.type = 'equal';
    else
      Object.assign(
        t,
        { type: 'random', seed: int(2 ** 32) },
        pick([
          { max: 9, whole: true },
          { max: 3, whole: true },
          { max: 100, whole: true },
          { max: 2, whole: false },
          { max: -5, whole: false },
        ]),
      );
  }
  for (const t of tiles) if (t.from.length > 1 && rnd() < 0.1) retype(t, COMPARISONS);
  const quota = { keep: 0.015 * N, constant: 0.01 * N, slow: 0.02 * N, gate: 0.015 * N };
  for (const t of shuffled(tiles)) {
    const [u] = t.to;
    if (t.to.length !== 1 || u.from.length < 2 || u.marked) continue;
    const constant = (value) => Object.assign(t, { type: 'constant', value, seed: undefined, max: undefined, whole: undefined });
    if (t.type === 'random' && u.from.length === 2 && quota.keep-- > 0) {
      constant(1).speed = 4 + int(6);
      u.type = 'plus';
      u.reset = t;
    } else if (t.type === 'random' && quota.constant-- > 0) constant(pick([1, 2, 3, -1, 0.5]));
    else if (t.type === 'equal' && quota.slow-- > 0) t.speed = 2 + int(3);
    else if (t.type === 'equal' && quota.gate-- > 0) t.ignoreZeros = true;
    else continue;
    u.marked = true;
    if (COMPARISONS.includes(u.type) && !canCompare(u)) retype(u, ANY);
  }
  const settle = 200 + 4 * Math.ceil(Math.sqrt(N));
  for (let round = 0; ; round++) {
    bound(tiles);
    simulate(tiles, settle + 180, 180);
    const stuck = tiles.filter(
      (t) => t.from.length > 1 && (!t.lively || t.valid < 0.6) && t.from.some((u) => u.lively && u.valid >= 0.6),
    );
    if (!stuck.length || round === 14) break;
    for (const t of stuck) retype(t, ANY);
  }
  const share = (f) => tiles.filter(f).length / N;
  return tiles.every((t) => t.type !== 'out' || (t.lively && t.valid > 0.6)) && share((t) => t.lively) > 0.75 ? tiles : null;
}
let tiles;
for (let n = 0; !(tiles = attempt()); n++) if (n > 500) throw new Error('no lively board found; try another seed');

if (wanted === 'waiting')
  for (const t of tiles) if (t.from.length > 1 && t.type !== 'out' && !t.marked && rnd() < 0.5) t.needsAll = true;
// A comparison, or a tile with no other source, would fall silent when the stream ends.
const canSpare = (u, t) => !COMPARISONS.includes(u.type) && u.from.some((v) => v !== t && v !== u.reset && v.type !== 'in');
if (wanted === 'asking')
  for (const t of tiles)
    if (t.type === 'equal' && !t.ignoreZeros && t.to.every((u) => canSpare(u, t)) && rnd() < 0.5)
      Object.assign(t, { type: 'in', stream: 'A', onDemand: true });
const stream = () => Array.from({ length: 1000 }, () => int(10)).join(', ');

const lines = [
  `format: ${needsFormat2 ? 2 : 1}`,
  `title: ${wanted} benchmark, ${N} tiles, seed ${seed}`,
  `limits: { cycles: ${cycles} }`,
  ...(wanted === 'asking' ? [`tests: [{ inputs: { A: [${stream()}] } }]`] : []),
  'tiles:',
];
for (const t of tiles) {
  const ports = (list) => (list.length ? `[${PORTS.filter((_, p) => list.includes(t.side[p])).join(', ')}]` : undefined);
  const fields = {
    type: t.type,
    in: ports(t.from),
    out: ports(t.to),
    speed: t.speed,
    keep: t.reset && true,
    resetPort: t.reset && PORTS[t.side.indexOf(t.reset)],
    ignoreZeros: t.ignoreZeros,
    needsAll: t.needsAll,
    onDemand: t.onDemand,
    value: t.value,
    seed: t.seed,
    max: t.max === 100 ? undefined : t.max,
    whole: t.whole ? undefined : t.whole,
    stream: t.stream,
  };
  lines.push(
    `  ${t.q},${t.r}: { ${Object.entries(fields)
      .filter(([, v]) => v !== undefined)
      .map(([k, v]) => `${k}: ${v}`)
      .join(', ')} }`,
  );
}
console.log(lines.join('\n'));
