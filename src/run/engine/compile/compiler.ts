import { nextSeed, type Job } from '../../../base';
import { isValid } from '../../../model';
import type { Circuit } from '../circuit';
import { pastGaps } from '../gaps';
import type { Inputs, Runner } from '../interpreter';
import type { CodeWriter } from './code-writer';
import { SCRATCH } from './expression';
import { Facts } from './facts';
import { codeOf } from './program';
import { retime, type Retimed } from './retime';
import { producersFirst } from './schedule';

export interface Compiled {
  readonly runner: Runner;
  /** If so, the runner works on this circuit's state, and not on the board's. */
  readonly retimed?: Retimed;
}

export interface Options {
  /** Set by a caller that reads only the watched registers. The circuit is then retimed, after which the others mean nothing. */
  readonly outputsOnly?: boolean;
  /** In characters. */
  readonly functionLength?: number;
}

/** The run that code is generated for. */
export interface Target {
  readonly registers: Float64Array;
  readonly watched: readonly number[];
  readonly inputs: Inputs;
}

/** V8 reaches a typed array of up to 64 bytes by a slower way. */
const FEWEST_SPARES = 16;
const MOST_WATCHED_IN_LINE = 32;
const REHEARSALS = 24;

type Part = (elapsed: number, inputs: Inputs) => void;

/**
 * Generates JavaScript that is right from the registers' `state` on. It is made of fixed text and numbers alone:
 * nothing from a file enters it. Gives `undefined` where the host forbids generated code.
 */
export function* compile(
  circuit: Circuit,
  state: Float64Array,
  target: Target,
  { outputsOnly, functionLength }: Options,
): Job<Compiled | undefined> {
  const updates = yield* producersFirst(circuit);
  const facts = new Facts(circuit);
  yield* facts.prove(updates, state);
  const retimed = outputsOnly ? yield* retime(facts, target.watched) : undefined;
  const program = retimed?.program ?? { facts, order: updates.map(({ register }) => register).reverse() };
  const runner = yield* runnerOf(yield* codeOf(program, functionLength), target);
  return runner && { runner, retimed };
}

function* runnerOf({ bodies, spares }: CodeWriter, { registers, watched, inputs }: Target): Job<Runner | undefined> {
  const constants = { m: registers, t: new Float64Array(Math.max(FEWEST_SPARES, spares)), nextSeed, pastGaps, imul: Math.imul };
  // The last part is inlined in the loop, so a small board's loop makes no call at all.
  const last = bodies.pop();
  const parts: Record<string, Part> = {};
  for (const [index, body] of bodies.entries()) {
    const part = functionOf<Part>('elapsed, inputs', body, constants);
    if (!part) return undefined;
    parts[`f${index}`] = part;
    yield;
    warmUp(part, registers, inputs);
    yield;
  }

  const calls = bodies.map((_, index) => `f${index}(elapsed, inputs);`).join('');
  const isQuiet = (): boolean => watched.every((register) => !isValid(registers[register]!));
  const quiet =
    watched.length > MOST_WATCHED_IN_LINE
      ? '&&isQuiet()'
      : watched.map((register) => `&&m[${register}]!==m[${register}]`).join('');
  const loop = `elapsed|=0;do{${calls}\n${last}elapsed=elapsed+1|0}while(elapsed<end${quiet});return elapsed;`;
  return functionOf<Runner>('elapsed, end, inputs', loop, { ...constants, ...parts, isQuiet });
}

/**
 * Calls a function a few times, since V8 recompiles it after its first calls. Otherwise all would be recompiled in one slow
 * cycle.
 */
function warmUp(part: Part, registers: Float64Array, inputs: Inputs): void {
  const saved = registers.slice();
  registers.fill(0);
  for (let elapsed = 0; elapsed < REHEARSALS; elapsed++) part(elapsed, inputs);
  registers.set(saved);
}

function functionOf<Made>(parameters: string, body: string, constants: Record<string, unknown>): Made | undefined {
  // The brackets make V8 compile the function now, and not all of them at once in the first cycle.
  const source = `'use strict'; const {${Object.keys(constants).join()}} = constants; return (function (${parameters}) {let ${SCRATCH.join()};\n${body}});`;
  try {
    // oxlint-disable-next-line typescript/no-implied-eval -- this is the compiler
    return (new Function('constants', source) as (values: unknown) => Made)(constants);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}
