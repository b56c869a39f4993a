import { isComparison, partsOf, type Expression, type Operation } from './expression';

/** Each operation's sign in prose, its sign in a formula, and its precedence. `min` and `max` are written as functions. */
const SIGNS: Partial<Record<Operation, readonly [string, string, number]>> = {
  plus: ['+', '+', 1],
  minus: ['−', '-', 1],
  multiply: ['×', '*', 2],
  'less-than': ['<', '<', 0],
  'greater-than': ['>', '>', 0],
};

function written(expression: Expression, asFormula: boolean, around = 0): string {
  if (expression.kind === 'constant') return String(expression.value);
  if (expression.kind === 'input') {
    const { stream, lag } = expression;
    return asFormula ? (lag ? `(i > 0 ? ${stream}[i - 1] : 0)` : `${stream}[i]`) : lag ? `previous(${stream})` : stream;
  }
  if (expression.kind === 'total') return `${written(expression.operands[0], asFormula, 1)} + (i > 0 ? X[i - 1] : 0)`;
  const [first, second] = expression.operands;
  const sign = SIGNS[expression.type];
  if (!sign) return `${expression.type}(${written(first, asFormula)}, ${written(second, asFormula)})`;
  const [plain, formal, binding] = sign;
  const text = `${written(first, asFormula, binding)} ${asFormula ? formal : plain} ${written(second, asFormula, binding + 1)}`;
  return binding < around ? `(${text})` : text;
}

export const formulaFor = (expression: Expression): string => written(expression, true);

export function statementFor(expression: Expression): string {
  const parts = partsOf(expression);
  const task =
    expression.kind === 'total'
      ? `At each step, add ${written(expression.operands[0], false)} to a total that starts at 0, and output the total.`
      : `At each step, output ${written(expression, false)}.`;
  const earlier = parts.flatMap((part) => (part.kind === 'input' && part.lag ? part.stream : []))[0];
  const notes = [
    parts.some(isComparison) && 'A comparison gives 1 if it holds, and 0 if not.',
    earlier && `Here previous(${earlier}) is the value that ${earlier} had one step before, and 0 at the first step.`,
  ];
  return [task, ...notes.filter(Boolean)].join(' ');
}
