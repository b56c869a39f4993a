import { counted, listed, remembered } from '../../base';
import { cellId, PORT_NAMES } from '../../model';
import { wiringOf } from '../../run';
import type { Loaded } from '../format/library';
import { MOST_OF_A_KIND, type Problem } from '../format/problem';
import { spanOf } from '../format/read/tiles';
import { touches } from '../format/yaml/tree';

interface Hint extends Omit<Problem, 'severity' | 'code'> {
  readonly severity: 'hint';
  readonly code: 'timing-skew';
}

export type Finding = Problem | Hint;

/** What the editor underlines and `check` prints: errors and warnings, then hints, which need the board's timing. */
export const findingsOf = remembered((loaded: Loaded): Finding[] => [...loaded.problems, ...skewHints(loaded)]);

function skewHints({ file, puzzle: { board } }: Loaded): Hint[] {
  const hints: Hint[] = [];
  let wiring: ReturnType<typeof wiringOf> | undefined;
  for (const source of file.checkable ? file.tiles : []) {
    if ((source.tile?.in.length ?? 0) < 2) continue;
    wiring ??= wiringOf(board);
    const { skew, operands = [] } = wiring.get(cellId(source)) ?? {};
    const { start, end } = spanOf(source, 'in');
    if (!skew || file.tree.brokenLines?.some((line) => touches(line, start))) continue;
    const arrivals = listed(operands.flatMap(({ port, due }) => (due < Infinity ? `${PORT_NAMES[port]} in cycle ${due}` : [])));
    const message = `The operands arrive out of step: at the earliest, ${arrivals}. If they belong together, delay the earlier by ${counted(skew, 'cycle')}.`;
    if (hints.push({ start, end, severity: 'hint', code: 'timing-skew', message }) >= MOST_OF_A_KIND) break;
  }
  return hints;
}
