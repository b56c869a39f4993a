import { isValid, NA, type Test } from '../../model';
import { Circuit, interpreter, Recording, type Runner, type Signal } from '../../run';
import { valueOfNode } from './firing';
import type { Node, Program } from './program';

export const longestOf = (streams: Test['inputs']): number => Math.max(0, ...[...streams.values()].map(({ length }) => length));

/** Runs a program by the engine's own rules for tiles, which spares laying out one that is wrong. */
export class Simulation {
  private readonly circuit = new Circuit();
  private readonly signals: Signal[] = [];
  /** For each node, the registers that hold its last values, newest first. */
  private readonly pasts: number[][];
  private readonly streams: string[] = [];
  private readonly cells: Float64Array;
  private readonly runner: Runner;

  constructor(private readonly program: Program) {
    const { circuit } = this;
    this.pasts = program.map(() => [circuit.register(NA)]);
    this.pasts.forEach(([newest], node) => circuit.assign(newest!, this.valueOf(node, 0)));
    this.cells = new Float64Array(circuit.ops.length);
    this.runner = interpreter(circuit, this.cells, []);
  }

  private valueOf(node: number, lag: number): Signal {
    const { circuit } = this;
    if (lag === 0) {
      this.signals[node] ??= this.fire(this.program[node]!);
      return this.signals[node];
    }
    const past = this.pasts[node]!;
    while (past.length < lag) {
      const older = circuit.register(NA);
      circuit.assign(older, circuit.now(past.at(-1)!));
      past.push(older);
    }
    return circuit.now(past[lag - 1]!);
  }

  private fire(node: Node): Signal {
    const feeds = node.operands.map(({ node: from, lag, resets }) => ({ signal: this.valueOf(from, lag), resets }));
    if (node.type === 'in') this.streams.push(node.properties.stream ?? '');
    return valueOfNode(this.circuit, node, feeds, this.streams.length - 1);
  }

  /** Gives the means to run one more cycle of a test. */
  private start(test: Test): () => void {
    const inputs = this.streams.map((name) => test.inputs.get(name) ?? []);
    this.cells.set(this.circuit.initial);
    return () => this.runner(0, 1, inputs);
  }

  private latest(node: number): number {
    return this.cells[this.pasts[node]![0]!]! + 0;
  }

  trace(test: Test, node: number, cycles: number): number[] {
    const step = this.start(test);
    return Array.from({ length: cycles }, () => {
      step();
      return this.latest(node);
    });
  }

  /** For each of these Out nodes, the cycle in which its stream is complete. Nothing if one goes wrong or falls silent too soon. */
  endsOf(test: Test, outs: readonly number[], cycleLimit: number): number[] | undefined {
    const step = this.start(test);
    const streams = outs.map((out) => this.program[out]!.properties.stream ?? '');
    const recordings = streams.map(
      (name) => new Recording(name, test.outputs.get(name) ?? [], test.strict && test.outputs.has(name)),
    );
    const ends = recordings.map(({ complete }): number => (complete ? 0 : Infinity));
    const slowest = Math.max(...this.program.map(({ speed }) => speed));
    const items = longestOf(test.inputs) + longestOf(test.outputs) + this.circuit.next.length;
    const lastCycle = Math.min(cycleLimit, slowest * items);
    for (let cycle = 1; cycle <= lastCycle && (test.strict || ends.includes(Infinity)); cycle++) {
      step();
      for (let index = 0; index < outs.length; index++) {
        const value = this.latest(outs[index]!);
        const recording = recordings[index]!;
        if (!isValid(value) || !recording.append(value)) continue;
        if (recording.wrongAt !== undefined) return undefined;
        if (recording.complete) ends[index] = cycle;
      }
    }
    return ends.includes(Infinity) ? undefined : ends;
  }
}
