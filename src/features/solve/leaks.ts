import { CATALOG } from '../../model';
import { isSource, type Node, type Operand, type Program } from './program';

/** The program with `needsAll` on each tile that an endless source would keep going. Nothing if there is none. */
export function withoutLeaks(program: Program): Program | undefined {
  const isEndless = ({ node }: Operand): boolean => {
    const source = program[node]!;
    return isSource(source) && source.type !== 'in' && source.properties.repeat === undefined;
  };
  const leaks = ({ type, operands, properties }: Node): boolean =>
    CATALOG[type].operands.passesLone &&
    type !== 'out' &&
    !properties.needsAll &&
    operands.length > 1 &&
    operands.some(isEndless);
  return program.some(leaks) ? program.map((node) => (leaks(node) ? needingAll(node, true) : node)) : undefined;
}

export function needingAll(node: Node, needsAll: boolean): Node {
  const { needsAll: _before, ...others } = node.properties;
  return { ...node, properties: needsAll ? { ...others, needsAll } : others };
}
