import { counted, grouped, quoted } from '../../base';
import { scoreText, type Score } from '../../model';
import { endingText, type Ending } from '../engine/result-text';

/** How far a run has come. `checking` is the time between the chosen test's end and the verdict on all of them. */
export type Progress =
  | { readonly kind: 'running' }
  | { readonly kind: 'checking'; readonly ended: number; readonly count: number }
  | { readonly kind: 'passed'; readonly score: Score; readonly count: number }
  | { readonly kind: 'failed'; readonly test: number; readonly ending: Ending }
  | { readonly kind: 'done'; readonly ending: Ending };

export const isOver = ({ kind }: Progress): boolean => kind !== 'running' && kind !== 'checking';

export const PHASES = ['observe', 'execute', 'publish'] as const;
export type Phase = (typeof PHASES)[number];

/** Cycles a second. JSON has no Infinity, so flat out is a word. */
export const SPEEDS = [1, 2, 4, 8, 16, 64, 1000, 'flat out'] as const;
export type Speed = (typeof SPEEDS)[number];
export const DEFAULT_SPEED: Speed = 4;

export function progressText(progress: Progress, cycle: number): { readonly headline: string; readonly detail: string } {
  switch (progress.kind) {
    case 'running':
      return { headline: `Cycle ${cycle}`, detail: '' };
    case 'checking':
      return {
        headline: `Cycle ${cycle}`,
        detail: `· checking test ${grouped(progress.ended + 1)} of ${grouped(progress.count)}`,
      };
    case 'passed':
      return {
        headline: 'Passed',
        detail: `${progress.count > 1 ? 'all ' : ''}${counted(progress.count, 'test')}: ${scoreText(progress.score)}`,
      };
    case 'failed': {
      const { name, verdict, cycles } = progress.ending;
      const when = verdict === 'mismatch' ? ` at cycle ${cycles}` : '';
      return { headline: 'Failed', detail: `test ${quoted(name)}${when}: ${endingText(progress.ending)}` };
    }
    case 'done':
      return {
        headline: 'Done',
        detail: `at cycle ${progress.ending.cycles}: ${endingText(progress.ending) || 'nothing was expected, so there is no score'}`,
      };
  }
}
