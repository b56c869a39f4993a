import type jsep from 'jsep';
import { listed, quoted } from '../../base';
import type { Cell } from '../board/hex';
import { parseNumber } from '../board/number-text';
import { isValid, NA } from '../board/value';
import { BINARY, UNARY, UNARY_FUNCTIONS, VARIADIC_FUNCTIONS } from './operations';
import { FormulaError, parseFormula, placeOf, type Syntax } from './parse';

export type Formula<Context> = (context: Context) => number;

export interface StreamAccess<Context> {
  readonly name: string;
  /** NA for an index that is out of range. */
  readonly at: (context: Context, index: number) => number;
  /**
   * The name of a value, such as `i`, that every index must be less than. An index that is plainly not, such as `i + 1`, is
   * an error.
   */
  readonly before?: string;
}

/** The names that a formula may use, in lower case. Tests and the debugger each bring their own. */
export interface FormulaVocabulary<Context> {
  readonly values: ReadonlyMap<string, Formula<Context>>;
  readonly streams: ReadonlyMap<string, StreamAccess<Context>>;
  /** Functions of a cell, as in `tile(0, 1)`. */
  readonly ofCells?: ReadonlyMap<string, (context: Context, cell: Cell) => number>;
  /** The cells that have a label, which is taken as it is written. `tile("sum")` then names a cell, and `sum` is short for that. */
  readonly cellsLabelled?: (label: string) => readonly Cell[];
}

/** Builds a formula out of closures; its text is never run. Throws a `FormulaError`. */
export function compileFormula<Context>(
  text: string,
  { values, streams, ofCells, cellsLabelled }: FormulaVocabulary<Context>,
): Formula<Context> {
  function fail(node: jsep.Expression, message: string, length?: number): never {
    const [start, end] = placeOf(node as Syntax) ?? [0, text.length];
    throw new FormulaError(message, start, length === undefined ? end : start + length);
  }

  function compile(expression: jsep.Expression): Formula<Context> {
    const node = expression as Syntax;
    switch (node.type) {
      case 'Literal': {
        const value = parseNumber(node.raw);
        return typeof value === 'number' ? () => value : fail(node, value);
      }
      case 'Identifier':
        return named(node);
      case 'MemberExpression':
        return streamItem(node);
      case 'CallExpression':
        return call(node);
      case 'UnaryExpression': {
        const apply = UNARY.get(node.operator) ?? fail(node, `Formulas have no ${node.operator} operator.`, node.operator.length);
        const operand = compile(node.argument);
        return (context) => apply(operand(context));
      }
      case 'BinaryExpression': {
        const apply = BINARY.get(node.operator) ?? unknownOperator(node);
        const left = compile(node.left);
        const right = compile(node.right);
        return (context) => apply(left(context), right(context));
      }
      case 'ConditionalExpression': {
        const test = compile(node.test);
        const ifTrue = compile(node.consequent);
        const ifFalse = compile(node.alternate);
        return (context) => {
          const condition = test(context);
          if (!isValid(condition)) return NA;
          return condition === 0 ? ifFalse(context) : ifTrue(context);
        };
      }
      case 'Compound':
        return node.body[1] ? fail(node.body[1], 'An operator is missing before this.') : fail(node, 'The formula is empty.');
      default:
        return fail(node, 'This cannot stand in a formula.');
    }
  }

  function unknownOperator(node: jsep.BinaryExpression): never {
    const start = text.indexOf(node.operator, placeOf(node.left as Syntax)?.[1]);
    const message = `Formulas have no ${node.operator} operator. They have ${[...BINARY.keys()].join(' ')}`;
    throw new FormulaError(message, start, start + node.operator.length);
  }

  function named(node: jsep.Identifier): Formula<Context> {
    const name = node.name.toLowerCase();
    if (name === 'na') return () => NA;
    const ofTile = ofCells?.get('tile');
    if (ofTile && !values.has(name) && cellsLabelled?.(node.name).length) return atLabel(node, node.name, ofTile);
    if (streams.has(name) && !values.has(name)) fail(node, `${node.name} is a stream: say which item, as in ${node.name}[0].`);
    return (
      values.get(name) ??
      fail(
        node,
        `Unknown name ${quoted(node.name)}. Use ${listed(['NA', ...values.keys()], 'or')}, ${cellsLabelled ? "a tile's label, " : ''}or an item of a stream.`,
      )
    );
  }

  function atLabel(node: jsep.Expression, label: string, ofCell: (context: Context, cell: Cell) => number): Formula<Context> {
    const cells = cellsLabelled?.(label) ?? [];
    const [cell] = cells;
    if (!cell) return fail(node, `No tile on this board is labelled ${quoted(label)}.`);
    if (cells.length > 1)
      return fail(
        node,
        `${cells.length} tiles are labelled ${quoted(label)}. Name one by its cell, as in tile(${cell.q}, ${cell.r}).`,
      );
    return (context) => ofCell(context, cell);
  }

  function streamItem(node: jsep.MemberExpression): Formula<Context> {
    const name = nameOf(node.object);
    if (name === undefined || !node.computed) return fail(node, 'Only a stream can be indexed, as in A[0].');
    const stream = streams.get(name.toLowerCase());
    if (!stream) {
      const known = [...streams.values()].slice(0, 10).map((other) => other.name);
      const advice = known.length > 0 ? `The streams are ${listed(known)}.` : 'There are none.';
      return fail(node, `Unknown stream ${quoted(name)}. ${advice}`, name.length);
    }
    if (stream.before && plainlyAtLeast(node.property as Syntax, stream.before)) {
      fail(node, `${name} is an output, so only its earlier steps can be read, as in ${name}[${stream.before} - 1].`);
    }
    const index = compile(node.property);
    return (context) => stream.at(context, index(context));
  }

  function call(node: jsep.CallExpression): Formula<Context> {
    const name = nameOf(node.callee) ?? '';
    const ofOne = UNARY_FUNCTIONS.get(name.toLowerCase());
    const ofMany = VARIADIC_FUNCTIONS.get(name.toLowerCase());
    const ofCell = ofCells?.get(name.toLowerCase());
    if (!ofOne && !ofMany && !ofCell) {
      const known = listed([...UNARY_FUNCTIONS.keys(), ...VARIADIC_FUNCTIONS.keys(), ...(ofCells?.keys() ?? [])]);
      fail(node, `Unknown function ${quoted(name)}. The functions are ${known}.`, name.length || undefined);
    }
    node.arguments.forEach((argument, index) => {
      const [before, own] = [node.arguments[index - 1], argument].map((each) => each && placeOf(each as Syntax));
      if (before && own && !text.slice(before[1], own[0]).includes(','))
        fail(argument, 'A comma or an operator is missing before this.');
    });
    const only = node.arguments.length === 1 ? (node.arguments[0] as Syntax) : undefined;
    if (ofCell && only?.type === 'Identifier') return atLabel(node, only.name, ofCell);
    if (ofCell && only?.type === 'Literal' && typeof only.value === 'string') return atLabel(node, only.value, ofCell);
    const [first, ...others] = node.arguments.map(compile);
    if (ofCell) {
      const [second, third] = others;
      if (!first || !second || third)
        return fail(node, `${name} takes a cell or a label, as in ${name}(0, 1) or ${name}("total").`);
      return (context) => ofCell(context, { q: first(context), r: second(context) });
    }
    if (first && ofMany) return others.reduce((left, right) => (context) => ofMany(left(context), right(context)), first);
    if (first && ofOne && others.length === 0) return (context) => ofOne(first(context));
    return fail(node, `${name} takes ${ofOne ? 'exactly' : 'at least'} one value.`);
  }

  return compile(parseFormula(text));
}

function nameOf(expression: jsep.Expression): string | undefined {
  const node = expression as Syntax;
  return node.type === 'Identifier' ? node.name : undefined;
}

/** True of `i`, `i + 1` and `1 + i`. */
function plainlyAtLeast(index: Syntax, name: string): boolean {
  const isName = (node: jsep.Expression): boolean => nameOf(node)?.toLowerCase() === name;
  if (index.type !== 'BinaryExpression' || index.operator !== '+') return isName(index);
  const terms = [index.left, index.right];
  return terms.some(isName) && terms.some((term) => term.type === 'Literal');
}
