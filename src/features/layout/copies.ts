import { dequal } from 'dequal';
import { cellOf, propertyOf, type Tile } from '../../model';
import type { Netlist, Operator } from './netlist';

const isSource = (tile: Tile): boolean =>
  tile.type === 'constant' || tile.type === 'in' || (tile.type === 'random' && propertyOf(tile, 'useSeed'));

/** The netlist without some operators, and without their connections. */
export function without({ operators, connections }: Netlist, isDropped: (operator: number) => boolean): Netlist {
  const kept = [...operators.keys()].filter((index) => !isDropped(index));
  const numbers = new Map(kept.map((index, number) => [index, number]));
  return {
    operators: kept.map((index) => operators[index]!),
    connections: connections
      .filter(({ from, to }) => numbers.has(from) && numbers.has(to))
      .map((connection) => ({ ...connection, from: numbers.get(connection.from)!, to: numbers.get(connection.to)! })),
  };
}

/** Sources with no operands that are set alike give the same values. They become one operator, which is copied or shared as suits. */
export function withSourcesCopied(netlist: Netlist, mayCopy: (tile: Tile) => boolean): Netlist {
  const { operators, connections } = netlist;
  const fed = new Set(connections.map(({ to }) => to));
  const read = new Set(connections.map(({ from }) => from));
  const isCopied = operators.map(({ tile, isRigid }, index) => {
    const isPlain = !isRigid && !tile.label && tile.in.length + tile.out.length === 0;
    return isPlain && isSource(tile) && !fed.has(index) && read.has(index) && mayCopy(tile);
  });
  const kindOf = ({ tile }: Operator): unknown => [tile.type, tile.speed, tile.properties];
  const firsts = operators.map((operator, index) =>
    isCopied[index] ? operators.findIndex((other, at) => isCopied[at] && dequal(kindOf(other), kindOf(operator))) : index,
  );
  const merged = {
    operators: operators.map((operator, index) => ({ ...operator, isCopied: isCopied[index] })),
    connections: connections.map((connection) => {
      const { from, path } = connection;
      if (!isCopied[from]) return connection;
      return { ...connection, from: firsts[from]!, path: path && [{ ...cellOf(operators[from]!.tile), cycles: 0 }, ...path] };
    }),
  };
  return without(merged, (index) => firsts[index] !== index);
}
