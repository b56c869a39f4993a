import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import which from 'which';
import { puzzleOf } from '../test/support/load';
import { boardOf, BUILDS, CACHE, CLI, command, median, printTable, ROUNDS, scratch, SEED, timed } from './measure';
import { VERILATOR_OPTIONS, verilogOf } from './verilog';

const write = scratch();
const SIZES = (process.env.BENCH_TILES ?? '50,1000,10000').split(',').map(Number);
const KINDS = (process.env.BENCH_KINDS ?? 'pipeline,loops,mesh,waiting,asking').split(',');
/** Enough for the code to have been compiled and optimised by the end of the shorter run. */
const tileCyclesFor = (tiles) => (tiles > 5000 ? 8e9 : 4e9);

const timedRun = (build, kind, tiles, cycles) =>
  timed(process.execPath, [build, 'run', '--json', write('board.hexpuzzle', boardOf(kind, tiles, cycles))]);

async function simulatorFor(text) {
  const { board, tests } = await puzzleOf(text);
  const sources = verilogOf(board, tests.at(0).inputs.get('A'));
  const folder = path.join(
    CACHE,
    createHash('sha256')
      .update(JSON.stringify([sources, VERILATOR_OPTIONS]))
      .digest('hex')
      .slice(0, 16),
  );
  const simulator = path.join(folder, 'obj', 'sim');
  if (fs.existsSync(simulator)) return simulator;
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, source] of Object.entries(sources)) fs.writeFileSync(path.join(folder, name), source);
  timed('verilator', VERILATOR_OPTIONS, { cwd: folder });
  return simulator;
}

test('the engine against Verilator', async () => {
  test.skip(!which.sync('verilator', { nothrow: true }), 'Verilator is not on the PATH.');
  const rows = [];
  for (const tiles of SIZES) {
    for (const kind of KINDS) {
      const simulator = await simulatorFor(boardOf(kind, tiles, 1));
      const cycles = Math.round(tileCyclesFor(tiles) / tiles);
      const ours = (count) => timedRun(CLI, kind, tiles, count);
      const rounds = Array.from({ length: ROUNDS }, () => {
        const [short, peer, long] = [ours(cycles), timed(simulator, [cycles]), ours(2 * cycles)];
        const theirs = peer.stdout
          .trim()
          .split('\n')
          .map((line) => line.split(' '));
        const streams = Object.fromEntries(
          theirs.map(([name, count, last]) => [name, { count: Number(count), last: Number(last) }]),
        );
        expect(JSON.parse(short.stdout).tests[0].streams).toEqual(streams);
        return {
          steady: long.milliseconds - short.milliseconds,
          peer: peer.milliseconds,
        };
      });
      const middle = (of) => median(rounds.map(of));
      const rate = (milliseconds) => (tiles * cycles) / milliseconds / 1000;
      rows.push([
        tiles,
        kind,
        rate(middle(({ steady }) => steady)),
        rate(middle(({ peer }) => peer)),
        middle(({ steady, peer }) => peer / steady),
      ]);
    }
  }
  printTable(`Millions of tile-cycles a second, seed ${SEED}`, ['Tiles', 'Board', 'Hexpuzzle', 'Verilator', 'Ratio'], rows);
});

test('the start-up of a long run', () => {
  const rows = SIZES.flatMap((tiles) =>
    // Every build can read these.
    ['pipeline', 'loops', 'mesh']
      .filter((kind) => KINDS.includes(kind))
      .map((kind) => {
        const cycles = Math.round(tileCyclesFor(tiles) / tiles);
        const startUp = (build) =>
          2 * timedRun(build, kind, tiles, cycles).milliseconds - timedRun(build, kind, tiles, 2 * cycles).milliseconds;
        const rounds = Array.from({ length: ROUNDS }, () => BUILDS.map(startUp));
        return [tiles, kind, ...BUILDS.map((_, build) => median(rounds.map((round) => round[build])))];
      }),
  );
  printTable('Milliseconds that a run takes beyond its steady rate', ['Tiles', 'Board', 'This build', ...BUILDS.slice(1)], rows);
});

test('memory in a long run', () => {
  const rows = [1e6, 1e7, 1e8].map((cycles) => [
    cycles,
    command(['run', write('long.hexpuzzle', boardOf('mesh', 50, cycles))], 1).megabytes,
  ]);
  printTable('A run of 50 tiles', ['Cycles', 'Peak MB'], rows);
});
