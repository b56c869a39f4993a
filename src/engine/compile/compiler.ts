import { drawFrom, nextSeed } from '../../board/random';
import type { Circuit } from '../circuit';
import type { Stepper } from '../interpreter';
import type { Job } from '../job';
import { Emitter } from './emitter';
import { Facts } from './facts';
import { producersFirst } from './schedule';

/** V8 does not optimise a function that is much longer, and calls cost more than they save in shorter ones. */
const UPDATES_A_FUNCTION = 100;

/**
 * Generates JavaScript that is right from the registers' `state` on. It is made of fixed text and numbers alone:
 * nothing from a file enters it. Gives `undefined` where the host forbids generated code.
 */
export function* compile(circuit: Circuit, cells: Float64Array, state: Float64Array): Job<Stepper | undefined> {
  const producers = yield* producersFirst(circuit);
  const facts = new Facts(circuit, state);
  yield* facts.prove(producers);
  // Readers go before writers, so registers are updated in place, and only one read around a loop needs a copy.
  const updates = producers.toReversed();
  const lastRead = new Int32Array(updates.length).fill(-1);
  updates.forEach(({ reads }, position) => reads.forEach((register) => (lastRead[register] = position)));

  const homes = Int32Array.from(updates, (_, register) => register);
  const steppers: Stepper[] = [];
  let spare = circuit.ops.length;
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
    const stepper = stepperOf(emitter.code, { m: cells, nextSeed, drawFrom });
    if (!stepper) return undefined;
    steppers.push(stepper);
    yield;
  }

  const calls = steppers.map((_, index) => `f${index}(elapsed, inputs);`).join('');
  return steppers.length === 1 ? steppers[0] : stepperOf(calls, Object.fromEntries(steppers.map((f, index) => [`f${index}`, f])));
}

function stepperOf(body: string, constants: Record<string, unknown>): Stepper | undefined {
  // The brackets make V8 compile the function now, and not all of them at once in the first cycle.
  const source = `'use strict'; const {${Object.keys(constants).join()}} = constants; return (function (elapsed, inputs) {\n${body}});`;
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- this is the compiler
    return (new Function('constants', source) as (values: unknown) => Stepper)(constants);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}
