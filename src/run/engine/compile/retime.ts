import type { Job } from '../../../base';
import { Circuit, Op, type Signal } from '../circuit';
import { interpreter } from '../interpreter';
import type { Inputs } from '../runner';
import { Facts } from './facts';
import { bestLeads } from './leads';
import type { Program } from './program';
import { producersFirst, UPDATES_A_PIECE } from './schedule';

/**
 * To switch to a retimed circuit, every cycle that its leads span is interpreted. This caps registers times lead, to keep the
 * switch brief.
 */
const LONGEST_CHANGEOVER = 2_000_000;
const LONGEST_LEAD = 1000;

/** A register of a retimed circuit holds what one of the original would, so many cycles later. */
interface Origin {
  readonly register: number;
  readonly of: number;
  readonly lead: number;
}

/**
 * A circuit that gives the same watched values with fewer registers. Each value is worked out just when its readers
 * need it, some cycles early or late, so most pass straight on and a wire costs nothing. No cycle's whole state ever exists.
 */
export class Retimed {
  constructor(
    readonly program: Program,
    private readonly original: Circuit,
    /** Earliest first. */
    private readonly origins: readonly Origin[],
    /** How far back the earliest value lies, whether or not a register holds it. */
    private readonly depth: number,
  ) {}

  /** Converts a state of the original circuit to the earliest state of this one that follows from it, and gives its cycle. */
  stateAfter(registers: Float64Array, cycle: number, inputs: Inputs): { state: Float64Array; cycle: number } {
    const cells = new Float64Array(this.original.ops.length);
    const runner = interpreter(this.original, cells, []);
    cells.set(registers);
    const entry = cycle + this.depth;
    // No tile can hold Infinity, so the spare registers keep this state from being taken for one of the original.
    const state = new Float64Array(registers.length).fill(Infinity);
    for (const { register, of, lead } of this.origins) {
      if (cycle < entry + lead) runner(cycle, entry + lead, inputs);
      cycle = Math.max(cycle, entry + lead);
      state[register] = cells[of]!;
    }
    return { state, cycle: entry };
  }
}

/** The watched registers keep their numbers. Gives nothing if no register would be saved. */
export function* retime(known: Facts, watched: readonly number[]): Job<Retimed | undefined> {
  const { circuit: original, standIn } = known;
  const updates = yield* producersFirst(original, known);
  const most = Math.min(LONGEST_LEAD, Math.floor(LONGEST_CHANGEOVER / updates.length));
  const leads = (yield* bestLeads(updates, watched)).map((lead) => Math.max(-most, Math.min(most, lead)));
  const age = (read: number, reader: number): number => 1 + leads[read]! - leads[reader]!;

  const circuit = new Circuit();
  const free = new Set(original.initial.map((initial) => circuit.register(initial)));
  /** By register of the original, those that hold its last values, newest first. */
  const pasts = updates.map((): number[] => []);
  for (const register of watched) if (free.delete(register)) pasts[register]!.push(register);
  const spare = [...free].reverse();
  for (const { register, reads } of updates) {
    for (const read of reads) {
      while (pasts[read]!.length < age(read, register)) pasts[read]!.push(spare.pop() ?? 0);
      if (spare.length === 0) return undefined;
    }
  }

  const mostSignals = updates.reduce((count, { signals }) => count + signals.length, 0);
  // A copy of a clock brings a literal with it.
  const facts = new Facts(circuit, 'any', circuit.ops.length + 2 * mostSignals);
  const made: Signal[] = [];
  const valueOf = (register: number, cycles: number): Signal =>
    cycles === 0 ? made[register]! : circuit.now(pasts[register]![cycles - 1]!);
  let copies = new Map<Signal, Signal>();
  // A value that passes straight on has a lead one less than its reader's.
  const inOrder = updates.toSorted((a, b) => leads[a.register]! - leads[b.register]!);
  for (const [index, { register, signals }] of inOrder.entries()) {
    const lead = leads[register]!;
    if (lead !== leads[inOrder[index - 1]?.register ?? register]) copies = new Map();
    for (const signal of signals) {
      if (copies.has(signal)) continue;
      if (original.ops[signal] === Op.Register) {
        copies.set(signal, valueOf(original.a[signal]!, age(original.a[signal]!, register)));
        continue;
      }
      const operands = original.operandsOf(signal).map((operand) => copies.get(standIn(operand))!);
      copies.set(signal, circuit.copy(original, signal, operands, lead));
      facts.adopt(copies.get(signal)!, known, signal);
    }
    made[register] = copies.get(known.nextOf(register))!;
    pasts[register]!.forEach((past, cycles) => {
      circuit.assign(past, valueOf(register, cycles));
      facts.adopt(circuit.now(past), known, original.now(register));
    });
    if (index % UPDATES_A_PIECE === 0) yield;
  }
  const origins = pasts.flatMap((past, of) => past.map((register, cycles) => ({ register, of, lead: leads[of]! - cycles })));
  const order = updates.flatMap(({ register }) => pasts[register]!).reverse();
  return new Retimed(
    { facts, order },
    original,
    origins.sort((a, b) => a.lead - b.lead),
    leads.reduce((depth, lead, register) => Math.max(depth, pasts[register]!.length - lead), 0),
  );
}
