import type { Kind } from '../../model';
import { plainKind, tidied, withOperands, type Node, type Operand, type Program } from './program';
import { DROP_ZEROS, type Operator } from './vocabulary';

/** A program in the making, which shares its operands with many others. */
export interface Recipe {
  /** A leaf has a `program`, and the others an `operator`. With neither, it is the output of the cycle before. */
  readonly program?: Program;
  readonly operator?: Operator;
  readonly a?: Recipe;
  readonly b?: Recipe;
  /** Of `a` if positive, and of `b` if negative. */
  readonly lag?: number;
  /** The tile of `a` takes `b` as one more operand. */
  readonly isFused?: boolean;
}

/** A recipe of the enumerator's. */
export interface Term extends Recipe {
  /** Where its values are among the rows. */
  readonly row: number;
  readonly a?: Term;
  readonly b?: Term;
  readonly lag: number;
  /** Its place in `TILE_TYPES`, or -1 if it takes no tile of its own. */
  readonly type: number;
  /** The terms inside it that take a tile, each once. */
  readonly inner: readonly Term[];
  /** A bit for each scarce type that it uses, and one for a loop. */
  readonly scarce: number;
  readonly isConstant: boolean;
}

/** The program that writes a recipe to a stream. */
export function programFor(recipe: Recipe, out: Kind, dropsZeros: boolean): Program | undefined {
  // Node 0 stands for the result, which a loop needs before it is known.
  const nodes: Node[] = [{ ...(dropsZeros ? DROP_ZEROS.kind : plainKind('equal')), phase: 0, operands: [] }];
  const made = new Map<Recipe, Operand>();
  const operandFor = (part: Recipe, lag: number): Operand => {
    const operand = made.get(part) ?? make(part);
    made.set(part, operand);
    return { ...operand, lag: operand.lag + Math.max(0, lag) };
  };
  function operandsOf({ a, b, lag = 0, isFused, operator }: Recipe): Operand[] {
    const first = isFused ? operandsOf(a!).map((each) => ({ ...each, lag: each.lag + Math.max(0, lag) })) : [operandFor(a!, lag)];
    return b ? [...first, { ...operandFor(b, -lag), resets: operator?.resets }] : first;
  }
  function make(part: Recipe): Operand {
    const { program, operator } = part;
    if (operator) {
      const operands = operandsOf(part);
      nodes.push({ ...operator.kind, phase: operator.phase, operands });
      return { node: nodes.length - 1, lag: 0 };
    }
    if (!program) return { node: 0, lag: 1 };
    const offset = nodes.length;
    nodes.push(...program.map((node) => withOperands(node, (operand) => ({ ...operand, node: operand.node + offset }))));
    return nodes.pop()!.operands[0]!;
  }
  const result = operandFor(recipe, 0);
  return tidied([...nodes.with(0, { ...nodes[0]!, operands: [result] }), { ...out, phase: 0, operands: [{ node: 0, lag: 0 }] }]);
}
