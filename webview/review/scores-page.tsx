import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../src/base';
import type { VerifiedFile } from '../../src/features';
import { MEASURE_TITLES, MEASURES, scoreText, stemOf } from '../../src/model';
import type { Scores } from '../../src/protocol';
import { send } from '../shared/host';
import { ScorePlot } from '../shared/score-plot';
import { Dropdown } from '../shared/toolkit';
import { solutionPoints } from './solution-points';

const PLOT_HEIGHT = 300;
const SIZES = MEASURES.filter((measure) => measure !== 'cycles');
/** Each pair of measures, as across and up. Those with cycles come first. */
const AXES = [
  ...SIZES.map((across) => [across, 'cycles'] as const),
  ...SIZES.flatMap((across, index) => SIZES.slice(index + 1).map((up) => [across, up] as const)),
];
const AXIS_OPTIONS = AXES.map((axes) => [axes, `${axes[1]} against ${axes[0]}`] as const);

const nameOf = ({ id }: VerifiedFile): string => stemOf(decodeURIComponent(id));
const open = ({ id }: VerifiedFile): void => send({ kind: 'openSolution', id });

function Row({ entry, scores: { own, best } }: { entry: VerifiedFile & { onFront?: boolean }; scores: Scores }): JSX.Element {
  const { id, author, score, message, onFront } = entry;
  return (
    <tr aria-current={id === own}>
      <th scope="row">
        <button class="link" onClick={() => open(entry)}>
          {nameOf(entry)}
        </button>
        {author && <span class="aside"> {author}</span>}
      </th>
      {score ? (
        MEASURES.map((measure) => (
          <td key={measure} class={score[measure] === best?.[measure] ? 'best' : ''}>
            {grouped(score[measure])}
          </td>
        ))
      ) : (
        <td colSpan={MEASURES.length + 1} class="aside failure">
          {message}
        </td>
      )}
      {score && <td>{onFront && 'yes'}</td>}
    </tr>
  );
}

export function ScoresPage({ scores }: { scores: Scores }): JSX.Element {
  const { puzzle, best, ranked, unranked } = scores;
  const [axes, setAxes] = useState<(typeof AXES)[number]>(AXES[0]!);
  const par = scoreText(puzzle.par);
  return (
    <main class="scores">
      <header>
        <div>
          <h1>{puzzle.title || stemOf(decodeURIComponent(puzzle.id))}</h1>
          <p class="aside">{scores.path}</p>
          <p role="status">
            {best ? `Best: ${scoreText(best)}.` : 'No solution passes yet.'} {par && <span class="aside">Par: {par}.</span>}
          </p>
        </div>
        {best && <Dropdown label="Axes" value={axes} options={AXIS_OPTIONS} onChange={setAxes} />}
      </header>
      {best && (
        <ScorePlot points={solutionPoints(scores, axes, nameOf, open)} par={puzzle.par} axes={axes} height={PLOT_HEIGHT} />
      )}
      {best && (
        <p class="aside">
          Lower is better. A filled point is on the Pareto front: no other is as good in every score and better in one. The ring
          marks the solution that you have open{par && ', and dashed lines mark par'}.
        </p>
      )}
      {ranked.length + unranked.length > 0 && (
        <table aria-label="Solutions">
          <thead>
            <tr>
              {['Solution', ...MEASURE_TITLES, 'Front'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...ranked, ...unranked].map((entry) => (
              <Row key={entry.id} entry={entry} scores={scores} />
            ))}
          </tbody>
        </table>
      )}
    </main>
  );
}
