import { Entry, ENTRY_CELLS, MOST_LOGGED, type Inputs, type Runner } from '../runner';
import { CELL_BYTES, type Layout } from './layout';
import { instantiate, PAGE_BYTES, type FunctionCode, type WasmFunction } from './wasm';

const pagesFor = (cells: number): number => Math.ceil((cells * CELL_BYTES) / PAGE_BYTES);

/**
 * The memory in which all of a thread's compiled circuits take turns. One each would cost more to make than a small board does
 * to compile, and a host allows only so many.
 */
export class Workspace {
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  private cells = new Float64Array(this.memory.buffer);
  /** Whose streams it holds. */
  private layout: Layout | undefined;
  private inputs: Inputs | undefined;

  functionOf(code: FunctionCode, layout: Layout, callees?: readonly WasmFunction[]): WasmFunction {
    this.makeRoom(layout.end);
    return instantiate(code, this.memory, pagesFor(layout.end), callees);
  }

  /** A host compiles a function in its first call. Without this, one cycle would have to wait for all of a board's. */
  rehearse(run: WasmFunction, log: number): void {
    this.layout = undefined;
    this.cells.fill(0, 0, log);
    run(0, log * CELL_BYTES, 1, 0);
  }

  /**
   * The registers are copied in for each call, and out again. Those among `words` lie in the first half of their cells meanwhile.
   * `log` is the first cell of the log, which ends the layout.
   */
  runnerOf(run: WasmFunction, layout: Layout, log: number, registers: Float64Array, words: readonly number[]): Runner {
    let viewed: Float64Array | undefined;
    let state: Float64Array;
    let halves: Int32Array;
    let logged: Float64Array;
    return (elapsed, end, inputs, mostValues = MOST_LOGGED) => {
      if (this.layout !== layout || this.inputs !== inputs) this.load(layout, inputs);
      if (viewed !== this.cells) {
        viewed = this.cells;
        state = viewed.subarray(0, registers.length);
        halves = new Int32Array(viewed.buffer);
        logged = viewed.subarray(log, layout.end);
      }
      state.set(registers);
      for (const register of words) halves[2 * register] = registers[register]!;
      const full = mostValues * ENTRY_CELLS;
      const length = run(elapsed, log * CELL_BYTES, end, (log + full) * CELL_BYTES) / CELL_BYTES - log;
      registers.set(state);
      for (const register of words) registers[register] = halves[2 * register]!;
      return { cells: logged, length, cycle: length < full ? end : logged[length - ENTRY_CELLS + Entry.Cycle]! | 0 };
    };
  }

  private load(layout: Layout, inputs: Inputs): void {
    this.makeRoom(layout.endWith(inputs));
    layout.writeInputs(this.cells, inputs);
    this.layout = layout;
    this.inputs = inputs;
  }

  private makeRoom(cells: number): void {
    if (cells <= this.cells.length) return;
    this.memory.grow(pagesFor(cells - this.cells.length));
    this.cells = new Float64Array(this.memory.buffer);
  }
}
