import type { JSX } from 'preact';
import { scoreText, type Score } from '../../../../src/model';
import { ScorePlot, type PlotPoint } from '../../../shared/score-plot';
import type { Win } from '../../model/features/result';

const HEIGHT = 140;

/** This design among the player's others and the best known. Their scores are shown, and nothing of their boards. */
export function DesignPlot({ win: { score, standing }, par }: { win: Win; par: Partial<Score> }): JSX.Element | null {
  const { front, designs } = standing;
  const hasPar = par.cycles !== undefined || par.tiles !== undefined;
  if (front.length + designs.length === 0 && !hasPar) return null;
  const kinds = [
    { name: 'Best known', look: 'front', scores: front },
    { name: 'Yours', look: 'earlier', scores: designs },
    { name: 'This', look: 'own', scores: [score] },
  ].filter(({ scores }) => scores.length > 0);
  const points = kinds.flatMap(({ name, look, scores }) =>
    scores.map((one): PlotPoint => ({ score: one, look, title: `${name}: ${scoreText(one)}` })),
  );
  return (
    <figure role="img" aria-label={`Cycles against tiles. ${points.map(({ title }) => title).join('. ')}.`}>
      <ScorePlot points={points} front={front} par={par} axes={['tiles', 'cycles']} height={HEIGHT} />
      <figcaption>
        {kinds.toReversed().map(({ name, look }) => (
          <span key={look} class={look}>
            {name}
          </span>
        ))}
        {hasPar && <span class="par">Par</span>}
      </figcaption>
    </figure>
  );
}
