import { allowanceFor, tilesUsed, WIRE_TYPES, type Limits, type TileType } from '../../model';
import type { Layout } from './layout';

/** What the limits leave for wires, crossings and copies. */
export class Allowance {
  private readonly wires: number;
  private readonly equals: number;
  private readonly customs: number;
  private readonly total: number;
  private readonly copied: { readonly left: number; readonly operators: readonly number[] }[];

  /** `used` is what the operators take, apart from those that are copied. */
  constructor(
    private readonly layout: Layout,
    used: ReadonlyMap<TileType, number>,
  ) {
    const { netlist, site } = layout;
    const left = (type: TileType): number => leftOf(site.limits, used, type);
    this.wires = WIRE_TYPES.reduce((sum, type) => sum + left(type), 0);
    this.equals = left('equal');
    this.customs = left('custom');
    this.total = (site.limits.total ?? Infinity) - tilesUsed(used);
    const sources = [...netlist.operators.keys()].filter((index) => netlist.operators[index]!.isCopied);
    const typeOf = (operator: number): TileType => netlist.operators[operator]!.tile.type;
    this.copied = [...new Set(sources.map(typeOf))]
      .map((type) => ({ left: left(type), operators: sources.filter((operator) => typeOf(operator) === type) }))
      .filter((copies) => copies.left < Infinity);
  }

  /** How many tiles too many the layout has. */
  get excess(): number {
    const { occupancy, site, copies } = this.layout;
    const { wireCount, copyCount, crossingCount } = occupancy;
    const inside = crossingCount * ((site.crossing?.tiles ?? 1) - 1);
    let excess = Math.max(0, wireCount + inside - this.wires, inside - this.equals) + Math.max(0, crossingCount - this.customs);
    for (const { left, operators } of this.copied) {
      let count = 0;
      for (const operator of operators) count += copies[operator]!;
      excess += Math.max(0, count - left);
    }
    return Math.max(excess, wireCount + copyCount + crossingCount + inside - this.total);
  }
}

export const leftOf = (limits: Limits, used: ReadonlyMap<TileType, number>, type: TileType): number =>
  Math.max(0, allowanceFor(limits, type) - (used.get(type) ?? 0));
