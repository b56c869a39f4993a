import { grouped, listed, printable } from '../../base';
import { gradebook, leagueOf, standingsOf, withCopiesMarked, type Standings, type VerifiedFile } from '../../features';
import { MEASURE_TITLES, scoreText } from '../../model';
import { boardAges } from '../node/board-ages';
import { judgingOptions, type JudgingFlags } from './judging';
import { colours, EXIT, printAll, printJson, printLine, UsageError, writeOutput } from './output';
import { pathOf, Repository } from './repository';
import { writeScoreboard, type PageFlags } from './scoreboard-page';
import { table } from './table';
import { resultOf, SCORE_ALIGNMENTS, scoreCells, warnOf } from './verdicts';
import { verifyAll } from './verify-pool';

interface ScoresOptions extends JudgingFlags, PageFlags {
  json?: boolean;
  csv?: boolean;
  markdown?: boolean;
  gradebook?: string;
}

export async function scores(paths: readonly string[], flags: ScoresOptions): Promise<number> {
  const { json, csv, markdown, output, pictures, links } = flags;
  const options = await judgingOptions(flags);
  const repository = await Repository.under(paths);
  const verified = await verifyAll(repository.ids, { ...options, findsCopies: true });
  const entries = await withCopiesMarked(await repository.worthReporting(verified, options.trusted), boardAges);
  const all = standingsOf(entries);
  const faulty = entries.filter(({ status, solves }) => status !== 'pass' && !solves);
  const strays = repository.straysAmong(verified);
  warnOf([...faulty, ...strays]);
  // A group that has set its puzzles has a scoreboard before it has a solution.
  if (all.length === 0 && !options.trusted) throw new UsageError(`There is no solution file to rank in ${listed(paths)}.`);

  const leftOut = [...faulty.filter(({ status }) => status !== 'unsolved'), ...strays];
  if (flags.gradebook) await writeOutput(flags.gradebook, gradebook(all, pathOf));
  if (csv && output) await writeOutput(output, gradebook(all, pathOf));
  else if (csv) await printAll([gradebook(all, pathOf)]);
  else if (markdown || output || pictures || links)
    await writeScoreboard({ all, leftOut, hasHiddenTests: options.hiddenSeed !== undefined }, flags);
  else if (json) printJson({ puzzles: all.map(asJson), players: playersOf(all), leftOut: leftOut.map(resultOf) });
  else printLine([...all.map(asText), playersAsText(all)].join('\n\n'));
  return EXIT.ok;
}

const playersOf = (all: readonly Standings[]): object[] =>
  leagueOf(all).map(({ rank, name, solved, points }) => ({ rank, name, solved, points }));

const asJson = ({ puzzle: { id, title, par }, best, ranked, unranked }: Standings): object => ({
  puzzle: pathOf(id),
  title,
  par,
  best,
  front: ranked.filter(({ onFront }) => onFront).map((entry) => pathOf(entry.id)),
  solutions: [...ranked, ...unranked].map((entry) => ({
    ...resultOf(entry),
    author: entry.author,
    sameAs: entry.sameAs && pathOf(entry.sameAs),
  })),
});

function asText({ puzzle, best, ranked, unranked }: Standings): string {
  const row = (entry: VerifiedFile, remark: string): string[] => [printable(pathOf(entry.id)), ...scoreCells(entry), remark];
  const rows = [
    ...ranked.map((entry) =>
      row(entry, entry.sameAs ? `same as ${printable(pathOf(entry.sameAs))}` : entry.onFront ? 'front' : ''),
    ),
    ...unranked.map((entry) => row(entry, colours.red(entry.status))),
  ];
  const title = puzzle.title && colours.bold(printable(puzzle.title));
  const par = scoreText(puzzle.par);
  const heading = [title, printable(pathOf(puzzle.id)), best && `best ${scoreText(best)}`, par && `par ${par}`];
  const lines = table(['Solution', ...MEASURE_TITLES, ''], rows, ['left', ...SCORE_ALIGNMENTS, 'left']);
  return `${heading.filter(Boolean).join(' · ')}\n${lines}`;
}

function playersAsText(all: readonly Standings[]): string {
  const rows = leagueOf(all).map(({ rank, name, solved, points }) => [
    String(rank),
    printable(name),
    grouped(solved),
    grouped(points),
  ]);
  return table(['Rank', 'Player', 'Solved', 'Points'], rows, ['right', 'left', 'right', 'right']);
}
