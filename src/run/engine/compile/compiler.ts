import type { Job } from '../../../base';
import type { Circuit } from '../circuit';
import { logLengthFor, type Inputs, type Runner } from '../runner';
import { CodeWriter, increase, Parameter } from './code-writer';
import { Facts } from './facts';
import { Layout } from './layout';
import { writeCycle, type Program } from './program';
import { retime, type Retimed } from './retime';
import { producersFirst } from './schedule';
import { call, doWhile, getLocal, i32, setLocal, type Code, type FunctionCode, type WasmFunction } from './wasm';
import { Workspace } from './workspace';

export interface Compiled {
  readonly runner: Runner;
  /** If so, the runner works on this circuit's state, and not on the board's. */
  readonly retimed?: Retimed;
}

/** The run that code is generated for. */
export interface Target {
  readonly registers: Float64Array;
  readonly watched: readonly number[];
  /** In bytes. */
  readonly functionLength?: number;
}

let workspace: Workspace | undefined;

/**
 * Generates WebAssembly that is right from any state, with the least work. It is made of fixed code and numbers alone: no text
 * from a file enters it. Gives `undefined` where the host forbids it.
 */
export function* compile(circuit: Circuit, target: Target): Job<Compiled | undefined> {
  const facts = new Facts(circuit);
  yield* facts.assumeAnyState();
  const runner = yield* runnerOf({ facts, order: circuit.next.map((_, register) => register) }, target);
  return runner && { runner };
}

/** The same, but faster, and right only for these inputs, from the registers' present state on. `retimes` spoils all but the watched ones. */
export function* specialise(circuit: Circuit, target: Target, inputs: Inputs, retimes: boolean): Job<Compiled | undefined> {
  const state = target.registers.slice();
  const updates = yield* producersFirst(circuit);
  const facts = new Facts(circuit, inputs);
  yield* facts.prove(updates, state);
  const retimed = retimes ? yield* retime(facts, target.watched) : undefined;
  const program = retimed?.program ?? { facts, order: updates.map(({ register }) => register).reverse() };
  const runner = yield* runnerOf(program, target);
  return runner && { runner, retimed };
}

function* runnerOf(program: Program, { registers, watched, functionLength }: Target): Job<Runner | undefined> {
  if (typeof WebAssembly === 'undefined') return undefined;
  const layout = new Layout(program.facts.circuit);
  const writer = new CodeWriter(program.facts, layout, functionLength);
  yield* writeCycle(writer, program, watched);
  const log = layout.reserve(logLengthFor(watched));
  const { functions } = writer;
  // The last part is written into the loop, so a small board's loop makes no call at all.
  const loop = loopAround(functions.pop()!, functions.length);
  try {
    workspace ??= new Workspace();
    const parts: WasmFunction[] = [];
    for (const code of functions) {
      const part = workspace.functionOf(givingLogged(code), layout);
      workspace.rehearse(part, log);
      parts.push(part);
      yield;
    }
    const { circuit, isWord } = program.facts;
    const words = program.order.filter((register) => isWord[circuit.now(register)]);
    return workspace.runnerOf(workspace.functionOf(givingLogged(loop), layout, parts), layout, log, registers, words);
  } catch (error) {
    // A content security policy gives the first. The second is a limit on a module's size, or on memory.
    if (error instanceof WebAssembly.CompileError || error instanceof RangeError) return undefined;
    throw error;
  }
}

const givingLogged = ({ locals, body }: FunctionCode): FunctionCode => ({ locals, body: body + getLocal(Parameter.Logged) });

function loopAround({ locals, body }: FunctionCode, calls: number): FunctionCode {
  const operands = [Parameter.Elapsed, Parameter.Logged, Parameter.End, Parameter.Full].map(getLocal).join('');
  const earlier = Array.from({ length: calls }, (_, index) => setLocal(Parameter.Logged, call(index, operands))).join('');
  const isBelow = (parameter: Parameter, limit: Parameter): Code => i32.less(getLocal(parameter), getLocal(limit));
  const goesOn = i32.and(isBelow(Parameter.Elapsed, Parameter.End), isBelow(Parameter.Logged, Parameter.Full));
  return { locals, body: doWhile(earlier + body + increase(Parameter.Elapsed, 1), goesOn) };
}
