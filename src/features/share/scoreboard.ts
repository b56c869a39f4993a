import { escapedXml, grouped } from '../../base';
import { MEASURE_TITLES, MEASURES, scoreText, stemOf, type Measure, type Score } from '../../model';
import type { Standings, VerifiedFile } from './scores';

export interface Links {
  /** The path from the page to a file. */
  pathOf(id: string): string;
  /** The address of a solution's picture, if it has one. */
  pictureOf(id: string): string | undefined;
}

const TABLE_HEAD = [
  ['Solution', 'Author', ...MEASURE_TITLES, 'Front'].join(' | '),
  ['---', '---', ...MEASURES.map(() => '--:'), ':-:'].join(' | '),
];

/** As character references, since a backslash does not keep a pipe out of a table in every dialect. */
const asText = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|&!#~$@:()]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const asAddress = (path: string): string =>
  path
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`))
    .join('/');

/** Of solutions with the same score, only the first gets a picture. */
export const pictured = ({ ranked }: Standings): VerifiedFile[] =>
  ranked.filter(({ onFront, message }, index) => onFront && message !== ranked[index - 1]?.message);

export function markdownScoreboard(all: readonly Standings[], links: Links): string {
  const link = (id: string, text = stemOf(links.pathOf(id))): string => `[${asText(text)}](${asAddress(links.pathOf(id))})`;
  const sections = all.map((standings) => {
    const { puzzle, best, ranked, unranked } = standings;
    const cell = (score: Score, measure: Measure): string =>
      score[measure] === best?.[measure] ? `**${grouped(score[measure])}**` : grouped(score[measure]);
    const rows = ranked.map(({ id, author = '', score, onFront }) =>
      [link(id), asText(author), ...MEASURES.map((measure) => cell(score, measure)), onFront ? '★' : ''].join(' | '),
    );
    const table = [...TABLE_HEAD, ...rows];
    const pictures = pictured(standings).flatMap(({ id, message }) => {
      const address = links.pictureOf(id);
      const caption = escapedXml(`${stemOf(links.pathOf(id))}: ${message}`);
      return address ? `<img src="${escapedXml(address)}" width="320" alt="${caption}" title="${caption}">` : [];
    });
    return [
      `## ${link(puzzle.id, puzzle.title || undefined)}`,
      [best && `Best: ${scoreText(best)}.`, scoreText(puzzle.par) && `Par: ${scoreText(puzzle.par)}.`].filter(Boolean).join(' '),
      rows.length > 0 && table.map((row) => `| ${row} |`).join('\n'),
      pictures.length > 0 && `<p>\n${pictures.join('\n')}\n</p>`,
      unranked.length > 0 && `Not passing: ${unranked.map(({ id }) => link(id)).join(', ')}.`,
    ];
  });
  const legend =
    'Lower is better, and the best of each score is bold. A star marks the Pareto front: no other solution is as good in every score and better in one.';
  return `${['# Scores', legend, ...sections.flat()].filter(Boolean).join('\n\n')}\n`;
}
