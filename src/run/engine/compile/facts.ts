import { WORDS, type Job } from '../../../base';
import { Op, type Circuit, type Signal } from '../circuit';
import { pastGaps } from '../gaps';
import type { Inputs } from '../runner';
import { knownStream, type KnownStream } from './known-stream';
import { UPDATES_A_PIECE, type Update } from './schedule';

/** What a signal may be. */
export const VALID = 1;
export const MISSING = 2;
const EITHER = VALID | MISSING;

const LARGEST = Number.MAX_VALUE;
/** A running sum stops growing once it is this many times its terms, since rounding then swallows each of them. */
const SATURATION = 2 ** 56;
/** Where a bound leaps to that still grows after `PATIENT_SWEEPS`, as that of a counter made of several tiles does. */
const LANDINGS = [2 ** 64, 2 ** 128, 2 ** 256];
const PATIENT_SWEEPS = 8;
const HOPEFUL_SWEEPS = 24;
const MOST_SWEEPS = 64;
const SIGNALS_A_PIECE = 10_000;

/** A bound at or above one that has just risen. It keeps its sign, since that decides many a comparison. */
function leap(high: number, sweep: number, feedsItself: boolean): number {
  if (sweep < (feedsItself ? 2 : PATIENT_SWEEPS) || high === 0) return high;
  if (high < 0) return -Number.MIN_VALUE;
  if (sweep >= HOPEFUL_SWEEPS) return LARGEST;
  return feedsItself ? Math.min(LARGEST, high * SATURATION) : (LANDINGS.find((landing) => landing >= high) ?? LARGEST);
}

/**
 * What holds for each signal in every cycle from a given state on: whether it can be NA, and between which bounds it lies.
 * Most checks in a board that has settled are then provably idle, and the compiler leaves them out.
 *
 * This is abstract interpretation, on intervals. Each sweep widens what a register may hold to take in its next content. When a
 * sweep changes nothing, what holds in one cycle holds in the next, and so for ever. A bound that keeps growing leaps ahead, so
 * that the sweeps end. Rounding keeps numbers in order, so bounds that are rounded like the values still hold.
 */
export class Facts {
  readonly may: Uint8Array;
  /** 1 for a random tile's seed. Compiled code keeps it as a 32-bit word, since converting it costs as much as a draw. */
  readonly isWord: Uint8Array;
  /** Infinite where arithmetic may overflow. Where there is never a value, `low` is above `high`. */
  private readonly low: Float64Array;
  private readonly high: Float64Array;
  private readonly streams: readonly KnownStream[];

  /**
   * At first nothing is possible. The facts are for any inputs, for any that have all been read, or for those of one test.
   * `signals` leaves room for a circuit that is still being built.
   */
  constructor(
    readonly circuit: Circuit,
    private readonly inputs: 'any' | 'spent' | Inputs = 'any',
    signals = circuit.ops.length,
  ) {
    this.streams = typeof inputs === 'string' ? [] : inputs.map(knownStream);
    this.may = new Uint8Array(signals);
    this.isWord = new Uint8Array(signals);
    this.low = new Float64Array(signals).fill(Infinity);
    this.high = new Float64Array(signals).fill(-Infinity);
  }

  /** Widens the facts so that they hold from this state on too. Run it to its end before reading any. */
  *prove(updates: readonly Update[], state: Float64Array): Job {
    this.circuit.reads.forEach((signal, register) => this.admit(signal, state[register]!));
    /** By register, the last sweep that widened it. */
    const widenedIn = new Int32Array(state.length);
    for (let sweep = 0; ; sweep++) {
      let changed = false;
      for (let start = 0; start < updates.length; start += UPDATES_A_PIECE) {
        changed = this.sweep(updates.slice(start, start + UPDATES_A_PIECE), sweep, widenedIn) || changed;
        yield;
      }
      if (!changed) return;
      if (sweep < MOST_SWEEPS) continue;
      yield* this.assumeAnyState();
      return;
    }
  }

  /** Works out the few facts that hold whatever the registers do. */
  *assumeAnyState(): Job {
    for (const signal of this.circuit.reads) this.set(signal, EITHER, -LARGEST, LARGEST);
    for (let signal = 0; signal < this.may.length; signal++) {
      this.derive(signal);
      if ((signal + 1) % SIGNALS_A_PIECE === 0) yield;
    }
  }

  /** Takes over what is known of a signal in this or another circuit. */
  adopt(signal: Signal, { may, low, high, isWord }: Facts, original: Signal): void {
    this.isWord[signal] = isWord[original]!;
    this.set(signal, may[original]!, low[original]!, high[original]!);
  }

  /** If so, what has been proved holds from this state on. */
  covers(state: Float64Array): boolean {
    const { may, low, high } = this;
    return this.circuit.reads.every((signal, register) => {
      const value = state[register]!;
      return value === value ? value >= low[signal]! && value <= high[signal]! : (may[signal]! & MISSING) !== 0;
    });
  }

  mayOverflow(signal: Signal): boolean {
    return this.low[signal] === -Infinity || this.high[signal] === Infinity;
  }

  /** The simplest signal that is proved to be always the same as this one. */
  standIn = (signal: Signal): Signal => {
    const { may, circuit } = this;
    const op = circuit.ops[signal]!;
    const a = circuit.a[signal]!;
    const b = circuit.b[signal]!;
    if (!(may[signal]! & VALID)) return circuit.na;
    if (op === Op.PastGaps && this.streams[a]?.hasGaps === false) return this.standIn(b);
    if (op === Op.Finite && !this.mayOverflow(a)) return this.standIn(a);
    if (op === Op.NonZero && !this.mayBeZero(a)) return this.standIn(a);
    if (op === Op.Choose) return may[a] === EITHER ? signal : this.standIn(may[a] === VALID ? b : circuit.c[signal]!);
    if (op < Op.OrElse) return signal;
    if (may[b] === MISSING || (op === Op.OrElse && may[a] === VALID)) return this.standIn(a);
    return may[a] === MISSING ? this.standIn(b) : signal;
  };

  /** The simplest signal for a register's next content. One that is proved never to change needs no work. */
  nextOf = (register: number): Signal => {
    const now = this.circuit.now(register);
    const isFixed = this.may[now] === VALID && this.low[now] === this.high[now];
    return isFixed ? now : this.standIn(this.circuit.next[register]!);
  };

  private mayBeZero(signal: Signal): boolean {
    return this.low[signal]! <= 0 && this.high[signal]! >= 0;
  }

  /** Widens each register to take in its next content. True if any changed. */
  private sweep(updates: readonly Update[], count: number, widenedIn: Int32Array): boolean {
    const { may, low, high, circuit } = this;
    let changed = false;
    for (const { register, signals, reads } of updates) {
      if (count > 0 && reads.every((read) => widenedIn[read]! < count - 1)) continue;
      for (const signal of signals) this.derive(signal);
      const now = circuit.reads[register]!;
      const next = circuit.next[register]!;
      const falls = low[next]! < low[now]!;
      const rises = high[next]! > high[now]!;
      if (!falls && !rises && (may[next]! & ~may[now]!) === 0) continue;
      const feedsItself = reads.includes(register);
      may[now]! |= may[next]!;
      if (falls) low[now] = -leap(-low[next]!, count, feedsItself);
      if (rises) high[now] = leap(high[next]!, count, feedsItself);
      widenedIn[register] = count;
      changed = true;
    }
    return changed;
  }

  private set(signal: Signal, may: number, low: number, high: number): void {
    const hasValues = (may & VALID) !== 0;
    this.may[signal] = may;
    // Zero times an overflow is NaN, and is still an overflow.
    this.low[signal] = !hasValues ? Infinity : low === low ? low : -Infinity;
    this.high[signal] = !hasValues ? -Infinity : high === high ? high : Infinity;
  }

  private admit(signal: Signal, value: number): void {
    if (value !== value) this.may[signal]! |= MISSING;
    else this.set(signal, this.may[signal]! | VALID, Math.min(value, this.low[signal]!), Math.max(value, this.high[signal]!));
  }

  /** Lets a signal be whatever another may be, out of the given `kinds`. */
  private include(signal: Signal, other: Signal, kinds = EITHER): void {
    const { may, low, high } = this;
    may[signal]! |= may[other]! & kinds;
    low[signal] = Math.min(low[signal]!, low[other]!);
    high[signal] = Math.max(high[signal]!, high[other]!);
  }

  /** For an operation on two operands. The bounds are of its result when both are valid. */
  private setCombined(signal: Signal, a: Signal, b: Signal, low: number, high: number): void {
    const { may, circuit } = this;
    const passesOver = circuit.ops[signal]! >= Op.OrElse;
    this.set(signal, (may[a]! & may[b]!) | (passesOver ? 0 : (may[a]! | may[b]!) & MISSING), low, high);
    if (passesOver && may[b]! & MISSING) this.include(signal, a, VALID);
    if (passesOver && may[a]! & MISSING) this.include(signal, b, VALID);
  }

  private deriveFromStream(signal: Signal, op: Op): void {
    const { circuit, low, inputs } = this;
    const stream = this.streams[circuit.a[signal]!];
    if (!stream && op === Op.Item) return this.set(signal, inputs === 'spent' ? MISSING : EITHER, -LARGEST, LARGEST);
    if (!stream) return this.set(signal, VALID, 0, 2 ** 31);
    const { items, least, most } = stream;
    const first = op === Op.Length ? items.length : pastGaps(items, Math.max(0, low[circuit.b[signal]!]!));
    if (op === Op.Item) this.set(signal, first < items.length ? EITHER : MISSING, least, most);
    else this.set(signal, VALID, first, items.length);
  }

  private derive(signal: Signal): void {
    const { circuit, may, low, high, isWord } = this;
    const op = circuit.ops[signal]!;
    if (op === Op.Register) return;
    if (op === Op.Literal) return this.admit(signal, circuit.a[signal]!);
    if (op === Op.Due) return this.set(signal, EITHER, 1, 1);
    if (op === Op.Item || op === Op.Length || op === Op.PastGaps) return this.deriveFromStream(signal, op);

    const a = circuit.a[signal]!;
    const b = circuit.b[signal]!;
    const lowA = low[a]!;
    const highA = high[a]!;
    const lowB = low[b]!;
    const highB = high[b]!;
    switch (op) {
      case Op.NonZero:
        return this.set(signal, lowA === 0 && highA === 0 ? MISSING : may[a]! | (this.mayBeZero(a) ? MISSING : 0), lowA, highA);
      case Op.Finite:
        return this.mayOverflow(a) ? this.set(signal, EITHER, -LARGEST, LARGEST) : this.set(signal, may[a]!, lowA, highA);
      case Op.Floor:
        return this.set(signal, may[a]!, Math.floor(lowA), Math.floor(highA));
      case Op.NextSeed:
        isWord[signal] = 1;
        isWord[a] = 1;
        return this.set(signal, VALID, -WORDS, WORDS);
      case Op.Draw:
        return this.set(signal, VALID, 0, WORDS - 1);
      case Op.Less:
        return this.setCombined(signal, a, b, Number(highA < lowB), Number(lowA < highB));
      case Op.Equals:
        return this.setCombined(signal, a, b, Number(highA <= lowB && highB <= lowA), Number(lowA <= highB && lowB <= highA));
      case Op.OrElse:
        return this.setCombined(signal, a, b, lowA, highA);
      case Op.Sum:
      case Op.Add:
        return this.setCombined(signal, a, b, lowA + lowB, highA + highB);
      case Op.Difference:
      case Op.Subtract:
        return this.setCombined(signal, a, b, lowA - highB, highA - lowB);
      case Op.Product:
      case Op.Multiply: {
        const least = Math.min(lowA * lowB, lowA * highB, highA * lowB, highA * highB);
        return this.setCombined(signal, a, b, least, Math.max(lowA * lowB, lowA * highB, highA * lowB, highA * highB));
      }
      case Op.Least:
      case Op.Min:
        return this.setCombined(signal, a, b, Math.min(lowA, lowB), Math.min(highA, highB));
      case Op.Greatest:
      case Op.Max:
        return this.setCombined(signal, a, b, Math.max(lowA, lowB), Math.max(highA, highB));
      case Op.Choose:
        isWord[signal] = isWord[b]!;
        this.set(signal, 0, 0, 0);
        if (may[a]! & VALID) this.include(signal, b);
        if (may[a]! & MISSING) this.include(signal, circuit.c[signal]!);
    }
  }
}
