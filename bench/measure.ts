import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from '../scripts/run.mjs';

export const CLI = path.join(ROOT, 'dist', 'cli.js');
/** This build of the command, and then others to time in turn with it. */
export const BUILDS = [CLI, ...(process.env.BENCH_BESIDE?.split(',') ?? [])];
/** Another seed gives other boards. */
export const SEED = process.env.BENCH_SEED ?? '1';
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
/** Verilator takes minutes to build a large board, so builds are kept from run to run. */
export const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'hexpuzzle', 'bench');

export function scratch() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'hexpuzzle-bench-')));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return (name, text) => {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (text !== undefined) fs.writeFileSync(file, text);
    return file;
  };
}

const boards = new Map();

export function boardOf(kind, tiles, cycles) {
  const recipe = [path.join(ROOT, 'bench', 'boards.mjs'), kind, String(tiles), SEED, '1'];
  if (!boards.has(recipe.join()))
    boards.set(recipe.join(), String(execFileSync(process.execPath, recipe, { maxBuffer: Infinity })));
  return boards.get(recipe.join()).replace('cycles: 1 }', `cycles: ${cycles} }`);
}

/** A benchmark board with a small task beside it, and 100 generated tests that it passes. */
export const puzzleOf = (tiles) =>
  boardOf('pipeline', tiles, 10_000).replace(
    'tiles:\n',
    `tests: [{ name: listed, inputs: { A: [1, 2] }, outputs: { P: [1, 2], X: [], Y: [], Z: [], W: [] } }]
generate: { inputs: { A: { min: 0, max: 99 } }, outputs: { P: "A[i]" } }
tiles:
  0,-2: { type: in, out: [E], stream: A }
  1,-2: { type: out, in: [W], stream: P }
`,
  );

/** Tiles that never rest, beside a wire that passes 100 tests of 1,000 cycles. */
export const editedBoard = (kind, edit) =>
  boardOf(kind, 97, 10_000).replace(
    'tiles:\n',
    `tests: [{ inputs: { A: [1] }, outputs: { P: [1], X: [], Y: [] } }]
generate: { count: 100, length: 999, inputs: { A: { min: 0, max: 99 } }, outputs: { P: "A[i]" } }
tiles:\n  -9,-2: { type: constant, value: ${edit} }\n  0,-2: { type: in, out: [E], stream: A }\n  1,-2: { type: out, in: [W], stream: P }\n`,
  );

export const sample = (...names) => path.join(ROOT, 'samples', ...names);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Wall-clock milliseconds of one run of a program. */
export function timed(program, parameters, options = {}) {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, parameters.map(String), {
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (error || status !== 0)
    throw new Error(`${program} ${parameters.join(' ')}: ${error?.message ?? stderr + (stdout ?? '').slice(0, 500)}`);
  return { milliseconds: performance.now() - start, stdout, stderr };
}

/** The median of some runs of the command, with its processor time and the most memory that it held. */
export function command(parameters, runs = 3, before = () => undefined) {
  const probe = ['--require', path.join(ROOT, 'bench', 'peak-memory.cjs'), CLI];
  const results = Array.from({ length: runs }, () => (before(), timed(process.execPath, [...probe, ...parameters])));
  return {
    milliseconds: median(results.map(({ milliseconds }) => milliseconds)),
    processor: median(results.map(({ stderr }) => Number(/processor (\d+)/.exec(stderr)[1]) / 1000)),
    megabytes: Math.max(...results.map(({ stderr }) => Number(/peak (\d+)/.exec(stderr)[1]) / 1024)),
  };
}

export async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function printTable(title, head, rows) {
  const shown = (cell) =>
    typeof cell === 'number' ? cell.toLocaleString('en', { maximumFractionDigits: cell < 10 ? 2 - Number(cell >= 3) : 0 }) : cell;
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(shown).join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}\n`);
}

/** Each column is a record of figures by the name of their row. */
export function printColumns(title, head, columns, shown = (figure) => figure) {
  const rows = Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => shown(column[name]))]);
  printTable(title, head, rows);
}
