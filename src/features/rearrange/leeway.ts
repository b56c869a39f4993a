import { groupedBy } from '../../base';
import { CATALOG, COMBINING_TYPES, propertyOf, type Tile } from '../../model';
import type { Connection, Netlist } from '../layout/netlist';

/** Each pass follows values at least one operator further, and the bounds hold after any number of them. */
const PASSES = 6;

const isEndless = (tile: Tile): boolean => tile.type === 'constant' && tile.speed === 1 && !('repeat' in tile.properties);

/**
 * The longest delay that a constant's connection can have without any effect, by connection. A tile that needs all its
 * operands gives nothing until the last one comes, so an endless constant only has to be there by then.
 */
export function leewayOfConstants({ operators, connections }: Netlist): Map<number, number> {
  const operandsOf = groupedBy(
    [...connections.keys()].filter((index) => !connections[index]!.resets),
    (index) => connections[index]!.to,
  );
  const waiting = [...operandsOf].filter(([operator]) => {
    const { tile, isRigid } = operators[operator]!;
    return !isRigid && (COMBINING_TYPES.includes(tile.type) || tile.type === 'out');
  });
  const needsEach = (operator: number, operands: number): boolean => {
    const { tile } = operators[operator]!;
    return propertyOf(tile, 'needsAll') || CATALOG[tile.type].operands.needed >= operands;
  };

  /** By operator: a cycle before which it has no value. */
  const earliest = operators.map(() => 1);
  const arrivalBy = ({ from, delay }: Connection): number => earliest[from]! + delay + 1;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [operator, operands] of waiting) {
      const arrivals = operands.map((index) => arrivalBy(connections[index]!));
      earliest[operator] = needsEach(operator, operands.length) ? Math.max(...arrivals) : Math.min(...arrivals);
    }
  }

  const leeway = new Map<number, number>();
  for (const [operator, operands] of waiting) {
    if (operators[operator]!.tile.speed > 1 || !needsEach(operator, operands.length)) continue;
    const constants = operands.filter((index) => isEndless(operators[connections[index]!.from]!.tile));
    const due = Math.max(
      ...operands.filter((index) => !constants.includes(index)).map((index) => arrivalBy(connections[index]!)),
    );
    for (const index of constants) {
      const spare = due - arrivalBy(connections[index]!);
      if (spare >= 0) leeway.set(index, connections[index]!.delay + spare);
    }
  }
  return leeway;
}
