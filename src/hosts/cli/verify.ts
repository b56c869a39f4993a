import { counted, escapedXml, grouped, listed, printable } from '../../base';
import type { VerifiedFile } from '../../features';
import { MEASURE_TITLES } from '../../model';
import { judgingOptions, type JudgingFlags } from './judging';
import { colours, EXIT, printJson, tellAfterWriting, UsageError, writeOutput } from './output';
import { pathOf, Repository } from './repository';
import { table } from './table';
import { resultOf, SCORE_ALIGNMENTS, scoreCells, warnOf } from './verdicts';
import { verifyAll, type TimedFile } from './verify-pool';

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

interface VerifyOptions extends JudgingFlags {
  shard?: Shard;
  json?: boolean;
  junit?: string;
}

const PAINT = { pass: colours.green, fail: colours.red, invalid: colours.red, done: colours.dim, unsolved: colours.dim };
const SUMMARY = { pass: 'passed', fail: 'failed', invalid: 'invalid', done: 'without a score', unsolved: 'unsolved' };

export async function verify(paths: readonly string[], flags: VerifyOptions): Promise<number> {
  const { shard, json, junit } = flags;
  const options = await judgingOptions(flags);
  const repository = await Repository.under(paths);
  const { ids } = repository;
  const own = shard ? ids.filter((_, index) => index % shard.count === shard.index - 1) : ids;
  const entries = await verifyAll(own, options);
  const results = await repository.worthReporting(entries, options.trusted);
  for (const { id } of repository.straysAmong(entries))
    console.error(printable(`${pathOf(id)}: left out, since it names no puzzle.`));
  // There may be more shards than solutions.
  if (results.every(({ status }) => status === 'unsolved') && !(shard && (await repository.puzzlesSolved()).size > 0)) {
    warnOf(results);
    const others = ids.length > 0 ? `: only ${counted(ids.length, 'puzzle or part file')}` : '';
    throw new UsageError(`There is no solution to verify in ${listed(paths)}${others}.`);
  }

  if (junit) await writeOutput(junit, junitReport(results));
  const count = (wanted: string): number => results.filter(({ status }) => status === wanted).length;
  if (json) printJson({ results: results.map(resultOf) });
  else {
    const rows = results.map((entry) => [
      printable(pathOf(entry.id)),
      printable(entry.solves ? pathOf(entry.solves.id) : entry.score ? '(its own tests)' : ''),
      PAINT[entry.status](entry.status),
      ...scoreCells(entry),
      entry.score ? '' : printable(entry.message),
    ]);
    const lines = table(['Solution', 'Puzzle', 'Result', ...MEASURE_TITLES, ''], rows, [
      'left',
      'left',
      'left',
      ...SCORE_ALIGNMENTS,
      'left',
    ]);
    const counts = Object.entries(SUMMARY).flatMap(([status, word]) =>
      count(status) > 0 ? `${grouped(count(status))} ${word}` : [],
    );
    tellAfterWriting(junit, `${lines}\n\n${listed(counts) || 'This shard holds no solution'}.`);
  }
  return count('invalid') > 0 ? EXIT.invalid : count('fail') > 0 ? EXIT.failed : EXIT.ok;
}

function junitReport(results: readonly TimedFile[]): string {
  const ELEMENTS: Partial<Record<VerifiedFile['status'], string>> = {
    fail: 'failure',
    invalid: 'error',
    done: 'skipped',
    unsolved: 'skipped',
  };
  const cases = results.map(({ id, status, message, solves, seconds }) => {
    const file = escapedXml(pathOf(id));
    const element = ELEMENTS[status];
    const text = escapedXml(message);
    const body = element ? `<${element} message="${text}"/>` : `<system-out>${text}</system-out>`;
    return `    <testcase name="${file}" classname="${escapedXml(pathOf(solves?.id ?? id))}" file="${file}" time="${seconds.toFixed(3)}">${body}</testcase>\n`;
  });
  const count = (wanted: string): number => results.filter(({ status }) => status === wanted).length;
  const time = results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const totals = `name="hexpuzzle" tests="${results.length}" failures="${count('fail')}" errors="${count('invalid')}" time="${time}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite ${totals} skipped="${count('done') + count('unsolved')}">
${cases.join('')}  </testsuite>
</testsuites>\n`;
}
