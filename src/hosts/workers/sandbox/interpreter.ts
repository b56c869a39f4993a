import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import type { Direction } from '../../../model';
import { SCRIPT_LIMITS } from '../../../text';
import { MemoryImage } from './memory-image';
import { PRELUDE } from './prelude';

const MEGABYTE = 2 ** 20;
const PAGES_A_MEGABYTE = 16;
/** The module's own data and stack, which come on top of the script's memory. */
const OWN_MEGABYTES = 6;
const FIRST_MEGABYTES = 16;
/** Small enough to run out before a browser worker's own stack does, so that the depth is the same everywhere. */
const STACK_BYTES = 128 * 1024;

/** What QuickJS can ask of the host. Each gives whether it may go on. */
export interface Supervisor {
  poll(): boolean;
  admit(length: number): boolean;
  emit(direction: Direction, name: string, items: Float64Array): boolean;
}

/** An instance of QuickJS that has run the prelude. No handle needs to be disposed of, since an image takes its place. */
export class Interpreter {
  readonly context: QuickJSContext;
  readonly begin: QuickJSHandle;
  readonly takeApart: QuickJSHandle;
  /** The only functions of the host inside QuickJS. They are arguments to `takeApart`, where the script cannot reach them. */
  readonly receivers: readonly QuickJSHandle[];
  private readonly blank: MemoryImage;
  private supervisor: Supervisor | undefined;

  private constructor(
    quickJs: QuickJSWASMModule,
    private readonly memory: WebAssembly.Memory,
  ) {
    const unused = new MemoryImage(memory);
    const runtime = quickJs.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.supervisor?.poll() === false);
    const context = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    const prelude = context.evalCode(PRELUDE, 'prelude', { type: 'global', strict: true }).unwrap();
    const answer = (goesOn = false): QuickJSHandle => (goesOn ? context.true : context.false);
    this.context = context;
    this.begin = context.getProp(prelude, 'begin');
    this.takeApart = context.getProp(prelude, 'takeApart');
    this.receivers = [
      context.newFunction('admit', (length) => answer(this.supervisor?.admit(context.getNumber(length)))),
      context.newFunction('emit', (side, name, buffer) => {
        const items = context.getArrayBuffer(buffer).consume(({ value }) => new Float64Array(value.slice().buffer));
        return answer(this.supervisor?.emit(context.getString(side) === 'inputs' ? 'in' : 'out', context.getString(name), items));
      }),
    ];
    this.blank = new MemoryImage(memory, unused);
  }

  static async start(wasmModule: WebAssembly.Module): Promise<Interpreter> {
    // QuickJS cannot measure its own memory in WebAssembly, so the limit is that of the instance.
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_MEGABYTES * PAGES_A_MEGABYTE,
      maximum: (SCRIPT_LIMITS.megabytes + OWN_MEGABYTES) * PAGES_A_MEGABYTE,
    });
    return new Interpreter(await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory })), wasmMemory);
  }

  /** An instance's memory never shrinks again. */
  get hasGrown(): boolean {
    return this.memory.buffer.byteLength > FIRST_MEGABYTES * MEGABYTE;
  }

  get isFull(): boolean {
    return this.memory.buffer.byteLength > SCRIPT_LIMITS.megabytes * MEGABYTE;
  }

  /** Forgets all that earlier scripts have done. */
  beginUnder(supervisor: Supervisor): void {
    this.blank.restore();
    this.supervisor = supervisor;
  }

  image(): MemoryImage {
    return new MemoryImage(this.memory, this.blank);
  }
}
