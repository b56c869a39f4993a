import { counted, grouped } from '../../base';
import { valueText } from '../../model';
import type { TestResult } from './test-run';

export type Ending = Omit<TestResult, 'outputs'>;

/** Why a test failed or stopped. Positions count from 1 here, as the rows of the stream table do. */
export function endingText({ verdict, cycles, stalledAt, fault }: Ending): string {
  const stall = stalledAt === undefined ? undefined : `the board stalled at cycle ${grouped(stalledAt)}`;
  if (!fault) return stall ?? '';
  const got = fault.got === undefined ? 'nothing' : valueText(fault.got);
  const place = `stream ${fault.stream}, position ${grouped(fault.position + 1)}: expected ${valueText(fault.expected)}, got ${got}`;
  return verdict === 'mismatch' ? place : `${place}; ${stall ?? `the limit of ${counted(cycles, 'cycle')} ran out`}`;
}
