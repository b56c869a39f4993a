import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellId, neighbour, opposite, PORTS, spiral } from '../model/board/hex';
import { gridOf, newTile } from '../model/board/tile';
import { extentOf } from './badges';
import { drawBoard } from './draw-board';
import { faceOf } from './faces';
import { centreOf } from './geometry';
import { Lettering } from './lettering';
import { widthOf } from './text-fitting';
import { figureOf } from './tracks';

const CELLS = [...spiral({ q: 0, r: 0 }, 1)];
const BOX = { left: -200, top: -200, right: 200, bottom: 200 };
const LOOK = { fill: 'breakpoint', text: 'background' };
const ZOOMS = [0.05, 0.13, 0.22, 0.26, 0.3, 0.36, 0.46, 0.6, 0.8, 1.2];
const passages = ['A', 'B'].map((from, lane) => ({ from, to: 'XY'[lane], delay: 2 + 9 * lane, waits: false }));
const PARTS = new Map([['lanes', { passages, onlyPasses: true }]]);
const KINDS = [
  { type: 'equal' },
  { type: 'equal', properties: { ignoreZeros: true, needsAll: true } },
  { type: 'minus' },
  { type: 'max', properties: { needsAll: true } },
  { type: 'plus', properties: { keep: true, needsAll: true } },
  { type: 'constant', properties: { value: -1.35e16, repeat: 1000 } },
  { type: 'random' },
  { type: 'in', properties: { stream: 'Temperature', onDemand: true } },
  { type: 'out', properties: { stream: 'X' } },
  { type: 'custom', properties: { file: 'lanes' } },
  {
    type: 'custom',
    properties: { file: 'parts/julia-step.hexpuzzle' },
    set: [
      ['gain', 0.125],
      ['shade', 3],
    ],
  },
];

const sometimes = (value) => fc.constantFrom(undefined, value);
const cellPlan = fc.record({
  kind: fc.constantFrom(...KINDS),
  label: fc.constantFrom(undefined, undefined, 'sum', 'the longest label of all', '合計の合計の合計'),
  speed: fc.constantFrom(1, 1, 9),
  fixed: fc.boolean(),
  links: fc.array(fc.constantFrom('in', 'out', 'none'), { minLength: 6, maxLength: 6 }),
  value: fc.constantFrom(NaN, 1, -123456.789),
  timing: fc.record({
    first: fc.constantFrom(3, { notBefore: 12345 }),
    samples: sometimes(['Left[≤i-12]', 'Right[i-1]']),
    skew: sometimes(12),
    leaksUntil: sometimes(4),
  }),
  fault: fc.boolean(),
  note: fc.boolean(),
  corners: fc.subarray(['upperLeft', 'lowerLeft', 'upperRight', 'top']),
});

function sceneOf(plans, moment) {
  const planOf = (cell) => plans[CELLS.findIndex((other) => cellId(other) === cellId(cell))];
  function directionOf(cell, port) {
    const theirs = port >= 3 && planOf(neighbour(cell, port))?.links[opposite(port)];
    return theirs ? { in: 'out', out: 'in' }[theirs] : planOf(cell).links[port];
  }
  const tiles = CELLS.map((cell, index) => {
    const { kind, label, speed, fixed } = plans[index];
    const ports = (direction) => PORTS.filter((port) => directionOf(cell, port) === direction);
    const streams = [
      ...ports('in').map((port, n) => [port, 'ABCDEF'[n]]),
      ...ports('out').map((port, n) => [port, 'XY'[n] ?? 'Longest']),
    ];
    const portStreams = kind.type === 'custom' ? Object.fromEntries(streams) : undefined;
    return { ...newTile(cell, kind.type), ...kind, label, speed, fixed, portStreams, in: ports('in'), out: ports('out') };
  });
  const valueOn = (tile) => planOf(tile).value;
  return {
    grid: gridOf(tiles),
    parts: PARTS,
    unreadable: [],
    notes: tiles.filter((tile) => planOf(tile).note).map(({ q, r }) => ({ note: { q, r, text: 'A note' } })),
    faults: new Map(tiles.filter((tile) => planOf(tile).fault).map((tile) => [cellId(tile), 'error'])),
    marks: tiles.flatMap((tile) => planOf(tile).corners.map((corner) => ({ at: centreOf(tile), corner, look: LOOK }))),
    timingOf: (tile) => planOf(tile).timing,
    valueOn: moment === 'idle' ? undefined : valueOn,
    phase: ['idle', 'running'].includes(moment) ? undefined : { name: moment, observed: valueOn, fires: () => true },
  };
}

const letteringOf = (scene, zoom) =>
  new Lettering(
    scene,
    [...scene.grid.values()].map((tile) => figureOf(scene, tile)),
    zoom,
  );

const covers = (a, b) =>
  Math.abs(a.at.x - b.at.x) < (a.width + b.width) / 2 - 1e-9 && Math.abs(a.at.y - b.at.y) < (a.height + b.height) / 2 - 1e-9;

test('no badge, value or word covers another, on any tiles, at any zoom and in any phase', () =>
  fc.assert(
    fc.property(
      fc.array(cellPlan, { minLength: CELLS.length, maxLength: CELLS.length }),
      fc.constantFrom('idle', 'running', 'observe', 'execute', 'publish'),
      (plans, moment) => {
        const scene = sceneOf(plans, moment);
        for (const zoom of ZOOMS) {
          const { faces, slots, badges, marks } = letteringOf(scene, zoom);
          const boxes = [
            ...faces.map(({ text, at, style: { size, maxWidth } }) => ({
              text,
              at,
              width: Math.min(maxWidth, widthOf(text) * size),
              height: 0.72 * size,
            })),
            ...[...badges, ...marks].map((badge) => ({ ...badge, ...extentOf(badge) })),
            ...slots
              .filter(({ figure }) => scene.valueOn || figure.track)
              .map(({ at, width, height }) => ({ text: 'value', at, width, height })),
          ];
          const clashes = boxes.flatMap((a, index) =>
            boxes
              .slice(0, index)
              .filter((b) => covers(a, b))
              .map((b) => [zoom, a.text, b.text]),
          );
          expect(clashes).toEqual([]);
        }
      },
    ),
  ));

function wordsOn(tiles, zoom, more = {}) {
  const words = [];
  const scene = { grid: gridOf(tiles), parts: PARTS, unreadable: [], notes: [], faults: new Map(), ...more };
  drawBoard({ shapes() {}, text: (text) => words.push(text) }, scene, { ...BOX, right: 2000 }, zoom);
  return words.sort((a, b) => (a < b ? -1 : 1));
}
const tileAt = (q, type, rest) => ({ ...newTile({ q, r: 0 }, type), ...rest });

test('zooming out takes timing first, then settings and signs, and values, streams and labels last', () => {
  const tiles = [
    tileAt(0, 'plus', { properties: { keep: true } }),
    tileAt(6, 'constant', { properties: { value: 42 } }),
    tileAt(12, 'in', { properties: { stream: 'A' } }),
    tileAt(20, 'minus', { label: 'gap' }),
  ];
  const seen = [1, 0.5, 0.3, 0.15, 0.05].map((zoom) =>
    wordsOn(tiles, zoom, { timingOf: ({ q }) => q === 0 && { first: 2 } }).join(' '),
  );
  expect(seen).toEqual(['+ 42 @2 A IN gap keep −', '+ 42 A IN gap keep −', '+ 42 A gap −', '42 A gap', 'A gap']);
});

test('settings keep their size above any label', () => {
  for (const kind of KINDS)
    for (const label of ['sum', 'running total', 'the longest label of all'])
      for (const speed of [1, 9]) {
        const face = faceOf({ tile: tileAt(0, kind.type, { ...kind, label, speed }), centre: { x: 0, y: 0 } }, 1);
        expect(face.filter(({ style }) => !style.bold && style.size < 8)).toEqual([]);
      }
});

test('a label stays whole and legible as the board shrinks', () => {
  const tile = tileAt(0, 'equal-to', { label: 'does 3 divide?', properties: { needsAll: true } });
  for (const zoom of [0.1, 0.3, 0.36, 0.43, 0.5, 0.6, 0.69]) {
    const { faces, badges } = letteringOf({ grid: gridOf([tile]), parts: PARTS, notes: [], faults: new Map() }, zoom);
    const lines = [...faces.map(({ text, style }) => ({ text, size: style.size })), ...badges].filter(({ text }) =>
      /d/.test(text),
    );
    expect(lines.map(({ text }) => text).join(' ')).toBe(tile.label);
    for (const { size } of lines) expect(size * zoom).toBeGreaterThan(zoom === 0.36 ? 6.5 : 7.5);
  }
});

test.each([
  [['A[i-1]', 'B[i-1]'], ['A,B[i-1]']],
  [['Column[≤i-12]'], ['Column', '[≤i-12]']],
  [
    ['Column[i]', 'Row[i-1]'],
    ['Column', '[i]…'],
  ],
  [['WaterTemperature[i]'], ['WaterTempe…', '[i]']],
])('the items %j are marked as %j', (samples, lines) =>
  expect(wordsOn([tileAt(0, 'plus')], 1, { timingOf: () => ({ first: 'never', samples }) })).toEqual(['+', ...lines]),
);

test('a value and a speed do not read as a mixed fraction', () =>
  expect(wordsOn([tileAt(0, 'constant', { properties: { value: 1 }, speed: 9 })], 1)).toEqual(['1', 'every 9']));

test('an Equal tile keeps its sign until it is linked both ways', () => {
  const row = [tileAt(0, 'plus', { out: [1] }), tileAt(1, 'equal', { in: [4], out: [1] }), tileAt(2, 'plus', { in: [4] })];
  expect([row, row.slice(1), row.slice(0, 2)].map((tiles) => wordsOn(tiles, 1).join(''))).toEqual(['++', '+=', '+=']);
});

test('a crowded tile shows its first operand, its warning, its error and its breakpoint', () => {
  for (const first of PORTS.slice(0, -1)) {
    const links = PORTS.map((port) => (port >= first ? 'in' : 'out'));
    const plain = { kind: KINDS[2], speed: 1, links: [], value: 1, timing: { first: 1 }, corners: [] };
    const middle = { ...plain, links, fixed: true, fault: true, timing: { first: 10, skew: 12 }, corners: ['upperLeft'] };
    const scene = sceneOf(
      CELLS.map((_, index) => (index === 0 ? middle : { ...plain, links: PORTS.map(() => 'out') })),
      'running',
    );
    const { badges, marks } = letteringOf(scene, 0.5);
    expect(badges.map(({ text }) => text)).toEqual(expect.arrayContaining(['1', 'Δ12']));
    expect(marks.map(({ text }) => text)).toEqual(['!', '']);
  }
});
