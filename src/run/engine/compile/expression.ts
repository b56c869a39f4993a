import { scramble, type WordArithmetic } from '../../../base';
import { Op, type Signal } from '../circuit';
import { MISSING, VALID, type Facts } from './facts';

// The global NaN would make V8 box the doubles around it.
const NA = '(0/0)';

/** How many gates in a row are looked through. In a retimed circuit there is no limit to how many there are. */
const MOST_GATES = 2;

/** The variables that an expression may use along the way. */
export const SCRATCH = ['w0', 'w1', 'w2'];

/** Written out in place, since V8 inlines only a few calls in a function. */
function drawOf(seed: string): string {
  const steps: string[] = [];
  function kept(expression: string): string {
    const variable = SCRATCH[steps.length]!;
    steps.push(`${variable}=${expression}`);
    return variable;
  }
  const words: WordArithmetic<string> = {
    fold: (word, shift) => `(${word}^${word}>>>${shift})`,
    timesOdd: (word, other, bitsSet) => kept(`imul(${word},${other}|${bitsSet})`),
    stir: (word, other) => kept(`${word}^${word}+${other}`),
  };
  const word = scramble(words, seed);
  return `(${steps.join()},${word}>>>0)`;
}

/** The name of a local that holds a signal, or a literal. */
export type NameOf = (signal: Signal) => string;

/** JavaScript for a signal that has no simpler `standIn`. It leaves out the checks that the facts prove needless. */
export function expressionOf(signal: Signal, facts: Facts, nameOf: NameOf): string {
  const { circuit, may, bound } = facts;
  const op = circuit.ops[signal]!;
  const first = circuit.a[signal]!;
  const second = circuit.b[signal]!;
  /** A gate lets another signal's value through, or gives NA. Its readers test its condition, and so need no second test for NA. */
  const behindGate = (gate: Signal): Signal | undefined => {
    if (circuit.ops[gate] === Op.NonZero) return circuit.a[gate];
    return circuit.ops[gate] === Op.Choose && may[circuit.c[gate]!] === MISSING ? circuit.b[gate] : undefined;
  };
  /** Code for a signal's value, for use where it is known not to be NA. */
  const given = (operand: Signal, gates = MOST_GATES): string => {
    const source = gates > 0 ? behindGate(facts.standIn(operand)) : undefined;
    return source === undefined ? nameOf(operand) : given(source, gates - 1);
  };
  const holds = (condition: Signal, gates = MOST_GATES): string => {
    const same = facts.standIn(condition);
    const kind = circuit.ops[same]!;
    const a = circuit.a[same]!;
    const b = circuit.b[same]!;
    if (may[same] === VALID) return 'true';
    if (kind === Op.Due) return `(elapsed>>>0)%${a}===${circuit.a[b]}`;
    if (gates === 0 || behindGate(same) === undefined) return `${nameOf(same)}===${nameOf(same)}`;
    return `${holds(a, gates - 1)}&&${kind === Op.NonZero ? `${given(a, gates - 1)}!==0` : holds(b, gates - 1)}`;
  };
  const choice = (condition: Signal, ifTrue: string, ifFalse: string): string =>
    may[condition] === VALID ? ifTrue : `${holds(condition)}?(${ifTrue}):(${ifFalse})`;

  if (op === Op.Literal) return first === first ? `(${first})` : NA;
  if (op === Op.Register) return `m[${first}]`;
  if (op === Op.Due) return choice(signal, '1', NA);
  if (op === Op.Length) return `inputs[${first}].length`;
  if (op === Op.Item) return `${nameOf(second)}<inputs[${first}].length?inputs[${first}][${nameOf(second)}]:${NA}`;
  if (op === Op.PastGaps) return `pastGaps(inputs[${first}],${nameOf(second)})`;
  if (op === Op.Choose) return choice(first, nameOf(second), nameOf(circuit.c[signal]!));

  const isUnary = op < Op.Less;
  const a = isUnary ? nameOf(first) : given(first);
  const b = isUnary ? '' : given(second);
  const ofBoth = (result: string): string => choice(first, choice(second, result, NA), NA);
  const ofEither = (result: string): string => choice(first, choice(second, result, a), nameOf(second));
  switch (op) {
    case Op.Finite:
      return `${a}+(${a}-${a})`;
    case Op.NonZero:
      return `${a}===0?${NA}:${a}`;
    case Op.Floor:
      return bound[first]! < 2 ** 31 ? `${a}|0` : `Math.floor(${a})`;
    case Op.NextSeed:
      return `nextSeed(${a}|0)`;
    case Op.Draw:
      return drawOf(a);
    // Converting a condition takes no branch, and on lively data a branch is mispredicted half the time.
    case Op.Less:
      return ofBoth(`+(${a}<${b})`);
    case Op.Equals:
      return ofBoth(`+(${a}===${b})`);
    case Op.OrElse:
      return choice(first, a, nameOf(second));
    case Op.Add:
      return ofEither(`${a}+${b}`);
    case Op.Subtract:
      return ofEither(`${a}-${b}`);
    case Op.Multiply:
      // Zero times an overflow is NaN, which the next factor would take for NA.
      return ofEither(bound[first]! < Infinity ? `${a}*${b}` : `${b}===0&&${a}-${a}!==0?${a}:${a}*${b}`);
    case Op.Min:
      return ofEither(`Math.min(${a},${b})`);
    case Op.Max:
      return ofEither(`Math.max(${a},${b})`);
  }
}
