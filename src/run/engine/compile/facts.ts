import { WORDS, type Job } from '../../../base';
import { Op, type Circuit, type Signal } from '../circuit';
import { UPDATES_A_PIECE, type Update } from './schedule';

/** What a signal may be. */
export const VALID = 1;
export const MISSING = 2;
const EITHER = VALID | MISSING;

/** A running sum stops growing once it is this many times its terms, since rounding then swallows each of them. */
const SATURATION = 2 ** 56;
const PATIENT_SWEEPS = 24;
const MOST_SWEEPS = 64;
const SIGNALS_A_PIECE = 10_000;

/**
 * What holds for each signal in every cycle from a given state on: whether it can be NA, and how large it can be.
 * Most checks in a board that has settled are then provably idle, and the compiler leaves them out.
 *
 * This is abstract interpretation. Each sweep widens what a register may hold to take in its next content. When a sweep
 * changes nothing, what holds in one cycle holds in the next, and so for ever. A bound that keeps growing leaps ahead, so
 * that the sweeps end.
 */
export class Facts {
  readonly may: number[];
  /** Infinity where the result of arithmetic may overflow. */
  readonly bound: number[];
  /** True of a random tile's seed. Compiled code keeps it as a 32-bit word, since converting it costs as much as a draw. */
  readonly isWord: boolean[];

  constructor(readonly circuit: Circuit) {
    this.may = circuit.ops.map(() => MISSING);
    this.bound = circuit.ops.map(() => 0);
    this.isWord = circuit.ops.map(() => false);
  }

  /** Works out the facts. Run it to its end before reading any. */
  *prove(updates: readonly Update[], state: Float64Array): Job {
    this.circuit.reads.forEach((signal, register) => this.setTo(signal, state[register]!));
    for (let sweep = 0; ; sweep++) {
      let changed = false;
      for (let start = 0; start < updates.length; start += UPDATES_A_PIECE) {
        changed = this.sweep(updates.slice(start, start + UPDATES_A_PIECE), sweep) || changed;
        yield;
      }
      if (!changed) return;
      if (sweep >= MOST_SWEEPS) for (const signal of this.circuit.reads) this.set(signal, EITHER, Number.MAX_VALUE);
    }
  }

  /** Works out the few facts that hold whatever the registers do. */
  *assumeAnyState(): Job {
    for (const signal of this.circuit.reads) this.set(signal, EITHER, Number.MAX_VALUE);
    for (let signal = 0; signal < this.may.length; signal++) {
      this.derive(signal);
      if ((signal + 1) % SIGNALS_A_PIECE === 0) yield;
    }
  }

  /** Takes over what is known of a signal in another circuit. */
  adopt(signal: Signal, { may, bound, isWord }: Facts, original: Signal): void {
    this.isWord[signal] = isWord[original]!;
    this.set(signal, may[original]!, bound[original]);
  }

  /** The simplest signal that is proved to be always the same as this one. */
  standIn = (signal: Signal): Signal => {
    const { may, bound, circuit } = this;
    const op = circuit.ops[signal]!;
    const a = circuit.a[signal]!;
    const b = circuit.b[signal]!;
    if (may[signal] === MISSING) return circuit.na;
    if (op === Op.Finite && bound[a]! < Infinity) return this.standIn(a);
    if (op === Op.Choose) return may[a] === EITHER ? signal : this.standIn(may[a] === VALID ? b : circuit.c[signal]!);
    if (op < Op.OrElse) return signal;
    if (may[b] === MISSING || (op === Op.OrElse && may[a] === VALID)) return this.standIn(a);
    return may[a] === MISSING ? this.standIn(b) : signal;
  };

  /** Widens each register to take in its next content. True if any changed. */
  private sweep(updates: readonly Update[], count: number): boolean {
    const { may, bound, circuit } = this;
    let changed = false;
    for (const { register, signals, reads } of updates) {
      for (const signal of signals) this.derive(signal);
      const now = circuit.reads[register]!;
      const next = circuit.next[register]!;
      const grows = bound[next]! > bound[now]!;
      if (!grows && (may[next]! & ~may[now]!) === 0) continue;
      const feedsItself = count > 1 && reads.includes(register);
      const leap = !grows ? 1 : count >= PATIENT_SWEEPS ? Infinity : feedsItself ? SATURATION : 1;
      this.set(now, may[now]! | may[next]!, Math.min(Number.MAX_VALUE, Math.max(bound[now]!, bound[next]!) * leap));
      changed = true;
    }
    return changed;
  }

  private set(signal: Signal, may: number, bound = 0): void {
    this.may[signal] = may;
    // Zero times an overflow is NaN, and is still an overflow.
    this.bound[signal] = bound === bound ? bound : Infinity;
  }

  private setTo(signal: Signal, value: number): void {
    if (value === value) this.set(signal, VALID, Math.abs(value));
    else this.set(signal, MISSING);
  }

  /** A factor that is passed over counts as 1. */
  private factorBound(signal: Signal): number {
    return Math.max(this.bound[signal]!, this.may[signal] === VALID ? 0 : 1);
  }

  private derive(signal: Signal): void {
    const { circuit, may, bound } = this;
    const op = circuit.ops[signal]!;
    if (op === Op.Register) return;
    if (op === Op.Literal) return this.setTo(signal, circuit.a[signal]!);
    if (op === Op.Due) return this.set(signal, EITHER, 1);
    if (op === Op.Item) return this.set(signal, EITHER, Number.MAX_VALUE);
    if (op === Op.Length || op === Op.PastGaps) return this.set(signal, VALID, 2 ** 31);

    const a = circuit.a[signal]!;
    const b = circuit.b[signal]!;
    const c = circuit.c[signal]!;
    const both = (may[a]! & may[b]! & VALID) | ((may[a]! | may[b]!) & MISSING);
    const either = ((may[a]! | may[b]!) & VALID) | (may[a]! & may[b]! & MISSING);
    switch (op) {
      case Op.NonZero:
        return this.set(signal, may[a]! | MISSING, bound[a]);
      case Op.Finite:
        return bound[a]! < Infinity ? this.set(signal, may[a]!, bound[a]) : this.set(signal, EITHER, Number.MAX_VALUE);
      case Op.Floor:
        return this.set(signal, may[a]!, bound[a]! + 1);
      case Op.NextSeed:
        this.isWord[signal] = true;
        this.isWord[a] = true;
        return this.set(signal, VALID, 2 ** 31);
      case Op.Draw:
        return this.set(signal, VALID, WORDS);
      case Op.Less:
      case Op.Equals:
        return this.set(signal, both, 1);
      case Op.Add:
      case Op.Subtract:
        return this.set(signal, either, bound[a]! + bound[b]!);
      case Op.Multiply:
        return this.set(signal, either, this.factorBound(a) * this.factorBound(b));
      case Op.OrElse:
      case Op.Min:
      case Op.Max:
        return this.set(signal, either, Math.max(bound[a]!, bound[b]!));
      case Op.Choose:
        this.isWord[signal] = this.isWord[b]!;
        if (may[a] === VALID) return this.set(signal, may[b]!, bound[b]);
        if (may[a] === MISSING) return this.set(signal, may[c]!, bound[c]);
        return this.set(signal, may[b]! | may[c]!, Math.max(bound[b]!, bound[c]!));
    }
  }
}
