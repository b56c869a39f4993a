// Solutions are counted here by plain backtracking, which shares nothing with the solvers.
import { expect, test } from 'vitest';
import { puzzleOf } from '../../test/support/classics';
import { range } from './grid';
import { CandidateGrid } from './solo/candidate-grid';
import { deduce } from './solo/solver';

const starts = (name, params, count) => range(count).map((seed) => puzzleOf(name, `${params}#${seed}`).start);

/** Counts the lists of so many choices, where `choices` gives those that can follow a beginning. */
const countWays = (length, choices, chosen = []) =>
  chosen.length === length
    ? 1
    : choices(chosen).reduce((ways, choice) => ways + countWays(length, choices, [...chosen, choice]), 0);

function netSolutions({ layout: { width, height, wraps }, tiles }) {
  const beside = (cell, way) =>
    ((cell + [1, 0, width - 1, 0][way]) % width) + width * ((Math.floor(cell / width) + [0, height - 1, 0, 1][way]) % height);
  const fits = (grid, cell) =>
    range(4).every((way) => {
      const [other, arm] = [beside(cell, way), (grid[cell] >> way) & 1];
      if (!wraps && other - cell !== [1, -width, -1, width][way]) return !arm;
      return other > cell || arm === ((grid[other] >> (way ^ 2)) & 1);
    });
  const isJoined = (grid) => {
    const reached = new Set([0]);
    for (const cell of reached) for (const way of range(4)) if ((grid[cell] >> way) & 1) reached.add(beside(cell, way));
    return reached.size === grid.length;
  };
  return countWays(tiles.length, (chosen) => {
    const cell = chosen.length;
    const turns = new Set(range(4).map((quarters) => ((tiles[cell] * 17) >> quarters) & 15));
    return [...turns].filter((tile) => fits([...chosen, tile], cell) && (cell < tiles.length - 1 || isJoined([...chosen, tile])));
  });
}

function rectanglesSolutions({ width, height, clues }) {
  return countWays(clues.filter(Boolean).length, (chosen) => {
    const taken = new Set(chosen.flat());
    const corner = clues.findIndex((_, cell) => !taken.has(cell));
    const boxes = range(width - (corner % width)).flatMap((across) =>
      range(height - Math.floor(corner / width)).map((down) =>
        range(down + 1).flatMap((y) => range(across + 1).map((x) => corner + y * width + x)),
      ),
    );
    return boxes.filter(
      (cells) =>
        !cells.some((cell) => taken.has(cell)) && cells.flatMap((cell) => clues[cell] || []).join() === `${cells.length}`,
    );
  });
}

function patternSolutions({ width, height, clues }) {
  const runsOf = (line) => (line.match(/1+/g) ?? []).map((run) => run.length).join();
  const linesFor = (length, runs) =>
    range(2 ** length)
      .map((bits) => bits.toString(2).padStart(length, '0'))
      .filter((line) => runsOf(line) === runs.join());
  const lines = clues.map((runs, line) => linesFor(line < width ? height : width, runs));
  const columnsFit = (rows) =>
    range(width).every((x) => lines[x].some((line) => line.startsWith(rows.map((row) => row[x]).join(''))));
  return countWays(height, (chosen) => lines[width + chosen.length].filter((row) => columnsFit([...chosen, row])));
}

function soloSolutions({ across, down, givens }) {
  const side = across * down;
  const houses = (cell) => [
    cell % side,
    Math.floor(cell / side),
    Math.floor((cell % side) / down) + side * Math.floor(cell / side / across),
  ];
  const peers = givens.map((_, cell) =>
    range(givens.length).filter((other) => houses(cell).some((house, kind) => house === houses(other)[kind])),
  );
  const count = (grid) => {
    const open = grid.flatMap((digit, cell) =>
      digit ? [] : { cell, free: range(side).filter((each) => peers[cell].every((other) => grid[other] !== each + 1)) },
    );
    const [next] = open.sort((one, other) => one.free.length - other.free.length);
    return next ? next.free.reduce((ways, each) => ways + count(grid.with(next.cell, each + 1)), 0) : 1;
  };
  return count(givens);
}

test.each([
  ['net', netSolutions, '2x2w:1313', { '6x6': 40, '4x4w': 40, '3x5w': 20 }],
  ['rectangles', rectanglesSolutions, '2x2:2b2', { '6x6': 25, '2x9': 20, '7x7e0.5': 10 }],
  ['pattern', patternSolutions, '2x2:1/1/1/1', { '7x7': 30, '2x8': 20 }],
  ['solo', soloSolutions, '2x2:1_2_3_4_3_4_1_2h', { '2x2a': 10, '2x3adb': 5, '3x2ade': 3, '2x3adu': 3, '3x3m8da': 1 }],
])('%s puzzles have exactly one solution', (name, solutions, ambiguous, counts) => {
  expect(solutions(puzzleOf(name, ambiguous).start)).toBeGreaterThan(1);
  for (const [params, count] of Object.entries(counts))
    expect(starts(name, params, count).map(solutions)).toEqual(range(count).fill(1));
});

test("more barriers leave a seed's Net grid as it is, and keep the barriers that it had", () => {
  const [none, some, all] = ['', 'b0.5', 'b1'].map((share) => puzzleOf('net', `7x7w${share}#same`).start);
  const sides = ({ layout }) => layout.neighbours.flatMap((other, side) => (other < 0 ? side : []));
  expect([some.tiles, all.tiles]).toEqual([none.tiles, none.tiles]);
  // Of 98 edges the tree uses 48, and each barrier shuts two sides.
  expect([none, some, all].map((net) => sides(net).length)).toEqual([0, 50, 100]);
  expect(sides(all)).toEqual(expect.arrayContaining(sides(some)));
});

test('an expansion factor makes fewer rectangles', () => {
  const clues = (params) => starts('rectangles', params, 5).flatMap((start) => start.clues.filter(Boolean)).length;
  expect(clues('15x15e1')).toBeLessThan(clues('15x15') / 2);
});

test.each([
  ['r2', [(x, y) => [8 - x, 8 - y]]],
  ['r4', [(x, y) => [y, 8 - x]]],
  ['m4', [(x, y) => [8 - x, y], (x, y) => [x, 8 - y]]],
])("Solo's clues have the symmetry %s, which those of an asymmetric puzzle lack", (symmetry, mappings) => {
  const holds = ({ givens }) =>
    mappings.every((mapping) =>
      givens.every((digit, cell) => {
        const [x, y] = mapping(cell % 9, Math.floor(cell / 9));
        return !digit === !givens[9 * y + x];
      }),
    );
  expect([...starts('solo', `3x3${symmetry}`, 3), ...starts('solo', '3x3a', 1)].map(holds)).toEqual([true, true, true, false]);
});

test.each([...[...'tbiaeu'].entries()])('a Solo of level %i needs just that level', (level, initial) => {
  const [start] = starts('solo', `3x3d${initial}`, 1);
  const sheet = new CandidateGrid(start);
  const suffices = (tried) => (sheet.start(start.givens), deduce(sheet, tried));
  expect(range(5).map(suffices)).toEqual(range(5).map((tried) => tried >= level));
});
