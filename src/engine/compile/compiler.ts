import { drawFrom, nextSeed } from '../../board/random';
import type { Circuit } from '../circuit';
import type { Stepper } from '../interpreter';
import { Emitter } from './emitter';
import { Facts } from './facts';
import { producersFirst } from './schedule';

/** V8 does not optimise a function that is much longer, and calls cost more than they save in shorter ones. */
const UPDATES_A_FUNCTION = 100;

/**
 * Generates JavaScript that is right from the registers' present state on. It is made of fixed text and numbers alone:
 * nothing from a file enters it. Gives `undefined` where the host forbids generated code.
 */
export function compile(circuit: Circuit, cells: Float64Array, firstSpare: number): Stepper | undefined {
  const producers = producersFirst(circuit);
  const facts = new Facts(circuit, producers, cells);
  // Readers go before writers, so registers are updated in place, and only one read around a loop needs a copy.
  const updates = producers.toReversed();
  const lastRead = new Int32Array(updates.length).fill(-1);
  updates.forEach(({ reads }, position) => reads.forEach((register) => (lastRead[register] = position)));

  const homes = Int32Array.from(updates, (_, register) => register);
  const bodies: string[] = [];
  let spare = firstSpare;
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
    bodies.push(emitter.code);
  }

  const functions = bodies.map((body, index) => `const f${index} = (elapsed, inputs) => {\n${body}};\n`).join('');
  const calls = bodies.map((_, index) => `f${index}(elapsed, inputs);`).join('');
  const source = `'use strict'; const m = cells, nextSeed = advance, drawFrom = draw;\n${functions}return ${bodies.length === 1 ? 'f0' : `(elapsed, inputs) => {${calls}}`};`;
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- this is the compiler
    const build = new Function('cells', 'advance', 'draw', source) as (...tools: unknown[]) => Stepper;
    return build(cells, nextSeed, drawFrom);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}
