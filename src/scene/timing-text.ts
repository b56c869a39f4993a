import { counted, listed } from '../board/words';
import type { TileTiming } from '../timing/timing';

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

export function arrivalText({ first, samples }: TileTiming): string {
  if (first === undefined) return 'No value ever reaches it.';
  return `First value in cycle ${first}${samples ? `; carries ${listed(samples)}` : ''}.`;
}

export function timingWarnings({ skew, leaksUntil, first }: TileTiming): string[] {
  const warnings = [
    skew && `Its operands arrive ${counted(skew, 'cycle')} out of step.`,
    leaksUntil && `A constant leaks to this output in cycle ${first}, before input arrives in cycle ${leaksUntil}.`,
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}
