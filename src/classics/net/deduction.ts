import { countBits, filled, isSingleBit, lowestBit, range, sum } from '../grid';
import { countNonBlank, opposite, turned, WALL, type Network } from '../network/network';

// A set of tiles is a mask, with bit t for the tile t.
const TURNS_OF = range(16).map((tile) => range(4).reduce((set, quarters) => set | (1 << turned(tile, quarters)), 0));
const WITH_ARM = range(4).map((direction) => sum(range(16).map((tile) => ((tile >> direction) & 1) << tile)));

/**
 * Constraint propagation for a network that must be a tree. Each cell has a set of possible turns. A side that has an arm in
 * all of them, or in none, narrows the neighbour's set in the same way. When that stalls, a turn is ruled out if it would
 * close a loop or seal off a group, which union-find over the linked cells shows. Each rule removes only what no solution can
 * have, so if every cell is left with one turn, no other solution exists.
 */
export class Deduction {
  /** For each cell, the set of tiles that it may still be turned into. */
  readonly options: number[];
  /** The cells in the order in which they were decided. */
  readonly decided: number[] = [];
  private readonly neighbours: readonly number[];
  /** For each cell, the sides that are known either to be linked or not to be. */
  private readonly known: number[];
  /** The linked groups, as a union-find forest. A root holds its group's size, negated. */
  private readonly parent: number[];
  /** For each root, how many arms of its group are not linked yet. */
  private readonly freeArms: number[];
  private readonly changed: number[];
  private readonly total: number;
  private failed = false;

  constructor({ layout: { neighbours }, tiles }: Network) {
    this.neighbours = neighbours;
    this.options = tiles.map((tile) => TURNS_OF[tile]!);
    this.known = filled(tiles.length, 0);
    this.parent = filled(tiles.length, -1);
    this.freeArms = tiles.map(countBits);
    this.total = countNonBlank(tiles);
    this.changed = [];
    for (let cell = 0; cell < tiles.length; cell++) {
      if (!isSingleBit(this.options[cell]!)) continue;
      this.decided.push(cell);
      this.changed.push(cell);
    }
    for (let side = 0; side < neighbours.length; side++) {
      if (neighbours[side] !== WALL) continue;
      this.known[side >> 2]! |= 1 << (side & 3);
      this.narrow(side >> 2, ~WITH_ARM[side & 3]!);
    }
  }

  get isComplete(): boolean {
    return this.decided.length === this.options.length;
  }

  narrow(cell: number, allowed: number): void {
    const left = this.options[cell]! & allowed;
    if (left === this.options[cell]) return;
    this.options[cell] = left;
    if (left === 0) this.failed = true;
    else if (isSingleBit(left)) this.decided.push(cell);
    this.changed.push(cell);
  }

  /** Goes as far as it can. False if there is a contradiction. */
  run(): boolean {
    this.spread();
    for (let progress = true; progress && !this.failed && !this.isComplete;) {
      progress = false;
      for (let cell = 0; cell < this.options.length && !this.failed; cell++) {
        if (isSingleBit(this.options[cell]!)) continue;
        for (let rest = this.options[cell]!; rest; rest &= rest - 1) {
          if (this.spoilsTree(cell, lowestBit(rest))) this.narrow(cell, ~(rest & -rest));
        }
        progress ||= this.changed.length > 0;
        this.spread();
      }
    }
    return !this.failed;
  }

  /** Tells the neighbours of each changed cell about the arms that it now must or cannot have. */
  private spread(): void {
    const { options, known, changed } = this;
    while (changed.length > 0 && !this.failed) {
      const cell = changed.pop()!;
      for (let unknown = ~known[cell]! & 15; unknown; unknown &= unknown - 1) {
        const direction = lowestBit(unknown);
        const withArm = options[cell]! & WITH_ARM[direction]!;
        if (withArm !== 0 && withArm !== options[cell]) continue;
        const other = this.neighbours[4 * cell + direction]!;
        const facing = WITH_ARM[opposite(direction)]!;
        known[cell]! |= 1 << direction;
        known[other]! |= 1 << opposite(direction);
        this.narrow(other, withArm ? facing : ~facing);
        if (withArm) this.link(this.rootOf(cell), this.rootOf(other));
      }
    }
  }

  private link(one: number, other: number): void {
    const { parent, freeArms } = this;
    if (one === other) {
      this.failed = true;
      return;
    }
    if (parent[one]! > parent[other]!) return this.link(other, one);
    parent[one]! += parent[other]!;
    parent[other] = one;
    freeArms[one]! += freeArms[other]! - 2;
  }

  private rootOf(cell: number): number {
    let root = cell;
    while (this.parent[root]! >= 0) root = this.parent[root]!;
    return root;
  }

  /** Whether this tile on this cell would close a loop, or seal off a part of the network. */
  private spoilsTree(cell: number, tile: number): boolean {
    const own = this.rootOf(cell);
    let free = this.freeArms[own]!;
    let size = -this.parent[own]!;
    let previous = own;
    let beforeThat = own;
    for (let arms = tile & ~this.known[cell]!; arms; arms &= arms - 1) {
      const root = this.rootOf(this.neighbours[4 * cell + lowestBit(arms)]!);
      if (root === own || root === previous || root === beforeThat) return true;
      beforeThat = previous;
      previous = root;
      free += this.freeArms[root]! - 2;
      size -= this.parent[root]!;
    }
    return free === 0 && size < this.total;
  }
}
