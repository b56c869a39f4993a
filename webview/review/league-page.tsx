import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped } from '../../src/base';
import { LEAGUE_LEGEND, RANKING_RULE, type Attempt } from '../../src/features';
import { MEASURES, scoreText, stemOf, type Score } from '../../src/model';
import type { League } from '../../src/protocol';
import { send } from '../shared/host';
import { Button } from '../shared/toolkit';

/** A browser takes too long to lay out hundreds of players by a hundred puzzles. */
const PLAYERS_AT_FIRST = 50;

const pathIn = ({ folder }: League, id: string): string => decodeURIComponent(id.replace(`${folder}/`, ''));

function AttemptCell({ attempt, best, league }: { attempt: Attempt | null; best: Score | null; league: League }): JSX.Element {
  if (!attempt) return <td />;
  const { id, best: own, points, sameAs } = attempt;
  const result = own ? `${scoreText(own)}: ${points} points` : 'Does not pass';
  const label = sameAs ? `${result}. The same board as ${pathIn(league, sameAs)}` : result;
  return (
    <td>
      <button class={own ? 'link' : 'link failing'} title={label} onClick={() => send({ kind: 'openSolution', id })}>
        {own
          ? MEASURES.map((measure, index) => [
              index > 0 && '/',
              <span key={measure} class={own[measure] === best?.[measure] ? 'best' : ''}>
                {grouped(own[measure])}
              </span>,
            ])
          : '✗'}
        {sameAs && ' ≡'}
      </button>
    </td>
  );
}

function LeagueTable({ league }: { league: League }): JSX.Element {
  const { puzzles, players } = league;
  const [most, setMost] = useState(PLAYERS_AT_FIRST);
  const more = Math.min(most, players.length - most);
  return (
    <div class="scroller" role="region" aria-label="Players by puzzles" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Solved</th>
            <th scope="col">Points</th>
            {puzzles.map(({ puzzle }) => (
              <th key={puzzle.id} scope="col">
                {puzzle.title || stemOf(pathIn(league, puzzle.id))}
                <small>{pathIn(league, puzzle.id).replace(/\.hexpuzzle$/i, '')}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.slice(0, most).map(({ rank, name, solved, points, attempts }) => (
            <tr key={name}>
              <th scope="row">
                <span class="rank">{rank}</span> {name}
              </th>
              <td>{grouped(solved)}</td>
              <td>{grouped(points)}</td>
              {puzzles.map(({ puzzle, best }, index) => (
                <AttemptCell key={puzzle.id} attempt={attempts[index] ?? null} best={best} league={league} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && <Button onClick={() => setMost(2 * most)}>{`Show ${counted(more, 'more player')}`}</Button>}
    </div>
  );
}

export function LeaguePage({ league }: { league: League }): JSX.Element {
  const { players, leftOut } = league;
  return (
    <main class="league">
      <h1>Standings</h1>
      <p>{players.length > 0 ? RANKING_RULE : 'There is no solution file in this folder yet.'}</p>
      {players.length > 0 && <LeagueTable league={league} />}
      {players.length > 0 && <p class="aside">{LEAGUE_LEGEND} Hidden tests are not run here.</p>}
      {leftOut.length > 0 && (
        <details>
          <summary>Not counted: {grouped(leftOut.length)}</summary>
          <ul>
            {leftOut.map(({ id, message }) => (
              <li key={id}>
                {pathIn(league, id)}: {message}
              </li>
            ))}
          </ul>
        </details>
      )}
    </main>
  );
}
