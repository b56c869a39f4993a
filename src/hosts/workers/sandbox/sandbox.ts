import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { grouped, mixSeed } from '../../../base';
import type { Direction } from '../../../model';
import { failureIn, SCRIPT_LIMITS, type ScriptFailure, type ScriptJob, type ScriptOutcome } from '../../../text';
import { Interpreter, type Supervisor } from './interpreter';
import type { MemoryImage } from './memory-image';
import { TestPacker } from './test-packer';
import { asFunction, failureOf, SCRIPT_NAME, shortened, TOO_DEEP } from './thrown';

/** How often QuickJS asks whether to go on. */
const STEPS_A_POLL = 10_000;
/**
 * The host optimises WebAssembly while it runs, but a call that is under way keeps its first code, which is four times slower.
 * So a test that gets this far is begun again, once for each. That changes neither its result nor its steps.
 */
const RESTART_STEPS = [2_000_000, 6_000_000];
const TOO_LONG = `passed its limit of ${grouped(SCRIPT_LIMITS.steps)} steps, for all tests together. Look for an endless loop.`;

/** Kept for the next job, but only after one that went well. */
let spare: Interpreter | undefined;

/** Makes a job's tests. It never pauses, since it is stopped from outside. */
export async function runScript(
  wasmModule: WebAssembly.Module,
  job: ScriptJob,
  onTest?: (test: number) => void,
): Promise<ScriptOutcome> {
  const interpreter = spare ?? (await Interpreter.start(wasmModule));
  spare = undefined;
  const run = new ScriptRun(interpreter, job);
  for (let test = 1; test <= job.count; test++) {
    onTest?.(test);
    const failure = run.make(test);
    if (failure) return { failure };
  }
  if (!interpreter.hasGrown) spare = interpreter;
  return { tests: run.packer.tests };
}

/** The script as a function, and the memory that holds it before any test. */
interface Prepared {
  readonly compiled: ReturnType<QuickJSContext['evalCode']>;
  readonly image: MemoryImage;
}

class ScriptRun implements Supervisor {
  readonly packer: TestPacker;
  /** Reading the results has a budget of its own, so that long streams cost the script nothing. */
  private readonly steps = { running: 0, reading: 0 };
  private stage: keyof typeof this.steps = 'running';
  private readonly restarts = [...RESTART_STEPS];
  private restartAt = Infinity;
  private prepared: Prepared | undefined;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly job: ScriptJob,
  ) {
    this.packer = new TestPacker(job);
  }

  private get isSpent(): boolean {
    return Math.max(this.steps.running, this.steps.reading) > SCRIPT_LIMITS.steps;
  }

  private get mustRestart(): boolean {
    return this.steps.running > this.restartAt;
  }

  poll(): boolean {
    this.steps[this.stage] += STEPS_A_POLL;
    return !this.isSpent && !this.mustRestart;
  }

  admit(length: number): boolean {
    return this.packer.admit(length);
  }

  emit(direction: Direction, name: string, items: Float64Array): boolean {
    this.packer.add(direction, name, items);
    return !this.packer.complaint;
  }

  /** Each test starts from the same image of the memory, so that nothing carries over. */
  make(test: number): ScriptFailure | undefined {
    try {
      this.prepared?.image.restore();
      this.prepared ??= this.prepare();
      const before = this.steps.running;
      this.restartAt = before + (this.restarts[0] ?? Infinity);
      const failure = this.evaluate(this.prepared, test);
      if (this.isSpent) return failureIn(test, TOO_LONG);
      if (!this.mustRestart) return failure;
      this.restarts.shift();
      this.steps.running = before;
      return this.make(test);
    } catch (error) {
      // Some of the built-ins recurse without looking at QuickJS's limit, until the host's stack is full.
      return failureIn(test, error instanceof RangeError ? TOO_DEEP : `crashed its interpreter: ${shortened(String(error))}`);
    }
  }

  private prepare(): Prepared {
    const { interpreter, job } = this;
    interpreter.beginUnder(this);
    const compiled = interpreter.context.evalCode(asFunction(job.script), SCRIPT_NAME, { type: 'global', strict: true });
    return { compiled, image: interpreter.image() };
  }

  private evaluate({ compiled }: Prepared, test: number): ScriptFailure | undefined {
    const { context, begin, takeApart, receivers } = this.interpreter;
    const { script, seed } = this.job;
    if (compiled.error) return failureOf(context.dump(compiled.error), script);
    const call = (callee: QuickJSHandle, ...values: QuickJSHandle[]): ReturnType<QuickJSContext['callFunction']> =>
      context.callFunction(callee, context.undefined, values);

    this.stage = 'running';
    call(begin, context.newNumber(test), context.newNumber(mixSeed(mixSeed(seed, 0), test)));
    const result = call(compiled.value);
    if (this.mustRestart) return undefined;
    if (result.error) return failureOf(this.thrownAs(result.error), script, test);

    this.stage = 'reading';
    const fault = call(takeApart, result.value, ...receivers);
    if (fault.error) return failureOf(this.thrownAs(fault.error), script, test);
    const { complaint } = this.packer;
    if (complaint) return failureIn(test, complaint.clause, { stream: complaint.stream });
    if (context.typeof(fault.value) === 'string') return failureIn(test, `returned ${shortened(context.getString(fault.value))}`);
    this.packer.endTest();
    return undefined;
  }

  /** With no memory left for an error, QuickJS throws null. */
  private thrownAs(error: QuickJSHandle): unknown {
    const thrown: unknown = this.interpreter.context.dump(error);
    return thrown === null && this.interpreter.isFull ? { message: 'out of memory' } : thrown;
  }
}
