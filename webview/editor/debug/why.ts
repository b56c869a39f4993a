import { computed, signal } from '@preact/signals';
import type { Cell } from '../../../src/model';
import type { Step } from '../../../src/run';
import { send } from '../../shared/host';
import { board, frame, tell, wantsAuthoring } from '../state';
import { isUnderWay, pathTo } from './inside';

const answer = signal<{ readonly run: number; readonly steps: readonly Step[] } | undefined>(undefined);
const run = computed(() => frame.value?.run);

/** The steps that led to a value. They stay while the player moves in time, and go when a new run starts. */
export const explanation = computed(() => (answer.value?.run === run.value ? answer.value?.steps : undefined));

export function takeExplanation(message: typeof answer.value): void {
  answer.value = message;
  wantsAuthoring.value = false;
}

export function closeExplanation(): void {
  answer.value = undefined;
}

export function askWhy(cell: Cell): void {
  if (!board.value?.runnable || !frame.value || !isUnderWay.value)
    return tell('Step or play first: no tile has a value at cycle 0.');
  // While the tiles observe, the values on the board are still those of the cycle before.
  send({ kind: 'why', path: pathTo(cell), cycle: frame.value.cycle - Number(frame.value.phase?.name === 'observe') });
}

export function goToStep({ path, cycle }: Step): void {
  send({ kind: 'seek', cycle });
  send({ kind: 'enter', path: path.slice(0, -1), cell: path.at(-1) });
}
