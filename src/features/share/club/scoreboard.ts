import { escapedXml, grouped } from '../../../base';
import { MEASURE_TITLES, MEASURES, scoreText, stemOf, type Measure, type Score } from '../../../model';
import type { Standings, VerifiedFile } from '../scores';
import { LEAGUE_LEGEND, leagueOf, RANKING_RULE, withoutSolver, type Attempt } from './league';
import { asText, markdownPage, markdownTable, type Column } from './markdown';

export interface Links {
  /** The path of a file, as the page shows it. */
  pathOf(id: string): string;
  addressOf(id: string): string;
  /** The address of a solution's picture, if it has one. */
  pictureOf(id: string): string | undefined;
}

export interface Scoreboard {
  readonly all: readonly Standings[];
  /** Files that belong to no puzzle's table, as they cannot be read or name no puzzle that counts. */
  readonly leftOut: readonly VerifiedFile[];
  readonly hasHiddenTests: boolean;
}

const SCORE_COLUMNS = MEASURE_TITLES.map((title): Column => [title, 'right']);

/** Of solutions with the same score, only the first gets a picture. */
export const pictured = ({ ranked }: Standings): VerifiedFile[] =>
  ranked.filter(({ onFront, message }, index) => onFront && message !== ranked[index - 1]?.message);

const link = (links: Links, id: string, text = stemOf(links.pathOf(id))): string => `[${asText(text)}](${links.addressOf(id)})`;

const scoreCell = (score: Score, best: Score | null, measure: Measure): string =>
  score[measure] === best?.[measure] ? `**${grouped(score[measure])}**` : grouped(score[measure]);

const faultList = (entries: readonly VerifiedFile[], links: Links): string =>
  entries.map(({ id, message }) => `- ${link(links, id, links.pathOf(id))}: ${asText(message)}`).join('\n');

function attemptCell(attempt: Attempt | null, { best }: Standings): string {
  const score = attempt?.best;
  if (!score) return attempt ? '✗' : '';
  return MEASURES.map((measure) => scoreCell(score, best, measure)).join('/') + (attempt.sameAs ? '&nbsp;≡' : '');
}

function leagueSection(all: readonly Standings[], links: Links): string[] {
  const columns: Column[] = [
    ['Rank', 'right'],
    ['Player'],
    ['Solved', 'right'],
    ['Points', 'right'],
    ...all.map(({ puzzle }): Column => [link(links, puzzle.id, puzzle.title || undefined), 'centre']),
  ];
  const rows = leagueOf(all).map(({ rank, name, solved, points, attempts }) => [
    String(rank),
    asText(name),
    grouped(solved),
    grouped(points),
    ...all.map((standings, index) => attemptCell(attempts[index] ?? null, standings)),
  ]);
  return [
    '## Standings',
    RANKING_RULE,
    markdownTable(columns, rows),
    LEAGUE_LEGEND,
    'Below, a star marks the Pareto front: no other solution is as good in every score and better in one.',
  ];
}

function puzzleSection(standings: Standings, links: Links): (string | false)[] {
  const { puzzle, best, ranked, unranked } = standings;
  const rows = ranked.map(({ id, author = '', score, onFront, sameAs }) => [
    link(links, id),
    asText(author),
    ...MEASURES.map((measure) => scoreCell(score, best, measure)),
    sameAs ? `≡ ${link(links, sameAs)}` : onFront ? '★' : '',
  ]);
  const pictures = pictured(standings).flatMap(({ id, message }) => {
    const address = links.pictureOf(id);
    const caption = escapedXml(`${stemOf(links.pathOf(id))}: ${message}`);
    return address ? `<img src="${escapedXml(address)}" width="320" alt="${caption}" title="${caption}">` : [];
  });
  const facts = [
    `Judged by ${asText(links.pathOf(puzzle.id))}.`,
    best && `Best: ${scoreText(best)}.`,
    scoreText(puzzle.par) && `Par: ${scoreText(puzzle.par)}.`,
  ];
  const failing = unranked.filter(({ isEmpty }) => !isEmpty);
  const empty = unranked.filter(({ isEmpty }) => isEmpty);
  return [
    `## ${link(links, puzzle.id, puzzle.title || undefined)}`,
    facts.filter(Boolean).join(' '),
    rows.length > 0 && markdownTable([['Solution'], ['Author'], ...SCORE_COLUMNS, ['Front', 'centre']], rows),
    pictures.length > 0 && `<p>\n${pictures.join('\n')}\n</p>`,
    failing.length > 0 && `Not passing:\n\n${faultList(failing, links)}`,
    empty.length > 0 && `Not begun: ${empty.map(({ id }) => link(links, id)).join(', ')}.`,
  ];
}

export function markdownScoreboard({ all, leftOut, hasHiddenTests }: Scoreboard, links: Links): string {
  return markdownPage([
    '# Scores',
    hasHiddenTests && 'Where a puzzle generates tests, its solutions had to pass hidden ones too.',
    ...(all.length > 0 ? leagueSection(all.map(withoutSolver), links) : ['There is no solution yet.']),
    ...all.flatMap((standings) => puzzleSection(standings, links)),
    leftOut.length > 0 && `## Not counted\n\n${faultList(leftOut, links)}`,
  ]);
}
