import { counted, grouped, quoted } from '../../base';
import { itemText, scoreText } from '../../model';
import type { SuiteState, TestResult } from './result';

/** Why a test failed or stopped. Positions count from 1 here, as the rows of the stream table do. */
export function testResultText({ verdict, cycles, stalledAt, fault }: TestResult): string {
  const stall = stalledAt === undefined ? undefined : `the board stalled at cycle ${grouped(stalledAt)}`;
  if (!fault) return verdict === 'pass' ? '' : (stall ?? '');
  const place = `stream ${fault.stream}, position ${grouped(fault.position + 1)}: expected ${itemText(fault.expected)}, got ${itemText(fault.got)}`;
  return verdict === 'mismatch' ? place : `${place}; ${stall ?? `the limit of ${counted(cycles, 'cycle')} ran out`}`;
}

/** For a run that the player watches, and that is at `cycle`. */
export function suiteStateText(state: SuiteState, cycle: number): { readonly headline: string; readonly detail: string } {
  switch (state.kind) {
    case 'running':
    case 'too-long':
      return { headline: `Cycle ${cycle}`, detail: '' };
    case 'checking':
      return {
        headline: `Cycle ${cycle}`,
        detail: `· checking test ${grouped(state.ended + 1)} of ${grouped(state.count)}`,
      };
    case 'passed':
      return {
        headline: 'Passed',
        detail: `${state.count > 1 ? 'all ' : ''}${counted(state.count, 'test')}: ${scoreText(state.score)}`,
      };
    case 'failed': {
      const { name, verdict, cycles } = state.result;
      const when = verdict === 'mismatch' ? ` at cycle ${cycles}` : '';
      return { headline: 'Failed', detail: `test ${quoted(name)}${when}: ${testResultText(state.result)}` };
    }
    case 'done':
      return {
        headline: 'Done',
        detail: `at cycle ${state.result.cycles}: ${testResultText(state.result) || 'nothing was expected, so there is no score'}`,
      };
  }
}

/** For the check that follows each edit. */
export function backgroundCheckText(state: SuiteState): string {
  if (state.kind === 'passed') return state.count > 1 ? `All ${counted(state.count, 'test')} pass` : 'The test passes';
  if (state.kind === 'failed') return `Test ${quoted(state.result.name)} fails: ${testResultText(state.result)}`;
  return state.kind === 'too-long' ? 'The tests take too long to check while you edit. Press Play.' : 'Checking the tests…';
}
