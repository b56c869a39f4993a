import { createHash } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { inSlices, listed, printable } from '../../base';
import { asAddress, markdownScoreboard, picture, pictured, standingsOf, type Standings } from '../../features';
import { MEASURE_TITLES, scoreText } from '../../model';
import { Library } from '../../text';
import { isStream } from '../node/write-file';
import { FILES_BY_URI } from './files';
import { colours, EXIT, folderOf, printAll, printJson, printLine, UsageError, writeOutput } from './output';
import { pathOf, Repository } from './repository';
import { table } from './table';
import { resultOf, SCORE_ALIGNMENTS, scoreCells, warnOf } from './verify';
import { verifyAll } from './verify-pool';

interface ScoresOptions {
  seed?: number;
  timeout: number;
  json?: boolean;
  markdown?: boolean;
  output?: string;
}

/** In a picture of more tiles than this, at the size of a thumbnail, nothing could be made out. */
const MOST_TILES_PICTURED = 500;
const PICTURE_NAME = /^board-[\da-f]{12}\.svg$/;

export async function scores(
  paths: readonly string[],
  { seed, timeout, json, markdown, output }: ScoresOptions,
): Promise<number> {
  const repository = await Repository.under(paths);
  const entries = await repository.worthReporting(await verifyAll(repository.ids, { seed, seconds: timeout }));
  const all = standingsOf(entries);
  warnOf(entries.filter(({ status, solves }) => status !== 'pass' && !solves));
  if (all.length === 0) throw new UsageError(`There is no solution file to rank in ${listed(paths)}.`);

  if (markdown || output) await writeMarkdown(all, output);
  else if (json) printJson({ puzzles: all.map(asJson) });
  else printLine(all.map(asText).join('\n\n'));
  return EXIT.ok;
}

const asJson = ({ puzzle: { id, title, par }, best, ranked, unranked }: Standings): object => ({
  puzzle: pathOf(id),
  title,
  par,
  best,
  front: ranked.filter(({ onFront }) => onFront).map((entry) => pathOf(entry.id)),
  solutions: [...ranked, ...unranked].map((entry) => ({ ...resultOf(entry), author: entry.author })),
});

function asText({ puzzle, best, ranked, unranked }: Standings): string {
  const rows = [
    ...ranked.map((entry) => [printable(pathOf(entry.id)), ...scoreCells(entry), entry.onFront ? 'front' : '']),
    ...unranked.map((entry) => [printable(pathOf(entry.id)), ...scoreCells(entry), colours.red(entry.status)]),
  ];
  const title = printable(puzzle.title || pathOf(puzzle.id));
  const par = scoreText(puzzle.par);
  const heading = [colours.bold(title), best && `best ${scoreText(best)}`, par && `par ${par}`].filter(Boolean).join(' · ');
  return `${heading}\n${table(['Solution', ...MEASURE_TITLES, ''], rows, ['left', ...SCORE_ALIGNMENTS, 'left'])}`;
}

/** A page in a file has its pictures in a folder beside it. One that is printed or piped carries them within. */
async function writeMarkdown(all: readonly Standings[], output: string | undefined): Promise<void> {
  const library = new Library(FILES_BY_URI);
  const folder = output && !isStream(output) ? `${output.replace(/\.md$/i, '')}-boards` : undefined;
  const addresses = new Map<string, string>();
  const pictures = new Map<string, string>();
  for (const { id } of all.flatMap(pictured)) {
    const content = await FILES_BY_URI.read(id);
    const puzzle = 'text' in content && (await library.load(id, content.text)).puzzle;
    if (!puzzle || puzzle.board.tiles.length > MOST_TILES_PICTURED) continue;
    const drawn = await inSlices(picture(puzzle, { palette: 'light', test: 0, seed: 0 }));
    if (!drawn || !('svg' in drawn)) continue;
    const name = `board-${createHash('sha256').update(drawn.svg).digest('hex').slice(0, 12)}.svg`;
    pictures.set(name, drawn.svg);
    const embedded = `data:image/svg+xml;base64,${Buffer.from(drawn.svg).toString('base64')}`;
    addresses.set(id, folder ? asAddress(`${path.basename(folder)}/${name}`) : embedded);
  }

  const page = markdownScoreboard(all, {
    pathOf: (id) => pathOf(id, folderOf(output)),
    pictureOf: (id) => addresses.get(id),
  });
  if (!output) return printAll([page]);
  await writeOutput(output, page);
  if (!folder) return;
  for (const [name, svg] of pictures) await writeOutput(path.join(folder, name), svg);
  for (const name of await readdir(folder).catch(() => []))
    if (PICTURE_NAME.test(name) && !pictures.has(name)) await rm(path.join(folder, name));
}
