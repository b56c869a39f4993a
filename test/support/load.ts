import path from 'node:path';
import { atOnce } from '../../src/base/job';
import { verifyingSeed } from '../../src/features/share/seed';
import { SuiteCheck } from '../../src/run/engine/suite-check';
import { SuiteRun } from '../../src/run/engine/suite-run';
import { Machine } from '../../src/run/engine/machine';
import { trace } from '../../src/run/engine/trace';
import { NOT_FOUND } from '../../src/text/format/files';
import { Library } from '../../src/text/format/library';
import { isError } from '../../src/text/format/problem';
import { scripts } from './scripts';

export const filesOf = (texts) => ({
  resolve: (from, relative) => path.posix.join(path.posix.dirname(from), relative),
  read: async (id) => (Object.hasOwn(texts, id) ? { text: texts[id] } : NOT_FOUND),
  scripts,
  async list(folder) {
    const names = Object.keys(texts).map((id) => path.posix.relative(folder, id).split('/')[0]);
    return [...new Set(names)].map((name) => ({ name }));
  },
});

/** Loads a text as `main.hexpuzzle`, among other files by name. */
export const load = (text, others = {}) => new Library(filesOf(others)).load('main.hexpuzzle', text);

export async function puzzleOf(text, others = {}) {
  const { puzzle, problems } = await load(text, others);
  const error = problems.find(isError);
  if (error) throw new Error(`${error.code}: ${error.message}\n${text}`);
  return puzzle;
}

/** Each problem of a severity as its code and the text that it points at. */
export async function problemsIn(text, others = {}, severity = 'error') {
  const { problems } = await load(text, others);
  return problems
    .filter((problem) => problem.severity === severity)
    .map(({ code, start, end }) => [code, text.slice(start, end)]);
}

export async function runAll(text, others = {}, seed = 0) {
  const suite = new SuiteRun(await puzzleOf(text, others), seed);
  const results = [];
  while (!suite.finished) {
    const result = suite.advance(Infinity);
    results.push({ ...result, outputs: suite.outputs });
  }
  const tests = results.map((result) => ({
    ...result,
    outputs: Object.fromEntries(result.outputs.map(({ name, values }) => [name, values])),
  }));
  return { status: suite.status, score: suite.score, tests, results };
}

/** Each tile's values in the first test, by cell. */
export async function traceOf(text, cycles, others = {}, seed = 0) {
  const { board, tests } = await puzzleOf(text, others);
  const machine = new Machine(board, seed);
  const rows = [...trace(machine, machine.netlist.top, tests.at(0), cycles)];
  return Object.fromEntries(board.tiles.map(({ q, r }, index) => [`${q},${r}`, rows.map((row) => row[index])]));
}

export const tilesText = (...lines) => `tiles:\n${lines.map((line) => `  ${line}\n`).join('')}`;

/** The state in which a check of all tests ends. */
export function verdictOn(puzzle) {
  const check = new SuiteCheck(puzzle, verifyingSeed(puzzle.board));
  atOnce(check.finish());
  return check.state;
}
