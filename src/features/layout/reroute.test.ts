import { describe, expect, test } from 'vitest';
import { puzzleOf, runAll, tilesText } from '../../../test/support/load';
import { CROSSING, outputsOf, PARTS } from '../../../test/support/layouts';
import { cellName, spiral } from '../../model/board/hex';
import { cellsOf } from '../../model/board/shape';
import { crossingOf, lanesOf } from './lanes';
import { readNetlist } from './netlist';
import { reroute } from './reroute';
import { writeTiles } from './write-tiles';

const TESTS = 'tests: [{ inputs: { A: [9, 7, 1], B: [1, 2, 3] }, outputs: { X: [8, 5, -2], Y: [9, 7, 1] } }]\n';
const CROSSED = `${TESTS}${tilesText(
  '-2,0: { type: in, out: [E], stream: A }',
  '-1,0: { type: equal, in: [W], out: [E] }',
  '0,0: { type: custom, in: { W: B, NW: A }, out: { E: Y, SE: X }, file: crossing.hexpuzzle }',
  '0,-2: { type: in, out: [SE], stream: B }',
  '0,-1: { type: equal, in: [NW], out: [SE] }',
  '1,0: { type: equal, in: [W], out: [E, SE] }',
  '2,0: { type: out, in: [W], stream: Y }',
  '0,1: { type: equal, in: [NW], out: [E] }',
  '1,1: { type: minus, in: [W, NW], out: [SE] }',
  '1,2: { type: multiply, in: [NW, E], out: [SE], needsAll: true }',
  '2,2: { type: constant, out: [W], value: -1 }',
  '1,3: { type: out, in: [NW], stream: X }',
)}`;

async function opened(text) {
  const puzzle = await puzzleOf(`format: 2\n${text}`, PARTS);
  const crossing = crossingOf('crossing.hexpuzzle', (await puzzleOf(CROSSING)).board);
  const netlist = readNetlist(puzzle.board.tiles, { lanesOf: (tile) => (tile.type === 'custom' ? crossing?.lanes : undefined) });
  return { puzzle, netlist, crossing, site: { isOpen: cellsOf(puzzle.shape), limits: puzzle.limits, crossing } };
}

const moved = ({ operators, connections }, from, to) => ({
  operators: operators.map((operator) =>
    cellName(operator.tile) === from ? { ...operator, tile: { ...operator.tile, ...to } } : operator,
  ),
  connections,
});

describe('a netlist', () => {
  test('sees through wires, forks and crossings, and is written back as the same tiles', async () => {
    expect((await runAll(`format: 2\n${CROSSED}`, PARTS)).status).toBe('pass');
    const { puzzle, netlist, site, crossing } = await opened(CROSSED);
    expect(netlist.connections.map(({ delay }) => delay).sort()).toEqual([0, 0, 0, 4, 4, 4]);
    const tiles = writeTiles(reroute(netlist, site).netlist, crossing, puzzle.board.grid);
    expect(tiles.filter((tile) => puzzle.board.tiles.includes(tile))).toHaveLength(12);
  });

  test('keeps a ring of wire, a loose end and a labelled wire as operators', async () => {
    const { netlist } = await opened(
      tilesText(
        '0,0: { type: equal, in: [SE], out: [E] }',
        '1,0: { type: equal, in: [W], out: [SW] }',
        '0,1: { type: equal, in: [NE], out: [NW] }',
        '3,0: { type: constant, out: [E] }',
        '4,0: { type: equal, in: [W], out: [E], label: tap }',
        '5,0: { type: equal, in: [W], out: [E] }',
      ),
    );
    expect(netlist.operators).toHaveLength(6);
  });

  test('has no lanes through a part that computes', async () => {
    expect(lanesOf((await puzzleOf(CROSSING.replace('type: in,', 'type: in, speed: 2,'))).board)).toBeUndefined();
  });
});

describe('rerouting', () => {
  test('keeps the outputs wherever a tile can go, and names the connections where it cannot', async () => {
    const { puzzle, netlist, site, crossing } = await opened(CROSSED);
    const taken = netlist.operators.map(({ tile }) => cellName(tile));
    let exact = 0;
    for (const cell of [...spiral({ q: 0, r: 0 }, 2)].filter((cell) => !taken.includes(cellName(cell)))) {
      const result = reroute(moved(netlist, '0,-2', cell), site);
      if (result.mistimed.length + result.unlaid.length > 0) continue;
      exact++;
      expect(await outputsOf(puzzle, writeTiles(result.netlist, crossing))).toEqual(await outputsOf(puzzle, puzzle.board.tiles));
    }
    expect(exact).toBeGreaterThan(10);

    const far = reroute(moved(netlist, '2,0', { q: 9, r: 0 }), site);
    expect(far.mistimed.map((index) => far.netlist.connections[index].delay)).toEqual([11]);
    const walledIn = { ...site, isOpen: ({ q }) => q !== 5 };
    expect(reroute(moved(netlist, '2,0', { q: 9, r: 0 }), walledIn).unlaid).toEqual(far.mistimed);
  });

  test('crosses where there is no way round', async () => {
    const { netlist, site, crossing } = await opened(CROSSED);
    const cells = [...netlist.operators.map(({ tile }) => tile), ...netlist.connections.flatMap(({ path }) => path)].map(
      cellName,
    );
    const narrow = { ...site, isOpen: (cell) => cells.includes(cellName(cell)) };
    const bare = { ...netlist, connections: netlist.connections.map((connection) => ({ ...connection, path: undefined })) };
    const result = reroute(bare, narrow);
    expect([...result.mistimed, ...result.unlaid]).toEqual([]);
    expect(writeTiles(result.netlist, crossing).filter(({ type }) => type === 'custom')).toHaveLength(1);
    expect(reroute(bare, { ...narrow, crossing: undefined }).unlaid).not.toEqual([]);
  });
});
