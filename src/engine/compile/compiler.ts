import { drawFrom, nextSeed } from '../../board/random';
import type { Circuit } from '../circuit';
import type { Runner } from '../interpreter';
import type { Job } from '../job';
import { Emitter } from './emitter';
import { Facts } from './facts';
import { producersFirst } from './schedule';

/** In a longer function V8 stops inlining the random draws, and in shorter ones calls cost more than they save. */
const UPDATES_A_FUNCTION = 100;

/**
 * Generates JavaScript that is right from the registers' `state` on. It is made of fixed text and numbers alone:
 * nothing from a file enters it. Gives `undefined` where the host forbids generated code.
 */
export function* compile(
  circuit: Circuit,
  cells: Float64Array,
  watched: readonly number[],
  state: Float64Array,
): Job<Runner | undefined> {
  const producers = yield* producersFirst(circuit);
  const facts = new Facts(circuit, state);
  yield* facts.prove(producers);
  // Readers go before writers, so registers are updated in place, and only one read around a loop needs a copy.
  const updates = producers.toReversed();
  const lastRead = new Int32Array(updates.length).fill(-1);
  updates.forEach(({ reads }, position) => reads.forEach((register) => (lastRead[register] = position)));

  const homes = Int32Array.from(updates, (_, register) => register);
  const [constants, parts] = [{ m: cells, nextSeed, drawFrom }, [] as unknown[]];
  let [spare, last] = [circuit.ops.length, ''];
  for (let start = 0; start < updates.length; start += UPDATES_A_FUNCTION) {
    const end = start + UPDATES_A_FUNCTION;
    const emitter = new Emitter(circuit, facts, homes);
    for (const [offset, { register }] of updates.slice(start, end).entries()) {
      const next = emitter.next(register);
      if (next === undefined) continue;
      if (lastRead[register]! > start + offset) {
        const old = emitter.value(circuit.reads[register]!);
        if (lastRead[register]! >= end) emitter.store((homes[register] = spare++), old);
      }
      emitter.store(register, next);
    }
    // The last part stands in the loop itself, which on a small board leaves no call in it.
    if (end >= updates.length) last = emitter.code;
    else parts.push(functionOf('elapsed, inputs', emitter.code, constants));
    if (parts.includes(undefined)) return undefined;
    yield;
  }

  const calls = parts.map((_, index) => `f${index}(elapsed, inputs);`).join('');
  const quiet = watched.map((register) => `&&m[${register}]!==m[${register}]`).join('');
  const loop = `elapsed|=0;do{${calls}\n${last}elapsed=elapsed+1|0}while(elapsed<end${quiet});return elapsed;`;
  return functionOf('elapsed, end, inputs', loop, {
    ...constants,
    ...Object.fromEntries(parts.map((part, index) => [`f${index}`, part])),
  });
}

function functionOf(parameters: string, body: string, constants: Record<string, unknown>): Runner | undefined {
  // The brackets make V8 compile the function now, and not all of them at once in the first cycle.
  const source = `'use strict'; const {${Object.keys(constants).join()}} = constants; return (function (${parameters}) {\n${body}});`;
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- this is the compiler
    return (new Function('constants', source) as (values: unknown) => Runner)(constants);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}
