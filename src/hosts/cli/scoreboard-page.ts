import { createHash } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { inSlices } from '../../base';
import { asAddress, markdownScoreboard, picture, pictured, type Scoreboard, type Standings } from '../../features';
import { Library } from '../../text';
import { isStream } from '../node/write-file';
import { FILES_BY_URI } from './files';
import { folderOf, printAll, writeOutput } from './output';
import { pathOf } from './repository';

export interface PageFlags {
  output?: string;
  pictures?: boolean;
  /** The address of the working folder, which ends in a slash. */
  links?: string;
}

/** In a picture of more tiles than this, at the size of a thumbnail, nothing could be made out. */
const MOST_TILES_PICTURED = 500;
const PICTURE_NAME = /^board-[\da-f]{12}\.svg$/;

const pictureName = (svg: string): string => `board-${createHash('sha256').update(svg).digest('hex').slice(0, 12)}.svg`;

/** SVG by the id of the solution. */
async function picturesOf(all: readonly Standings[]): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  for (const standings of all) {
    const library = new Library({ ...FILES_BY_URI, findPuzzle: () => standings.puzzle.id });
    for (const { id } of pictured(standings)) {
      const content = await FILES_BY_URI.read(id);
      const puzzle = 'text' in content && (await library.load(id, content.text)).puzzle;
      if (!puzzle || puzzle.board.tiles.length > MOST_TILES_PICTURED) continue;
      const drawn = await inSlices(picture(puzzle, { palette: 'light', test: 0, seed: 0 }));
      if (drawn && 'svg' in drawn) pictures.set(id, drawn.svg);
    }
  }
  return pictures;
}

/** Also removes the pictures that an earlier page had, so that no board stays on show. */
async function keepPictures(folder: string, pictures: Iterable<string>): Promise<void> {
  const byName = new Map([...pictures].map((svg) => [pictureName(svg), svg]));
  for (const [name, svg] of byName) await writeOutput(path.join(folder, name), svg);
  for (const name of await readdir(folder).catch(() => []))
    if (PICTURE_NAME.test(name) && !byName.has(name)) await rm(path.join(folder, name));
}

/** A page in a file has its pictures in a folder beside it. One that is printed or piped carries them within. */
export async function writeScoreboard(scoreboard: Scoreboard, { output, pictures: isPictured, links }: PageFlags): Promise<void> {
  const folder = output && !isStream(output) ? `${output.replace(/\.md$/i, '')}-boards` : undefined;
  const pictures = await picturesOf(isPictured ? scoreboard.all : []);
  const page = markdownScoreboard(scoreboard, {
    pathOf: (id) => pathOf(id),
    addressOf: (id) => (links ? links + asAddress(pathOf(id)) : asAddress(pathOf(id, folderOf(output)))),
    pictureOf: (id) => {
      const svg = pictures.get(id);
      if (!svg) return undefined;
      if (folder) return asAddress(`${path.basename(folder)}/${pictureName(svg)}`);
      return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
    },
  });
  if (!output) return printAll([page]);
  await writeOutput(output, page);
  if (folder) await keepPictures(folder, pictures.values());
}
