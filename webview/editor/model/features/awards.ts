import { counted, grouped, listed } from '../../../../src/base';
import { MEASURE_INFO, MEASURES, type Measure, type Score } from '../../../../src/model';
import type { Win } from './result';

export type Medal = 'at par' | 'under par';

/** How one score of a win stands. */
export interface Award {
  readonly measure: Measure;
  readonly value: number;
  readonly medal: Medal | undefined;
  readonly isNewBest: boolean;
  /** Empty without a par. */
  readonly againstPar: string;
  /** Empty on a first win. */
  readonly againstBest: string;
}

function parText(value: number, par: number): string {
  if (value === par) return 'At par';
  return value < par ? `Beats par of ${grouped(par)}` : `Par is ${grouped(par)}`;
}

function bestText(value: number, best: number, isPlayers: boolean): string {
  if (!isPlayers || value > best) return `Your best is ${grouped(best)}`;
  return value === best ? 'Equals your best' : `New best, was ${grouped(best)}`;
}

/** Only the player's own work earns a medal, or counts as their best. */
export function awardsOf({ score, standing: { earlierBest, maker } }: Win, pars: Partial<Score>): Award[] {
  const isPlayers = maker === 'player';
  return MEASURES.map((measure) => {
    const value = score[measure];
    const par = pars[measure];
    const best = earlierBest?.[measure];
    const earnsMedal = isPlayers && par !== undefined && value <= par;
    return {
      measure,
      value,
      medal: earnsMedal ? (value < par ? 'under par' : 'at par') : undefined,
      isNewBest: isPlayers && best !== undefined && value < best,
      againstPar: par === undefined ? '' : parText(value, par),
      againstBest: best === undefined ? '' : bestText(value, best, isPlayers),
    };
  });
}

export function headlineOf({ standing: { maker } }: Win, awards: readonly Award[]): string {
  if (maker === 'solver') return 'Solved by the solver';
  if (maker === 'other') return 'This solution passes';
  if (awards.some(({ medal }) => medal === 'under par')) return 'Par beaten!';
  if (awards.every(({ medal }) => medal)) return 'Solved at par!';
  return awards.some(({ isNewBest }) => isNewBest) ? 'A new best!' : 'Solved!';
}

export function remarkOf({ tests, standing: { maker } }: Win, awards: readonly Award[]): string {
  const passed = tests === 1 ? 'The test passes.' : `All ${counted(tests, 'test')} pass.`;
  const withPar = awards.filter(({ againstPar }) => againstPar);
  if (withPar.length === 0) return `${passed} This puzzle has no par.`;
  if (maker !== 'player') return `${passed} Medals are for your own designs.`;
  return `${passed} ${withPar.filter(({ medal }) => medal).length} of ${counted(withPar.length, 'medal')}.`;
}

/** The whole card, for a screen reader. */
export function spokenResult(win: Win, awards: readonly Award[]): string {
  const scores = awards.map(({ measure, value, medal, againstPar, againstBest }) => {
    const facts = [againstPar, medal && 'a medal', againstBest].filter((fact) => !!fact).join(', ');
    return `${counted(value, MEASURE_INFO[measure].unit)}${facts && ` (${facts})`}`;
  });
  return `${headlineOf(win, awards)} ${remarkOf(win, awards)} ${listed(scores)}.`;
}
