import type { Ranked } from '../../src/features';
import type { Measure } from '../../src/model';
import type { Scores } from '../../src/protocol';
import type { PlotPoint } from '../shared/score-plot';

/** With more points than this, only those on the Pareto front and the player's own are named. */
const MOST_NAMED = 12;

/** One point for all solutions that have the same two scores. The player's own comes last. */
export function solutionPoints(
  { ranked, own }: Scores,
  [across, up]: readonly [Measure, Measure],
  nameOf: (entry: Ranked) => string,
  onOpen: (entry: Ranked) => void,
): PlotPoint[] {
  const spots = new Map<string, Ranked[]>();
  for (const entry of ranked) {
    const key = `${entry.score[across]} ${entry.score[up]}`;
    if (!spots.get(key)?.push(entry)) spots.set(key, [entry]);
  }
  const isOwn = ({ id }: Ranked): boolean => id === own;
  return [...spots.values()]
    .map((all) => ({ all, lead: all.find(isOwn) ?? all[0]! }))
    .sort((a, b) => Number(isOwn(a.lead)) - Number(isOwn(b.lead)))
    .map(({ all, lead }) => {
      const onFront = all.some((entry) => entry.onFront);
      const isNamed = spots.size <= MOST_NAMED || onFront || isOwn(lead);
      return {
        score: lead.score,
        look: `${onFront ? 'front' : ''} ${isOwn(lead) ? 'own' : ''}`,
        title: all
          .slice(0, MOST_NAMED)
          .map((entry) => `${nameOf(entry)}: ${entry.message}`)
          .join('\n'),
        label: isNamed ? nameOf(lead).slice(0, 24) + (all.length > 1 ? ` +${all.length - 1}` : '') : undefined,
        onClick: () => onOpen(lead),
      };
    });
}
