import { counted, listed } from '../../base';
import type { Arrival, TileTiming } from './timing';

const LONGEST = 11;

/** `A[i-1]` and `B[i-1]` become `A,B[i-1]`. What does not fit on a tile ends in an ellipsis. */
export function shortSamples(samples: readonly string[]): string {
  const parts = samples.map(
    (sample) => [sample.slice(0, sample.lastIndexOf('[')), sample.slice(sample.lastIndexOf('['))] as const,
  );
  const [name, index] = parts[0] ?? ['', ''];
  const together = parts.every(([, other]) => other === index) ? parts.map(([stream]) => stream).join(',') + index : '';
  if (together && together.length <= LONGEST) return together;
  return `${name.slice(0, Math.max(1, LONGEST - index.length - 1))}${index}${parts.length > 1 ? '…' : ''}`;
}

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
