import { compileFormula, FormulaError, isTrue, valueText, type FormulaVocabulary, type Tile } from '../../model';
import type { Path } from '../engine/site';

/** A breakpoint's settings, named as in VS Code. An empty text counts as not set. */
export interface Rules {
  readonly condition?: string;
  readonly hitCondition?: string;
  /** With one, the breakpoint writes a line and does not stop. */
  readonly logMessage?: string;
}

export const rulesOf = ({ condition, hitCondition, logMessage }: Rules): Rules => ({ condition, hitCondition, logMessage });

/** Is hit when the tile makes a valid value, in any placement of its board. */
export interface TileBreakpoint extends Rules {
  readonly tile: Tile;
}

/** Is hit when a tile's value, or what it keeps, differs from the cycle before. */
export interface DataBreakpoint extends Rules {
  readonly path: Path;
  readonly of: 'value' | 'kept';
}

export type Breakpoint = TileBreakpoint | DataBreakpoint;

export interface CompiledRules<Context> {
  readonly holds?: (context: Context) => boolean;
  readonly admits?: (count: number) => boolean;
  readonly line?: (context: Context) => string;
}

const COUNTS: Record<string, (count: number, bound: number) => boolean> = {
  '': (count, bound) => count >= bound,
  '>=': (count, bound) => count >= bound,
  '>': (count, bound) => count > bound,
  '=': (count, bound) => count === bound,
  '==': (count, bound) => count === bound,
  '<': (count, bound) => count < bound,
  '<=': (count, bound) => count <= bound,
  '%': (count, bound) => count % bound === 0,
};

function hitRule(text: string): (count: number) => boolean {
  const [, sign = '', digits] = /^(>=|<=|==|[<>=%])?\s*(\d+)$/.exec(text) ?? [];
  const holds = COUNTS[sign];
  const bound = Number(digits);
  if (!holds || digits === undefined) throw new FormulaError('Write a count such as 5, == 5, > 5 or % 5.', 0, text.length);
  return (count) => holds(count, bound);
}

/** The rules ready to run, or what is wrong with them. */
export function compileRules<Context>(rules: Rules, vocabulary: FormulaVocabulary<Context>): CompiledRules<Context> | string {
  const condition = rules.condition?.trim();
  const hitCondition = rules.hitCondition?.trim();
  let part = 'condition';
  try {
    const formula = condition ? compileFormula(condition, vocabulary) : undefined;
    part = 'hit count';
    const admits = hitCondition ? hitRule(hitCondition) : undefined;
    part = 'log message';
    // Splitting on a capture group puts the formulas at the odd indexes.
    const pieces = rules.logMessage
      ? rules.logMessage.split(/\{([^{}]+)\}/).map((text, index) => (index % 2 === 1 ? compileFormula(text, vocabulary) : text))
      : undefined;
    return {
      holds: formula && ((context) => isTrue(formula(context))),
      admits,
      line:
        pieces && ((context) => pieces.map((piece) => (typeof piece === 'string' ? piece : valueText(piece(context)))).join('')),
    };
  } catch (error) {
    if (error instanceof FormulaError) return `The ${part} cannot be read. ${error.message}`;
    throw error;
  }
}
