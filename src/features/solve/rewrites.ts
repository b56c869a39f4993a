import { COMBINING_TYPES, type TileType } from '../../model';
import { needingAll } from './leaks';
import { isSource, plainKind, withOperands, type Node, type Operand, type Program } from './program';
import { DROP_ZEROS } from './vocabulary';

const MIRRORED: Partial<Record<TileType, TileType>> = { 'less-than': 'greater-than', 'greater-than': 'less-than' };
const SLOWDOWNS = [2, 3, 4];

/** Programs one small change away. Most compute something else, which the tests then show. `speeds` are worth trying. */
export function* rewritesOf(program: Program, speeds: readonly number[]): Generator<Program> {
  if (program.some(({ operands }, index) => operands.some(({ node }) => node >= index)))
    for (const factor of SLOWDOWNS) if (program.every(({ speed }) => speed === 1)) yield slowedDown(program, factor);

  const allSpeeds = new Set([1, ...speeds, ...program.map(({ speed }) => speed)]);
  for (const [index, node] of program.entries()) {
    for (const changed of variantsOf(node, program, allSpeeds)) yield program.with(index, changed);
    for (const by of [1, -1]) {
      const shift = (operand: Operand): Operand => (operand.node === index ? { ...operand, lag: operand.lag + by } : operand);
      yield program.map((reader) => withOperands(reader, shift));
    }
    yield* regroupings(program, index);
    if (node.operands.length < (node.type === 'out' ? 2 : 3)) continue;
    // Two of the operands meet in a tile of their own.
    const inner = { ...plainKind(node.type === 'out' ? 'equal' : node.type), phase: 0, operands: node.operands.slice(0, 2) };
    yield [...program.with(index, { ...node, operands: [{ node: program.length, lag: 0 }, ...node.operands.slice(2)] }), inner];
  }
}

/** As from `(a + b) - c` to `(a - c) + b`, which brings other operands together on the board. */
function* regroupings(program: Program, index: number): Generator<Program> {
  const outer = program[index]!;
  for (const [slot, link] of outer.operands.length === 2 ? outer.operands.entries() : []) {
    const inner = program[link.node]!;
    if (inner.operands.length !== 2 || link.node === index || !regroups(outer, inner)) continue;
    const third = outer.operands[1 - slot]!;
    for (const [place, moved] of inner.operands.entries()) {
      const operands = inner.operands.with(place, { ...third, lag: third.lag - link.lag });
      const lifted = { ...moved, lag: moved.lag + link.lag };
      for (const [above, below] of [
        [outer, inner],
        [inner, outer],
      ] as const)
        for (const pair of [operands, operands.toReversed()])
          for (const top of [
            [link, lifted],
            [lifted, link],
          ])
            yield program.with(index, { ...above, operands: top }).with(link.node, { ...below, operands: pair });
    }
  }
}

const isSum = ({ type }: Node): boolean => type === 'plus' || type === 'minus';
const regroups = (a: Node, b: Node): boolean => a.type === b.type || (isSum(a) && isSum(b));

/** A loop takes three cycles at least, so one that must come round sooner needs slower sources. */
const slowedDown = (program: Program, factor: number): Program =>
  program.map((node) => ({
    ...withOperands(node, (operand) => ({ ...operand, lag: operand.lag * factor })),
    speed: isSource(node) ? factor : 1,
  }));

function* variantsOf(node: Node, program: Program, speeds: ReadonlySet<number>): Generator<Node> {
  const { type, operands, properties } = node;
  for (const speed of speeds) for (let phase = 0; phase < (isSource(node) ? 1 : speed); phase++) yield { ...node, speed, phase };
  if (COMBINING_TYPES.includes(type) && !operands.some(({ resets }) => resets)) {
    for (const other of COMBINING_TYPES) yield { ...node, type: other, properties: {} };
    if (type === 'equal') yield { ...node, properties: DROP_ZEROS.kind.properties };
  }
  if (properties.needsAll) yield needingAll(node, false);
  if (properties.repeat) yield { ...node, properties: { ...properties, repeat: properties.repeat + 1 } };

  for (const [slot, operand] of operands.entries()) {
    const instead = (...others: Operand[]): Node => ({ ...node, operands: operands.toSpliced(slot, 1, ...others) });
    yield instead();
    for (const by of [1, -1]) yield instead({ ...operand, lag: operand.lag + by });
    for (const [other, { type: otherType }] of program.entries())
      if (otherType !== 'out') yield instead({ ...operand, node: other });
    if (slot > 0) {
      const swapped = operands.toSpliced(slot - 1, 2, operand, operands[slot - 1]!);
      for (const turned of new Set([type, MIRRORED[type] ?? type])) yield { ...node, type: turned, operands: swapped };
    }

    // The node takes over its operand's work, or a part of it.
    const inner = program[operand.node]!;
    const taken = inner.operands.map((each) => ({ ...each, lag: each.lag + operand.lag, resets: operand.resets }));
    if (taken.length === 0 || operands.length + taken.length > 6 || (operand.resets && taken.length > 1)) continue;
    yield instead(...taken);
    if (taken.length > 1) for (const each of taken) yield instead(each);
    if (inner.speed > 1) yield { ...instead(...taken), speed: inner.speed, phase: inner.phase - operand.lag };
    if (operands.length === 1 && type === 'equal' && !isSource(inner))
      yield { ...instead(...taken), type: inner.type, properties: inner.properties };
  }
}
