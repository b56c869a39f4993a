import { counted, listed } from '../../base';
import type { Arrival, TileTiming } from './timing';

/** The mark under a tile, if it has one. */
export function arrivalMark(first: Arrival): string | undefined {
  if (typeof first === 'string') return undefined;
  return typeof first === 'number' ? `@${first}` : `@≥${first.notBefore}`;
}

/** `delay` is added, for a value's way along a link. */
function cycleText(arrival: Exclude<Arrival, string>, delay = 0): string {
  return typeof arrival === 'number' ? `cycle ${arrival + delay}` : `cycle ${arrival.notBefore + delay} at the earliest`;
}

export function arrivalText({ first, samples, lacksOperands }: TileTiming): string {
  if (first === 'never') return lacksOperands ? 'It never gets all the operands that it needs.' : 'No value ever reaches it.';
  if (first === 'not in this test') return 'It has no value in this test.';
  return `First value in ${cycleText(first)}${samples ? `; carries ${listed(samples)}` : ''}.`;
}

/** For a link, given the first value of the tile that sends on it. */
export function linkArrivalText(sent: Arrival): string {
  if (sent === 'never') return 'No value ever arrives.';
  if (sent === 'not in this test') return 'No value arrives in this test.';
  return `The first value arrives in ${cycleText(sent, 1)}.`;
}

export function operandText(arrival: Arrival, samples: TileTiming['samples']): string {
  if (arrival === 'never') return 'brings nothing';
  if (arrival === 'not in this test') return 'brings nothing in this test';
  return `brings its first value in ${cycleText(arrival)}${samples ? `; carries ${listed(samples)}` : ''}`;
}

export function timingWarnings({ skew, leaksUntil, first }: TileTiming): string[] {
  const warnings: string[] = [];
  if (skew) warnings.push(`Its operands arrive ${counted(skew, 'cycle')} out of step.`);
  if (leaksUntil && typeof first === 'number')
    warnings.push(`A constant leaks to this output in cycle ${first}, before input can arrive in cycle ${leaksUntil}.`);
  return warnings;
}
