import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { grouped, mixSeed } from '../../../base';
import { failureIn, SCRIPT_LIMITS, type ScriptFailure, type ScriptJob, type ScriptOutcome } from '../../../text';
import { MemoryImage } from './memory-image';
import { PRELUDE } from './prelude';
import { TestPacker } from './test-packer';
import { asFunction, failureOf, SCRIPT_NAME, shortened, TOO_DEEP } from './thrown';

const PAGES_A_MEGABYTE = 16;
/** The module's own data and stack, which come on top of the script's memory. */
const OWN_MEGABYTES = 6;
const FIRST_MEGABYTES = 16;
/** Small enough to run out before a browser worker's own stack does, so that the depth is the same everywhere. */
const STACK_BYTES = 128 * 1024;
/** How often QuickJS asks whether to go on. */
const STEPS_A_POLL = 10_000;
/**
 * The host optimises WebAssembly while it runs, but a call that is under way keeps its first code, which is four times slower.
 * So a test that gets this far is begun again, once for each. That changes neither its result nor its steps.
 */
const RESTART_STEPS = [2_000_000, 6_000_000];
const TOO_LONG = `passed its limit of ${grouped(SCRIPT_LIMITS.steps)} steps, for all tests together. Look for an endless loop.`;

/** Makes a job's tests in an instance of QuickJS that serves nothing else. It never pauses, since it is stopped from outside. */
export async function runScript(
  wasmModule: WebAssembly.Module,
  job: ScriptJob,
  onTest?: (test: number) => void,
): Promise<ScriptOutcome> {
  // QuickJS cannot measure its own memory in WebAssembly, so the limit is that of the instance.
  const wasmMemory = new WebAssembly.Memory({
    initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE,
    maximum: (SCRIPT_LIMITS.megabytes + OWN_MEGABYTES) * PAGES_A_MEGABYTE,
  });
  const run = new ScriptRun(await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory })), job);
  for (let test = 1; test <= job.count; test++) {
    onTest?.(test);
    const failure = run.make(test);
    if (failure) return { failure };
  }
  return { tests: run.packer.tests };
}

/** What is inside QuickJS before any test: the prelude's functions, the host's, and the script as a function. */
interface Prepared {
  readonly context: QuickJSContext;
  readonly begin: QuickJSHandle;
  readonly takeApart: QuickJSHandle;
  readonly receivers: readonly QuickJSHandle[];
  readonly compiled: ReturnType<QuickJSContext['evalCode']>;
  readonly image: MemoryImage;
}

class ScriptRun {
  readonly packer: TestPacker;
  /** Reading the results has a budget of its own, so that long streams cost the script nothing. */
  private readonly steps = { running: 0, reading: 0 };
  private stage: keyof typeof this.steps = 'running';
  private readonly restarts = [...RESTART_STEPS];
  private restartAt = Infinity;
  private prepared: Prepared | undefined;

  constructor(
    private readonly quickJs: QuickJSWASMModule,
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

  /**
   * Each test starts from the same image of the instance's memory, so that nothing carries over, and no handle needs to be
   * disposed of. After a failure the whole instance is dropped.
   */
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
    const runtime = this.quickJs.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    // A new context asks at its first step.
    let stepsSincePoll = 0;
    runtime.setInterruptHandler(() => {
      this.steps[this.stage] += stepsSincePoll;
      stepsSincePoll = STEPS_A_POLL;
      return this.isSpent || this.mustRestart;
    });
    const context = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    const prelude = context.evalCode(PRELUDE, 'prelude', { type: 'global', strict: true }).unwrap();
    const begin = context.getProp(prelude, 'begin');
    const takeApart = context.getProp(prelude, 'takeApart');
    const receivers = this.receiversIn(context);
    const compiled = context.evalCode(asFunction(this.job.script), SCRIPT_NAME, { type: 'global', strict: true });
    return { context, begin, takeApart, receivers, compiled, image: new MemoryImage(this.quickJs.getWasmMemory()) };
  }

  private evaluate({ context, begin, takeApart, receivers, compiled }: Prepared, test: number): ScriptFailure | undefined {
    const { script, seed } = this.job;
    if (compiled.error) return failureOf(context.dump(compiled.error), script);
    const call = (callee: QuickJSHandle, ...values: QuickJSHandle[]): ReturnType<QuickJSContext['callFunction']> =>
      context.callFunction(callee, context.undefined, values);

    this.stage = 'running';
    call(begin, context.newNumber(test), context.newNumber(mixSeed(mixSeed(seed, 0), test)));
    const result = call(compiled.value);
    if (this.mustRestart) return undefined;
    if (result.error) return failureOf(this.thrownAs(context, result.error), script, test);

    this.stage = 'reading';
    const fault = call(takeApart, result.value, ...receivers);
    if (fault.error) return failureOf(this.thrownAs(context, fault.error), script, test);
    const { complaint } = this.packer;
    if (complaint) return failureIn(test, complaint.clause, { stream: complaint.stream });
    if (context.typeof(fault.value) === 'string') return failureIn(test, `returned ${shortened(context.getString(fault.value))}`);
    this.packer.endTest();
    return undefined;
  }

  /** With no memory left for an error, QuickJS throws null. */
  private thrownAs(context: QuickJSContext, error: QuickJSHandle): unknown {
    const thrown: unknown = context.dump(error);
    const isFull = this.quickJs.getWasmMemory().buffer.byteLength > SCRIPT_LIMITS.megabytes * 2 ** 20;
    return thrown === null && isFull ? { message: 'out of memory' } : thrown;
  }

  /** The only functions of the host inside QuickJS. They are arguments to the prelude, where the script cannot reach them. */
  private receiversIn(context: QuickJSContext): QuickJSHandle[] {
    return [
      context.newFunction('admit', (length) => (this.packer.admit(context.getNumber(length)) ? context.true : context.false)),
      context.newFunction('emit', (side, name, buffer) => {
        const items = context.getArrayBuffer(buffer).consume(({ value }) => new Float64Array(value.slice().buffer));
        this.packer.add(context.getString(side) === 'inputs' ? 'in' : 'out', context.getString(name), items);
        return this.packer.complaint ? context.false : context.true;
      }),
    ];
  }
}
