import { atOnce } from '../../base';
import { Facts, MISSING } from './compile/facts';
import { producersFirst, type Update } from './compile/schedule';
import type { Netlist } from './netlist';
import type { Inputs } from './runner';

/** A proof is not done in pieces, so a larger board gets none. */
const MOST_SIGNALS = 2000;
/** A proof costs as much as some hundreds of cycles, so a board on which they keep failing gets no more. */
const FIRST_ATTEMPTS = 12;

/**
 * Proves that no Out tile will have a value again, once the inputs are spent. That ends a strict test on a board whose counters
 * run on, and which so never stalls. The proof holds for a whole range of states, and most later tests end within that range.
 */
export class Silence {
  private updates: readonly Update[] | undefined;
  private proof: Facts | undefined;
  private attempts: number;

  constructor(private readonly netlist: Netlist) {
    this.attempts = netlist.circuit.ops.length > MOST_SIGNALS ? 0 : FIRST_ATTEMPTS;
  }

  /** Whether an earlier proof holds for this state. */
  isKnown(registers: Float64Array, inputs: Inputs): boolean {
    return !!this.proof?.covers(registers) && this.netlist.hasReadAll(registers, inputs);
  }

  /** Tries to widen the proof to this state. */
  prove(registers: Float64Array, inputs: Inputs): boolean {
    if (this.attempts === 0 || !this.netlist.hasReadAll(registers, inputs)) return false;
    const { circuit, sinks } = this.netlist;
    const { proof } = this;
    const facts = new Facts(circuit, 'spent');
    if (proof) for (const signal of circuit.reads) facts.adopt(signal, proof, signal);
    this.updates ??= atOnce(producersFirst(circuit));
    atOnce(facts.prove(this.updates, registers));
    const isSilent = sinks.every(({ site }) => facts.may[circuit.now(site.value)] === MISSING);
    this.attempts += isSilent ? 1 : -1;
    // A wider range may have failed where one state would not.
    this.proof = isSilent ? facts : undefined;
    return isSilent;
  }
}
