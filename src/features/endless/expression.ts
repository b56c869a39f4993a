import type { Dice } from './dice';
import type { Parameters } from './game-id';

export type Operation = 'plus' | 'minus' | 'multiply' | 'min' | 'max' | 'less-than' | 'greater-than';

export type Expression =
  | { readonly kind: 'input'; readonly stream: string; readonly lag: 0 | 1 }
  | { readonly kind: 'constant'; readonly value: number }
  | { readonly kind: 'operation'; readonly type: Operation; readonly operands: readonly [Expression, Expression] }
  /** A running total occurs only at the top of an expression. */
  | { readonly kind: 'total'; readonly operands: readonly [Expression] };

export type Inputs = Readonly<Record<string, readonly number[]>>;

export const STREAMS = ['A', 'B', 'C'];
export const INPUT_RANGE = { min: -20, max: 20 };
const TRIAL_STEPS = 80;

/** On whole numbers, where no value is NA. Kept apart from the engine, since a change to these would change people's games. */
const APPLY: Record<Operation, (a: number, b: number) => number> = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  multiply: (a, b) => a * b + 0,
  min: Math.min,
  max: Math.max,
  'less-than': (a, b) => Number(a < b),
  'greater-than': (a, b) => Number(a > b),
};
const DRAWN: readonly Operation[] = [
  'plus',
  'plus',
  'minus',
  'minus',
  'multiply',
  'multiply',
  'min',
  'max',
  'less-than',
  'greater-than',
];

export const operandsOf = (expression: Expression): readonly Expression[] =>
  'operands' in expression ? expression.operands : [];

export const partsOf = (expression: Expression): Expression[] => [expression, ...operandsOf(expression).flatMap(partsOf)];

export const isComparison = (part: Expression): boolean => part.kind === 'operation' && part.type.endsWith('-than');

export function drawInputs(dice: Dice, count: number, steps: number): Inputs {
  const stream = (): number[] => Array.from({ length: steps }, () => dice.between(INPUT_RANGE.min, INPUT_RANGE.max));
  return Object.fromEntries(STREAMS.slice(0, count).map((name) => [name, stream()]));
}

export function valuesOf(expression: Expression, inputs: Inputs): number[] {
  const steps = inputs.A!;
  if (expression.kind === 'constant') return steps.map(() => expression.value);
  if (expression.kind === 'input') return steps.map((_, step) => inputs[expression.stream]![step - expression.lag] ?? 0);
  const [first, second] = expression.operands.map((operand) => valuesOf(operand, inputs)) as [number[], number[]];
  let total = 0;
  return first.map((value, step) => {
    if (expression.kind !== 'total') return APPLY[expression.type](value, second[step]!);
    total += value;
    return total;
  });
}

/** Draws an expression. Gives nothing if it would make a dull puzzle. */
export function drawExpression(dice: Dice, { operations, inputs, memory }: Parameters): Expression | undefined {
  const input = (lag: 0 | 1): Expression => ({ kind: 'input', stream: STREAMS[dice.between(0, inputs - 1)]!, lag });
  function draw(size: number): Expression {
    if (size === 0) return input(0);
    const type = dice.pick(DRAWN);
    const operation = (first: Expression, second: Expression): Expression => ({
      kind: 'operation',
      type,
      operands: [first, second],
    });
    const chance = dice.draw();
    if (chance < 0.35) return operation(draw(size - 1), { kind: 'constant', value: dice.between(2, 9) });
    // At the first step there is no previous value, which only adding and subtracting take as 0.
    if (memory && chance < 0.7 && (type === 'plus' || type === 'minus')) return operation(draw(size - 1), input(1));
    const share = dice.between(0, size - 1);
    return operation(draw(share), draw(size - 1 - share));
  }
  const expression: Expression =
    memory && dice.draw() < 0.2 ? { kind: 'total', operands: [draw(operations - 1)] } : draw(operations);
  const remembers = partsOf(expression).some((part) => part.kind === 'total' || (part.kind === 'input' && part.lag > 0));
  return remembers === memory > 0 && everyPartMatters(expression, drawInputs(dice, inputs, TRIAL_STEPS)) ? expression : undefined;
}

/** Every input and every operation makes a difference. */
function everyPartMatters(expression: Expression, inputs: Inputs): boolean {
  const parts = partsOf(expression);
  const differ = (a: readonly number[], b: readonly number[]): boolean =>
    a.filter((value, step) => value !== b[step]).length > TRIAL_STEPS / 6;
  const whole = valuesOf(expression, inputs);
  const matters = (stream: string): boolean =>
    differ(whole, valuesOf(expression, { ...inputs, [stream]: inputs[stream]!.toReversed() }));
  function counts(part: Expression, index: number): boolean {
    if (part.kind !== 'operation') return true;
    const own = valuesOf(part, inputs);
    const others = parts.filter((_, other) => other !== index).map((other) => valuesOf(other, inputs));
    return !isFoldable(part) && differ(own, own.toReversed()) && others.every((other) => differ(own, other));
  }
  return Object.keys(inputs).every(matters) && parts.every(counts);
}

const FAMILIES: Partial<Record<Operation, string>> = { plus: 'sum', minus: 'sum' };

/** As in A + 2 − 5, A + B − A or (A < B) > 3, which a player would see through. */
function isFoldable(part: Extract<Expression, { kind: 'operation' }>): boolean {
  const family = (type: Operation): string => FAMILIES[type] ?? type;
  const terms = (each: Expression): readonly Expression[] =>
    each.kind === 'operation' && family(each.type) === family(part.type) ? each.operands.flatMap(terms) : [each];
  const keys = terms(part).map((term) => (term.kind === 'constant' ? '' : JSON.stringify(term)));
  const isSquare = part.type === 'multiply' && keys.length === 2;
  return (new Set(keys).size < keys.length && !isSquare) || (isComparison(part) && part.operands.some(isComparison));
}
