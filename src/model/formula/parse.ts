import jsep from 'jsep';

/** A fault in a formula, with its place in the formula's own text. */
export class FormulaError extends Error {
  constructor(
    message: string,
    readonly start: number,
    readonly end: number,
  ) {
    super(message);
  }
}

export type Syntax = jsep.CoreExpression;

// jsep keeps no positions, so its hooks note where each operand begins and ends.
const places = new WeakMap<object, readonly [number, number]>();
let openTokens: number[] = [];

jsep.hooks.add('gobble-token', function (env) {
  openTokens.push(this.index);
  // Left to itself, jsep skips the `after-token` hook for numbers.
  if (/[\d.]/.test(this.char)) env.node = this.gobbleNumericLiteral();
});
jsep.hooks.add('after-token', function ({ node }) {
  const start = openTokens.pop() ?? 0;
  if (node && !places.has(node)) places.set(node, [start, this.expr.slice(0, this.index).trimEnd().length]);
});

export function placeOf(node: Syntax): readonly [number, number] | undefined {
  const between = (first: jsep.Expression, last: jsep.Expression): readonly [number, number] | undefined => {
    const start = placeOf(first as Syntax);
    const end = placeOf(last as Syntax);
    return start && end && [start[0], end[1]];
  };
  if (places.has(node)) return places.get(node);
  if (node.type === 'BinaryExpression') return between(node.left, node.right);
  if (node.type === 'ConditionalExpression') return between(node.test, node.alternate);
  return undefined;
}

export function parseFormula(text: string): Syntax {
  // jsep silently accepts a semicolon, and a comma at either end. A label in quotes may hold anything.
  const unquoted = text.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, (label) => '_'.repeat(label.length));
  const stray = /^\s*,|;|,\s*$/.exec(unquoted);
  const at = stray ? stray.index + stray[0].search(/\S/) : -1;
  if (stray) throw new FormulaError(`Unexpected "${text.charAt(at)}".`, at, at + 1);
  openTokens = [];
  try {
    return jsep(text) as Syntax;
  } catch (error) {
    const { index = 0, description = 'This formula cannot be read' } = error as { index?: number; description?: string };
    const place = Math.max(0, Math.min(index, text.length - 1));
    const advice = text[index] === '=' ? ' To compare, write ==.' : '';
    throw new FormulaError(
      `${description.replace('Unexpected ""', 'Unexpected end').replace('missing unaryOp argument', 'Expected a value after the sign')}.${advice}`,
      place,
      place + 1,
    );
  }
}
