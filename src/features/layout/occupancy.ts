import type { Ground } from './ground';

/** What a piece is: the output of an operator, a copy of a source, a wire tile, a lane of a crossing, or the port at the end. */
export const OUTPUT = 0;
export const COPY = 1;
export const WIRE = 2;
export const LANE = 3;
export const END = 4;

/** A cell of a net's tree. It never changes its place, so a connection's last piece stands for its whole path. */
export class Piece {
  /** How many pieces and connections lead on from it. It lies on the board while there are any. */
  users = 0;
  /** The last search that listed it. */
  seen = 0;

  constructor(
    readonly kind: number,
    readonly cell: number,
    /** The cycles from the source to the far side of this piece. */
    readonly delay: number,
    readonly parent: Piece | undefined,
    /** The port by which the parent feeds it. */
    readonly exit: number,
  ) {}
}

/** Weights are whole numbers, so that sums of them come back to exactly 0. */
export const USUAL_WEIGHT = 16;

/** A wire over an operator counts as more than one over a wire, since no crossing can mend it. */
export const OVER_OPERATOR = 1.5;

/** What lies on each cell. Things may lie on each other for a while, and each time that they do is a clash. */
export class Occupancy {
  /** By cell: the operator's number or -1, the wire tiles and copies, the lanes, and the out ports in use. */
  readonly operators: Int32Array;
  readonly tiles: Int16Array;
  readonly lanes: Int16Array;
  readonly exits: Int16Array;
  /** By `Ground.sideOf`: the links across it. */
  readonly sides: Int16Array;
  /** By cell: how much a clash there counts. A link's clash is on the cell that `sideOf` numbers it by. */
  readonly weights: Int32Array;
  /** Weighted. */
  clashes = 0;
  wireCount = 0;
  copyCount = 0;
  laneCount = 0;
  crossingCount = 0;

  constructor(
    private readonly ground: Ground,
    readonly mostExits: number,
  ) {
    this.operators = new Int32Array(ground.size).fill(-1);
    this.weights = new Int32Array(ground.size).fill(USUAL_WEIGHT);
    this.tiles = new Int16Array(ground.size);
    this.lanes = new Int16Array(ground.size);
    this.exits = new Int16Array(ground.size);
    this.sides = new Int16Array(ground.size * 3);
  }

  clashesOn(cell: number): number {
    const load = this.tiles[cell]! + ((this.lanes[cell]! + 1) >> 1);
    return this.operators[cell]! >= 0 ? load * OVER_OPERATOR : Math.max(0, load - 1);
  }

  /** Whether the piece, or its link from its parent, is part of a clash. */
  isClashing({ kind, cell, parent, exit }: Piece): boolean {
    if (kind !== OUTPUT && kind !== END && this.clashesOn(cell) > 0) return true;
    return !!parent && (this.sides[this.ground.sideOf(parent.cell, exit)]! > 1 || this.exits[parent.cell]! > this.mostExits);
  }

  /** All the clashes that go by the cell's weight. */
  clashesAt(cell: number): number {
    let count = this.clashesOn(cell) + Math.max(0, this.exits[cell]! - this.mostExits);
    for (let side = cell * 3; side < cell * 3 + 3; side++) count += Math.max(0, this.sides[side]! - 1);
    return count;
  }

  weigh(cell: number, weight: number): void {
    this.clashes += this.clashesAt(cell) * (weight - this.weights[cell]!);
    this.weights[cell] = weight;
  }

  setOperator(cell: number, operator: number): void {
    this.clashes -= this.clashesOn(cell) * this.weights[cell]!;
    this.operators[cell] = operator;
    this.clashes += this.clashesOn(cell) * this.weights[cell]!;
  }

  addExits(cell: number, count: number): void {
    const before = this.exits[cell]! - this.mostExits;
    this.exits[cell]! += count;
    this.clashes += (Math.max(0, before + count) - Math.max(0, before)) * this.weights[cell]!;
  }

  /** Puts a path down, as far back as it is not there yet. Gives the number of copies that this adds. */
  add(end: Piece): number {
    const copies = this.copyCount;
    for (let piece: Piece | undefined = end; piece && piece.users++ === 0; piece = piece.parent) this.count(piece, 1);
    return this.copyCount - copies;
  }

  /** Takes a path up, as far back as nothing else uses it. Gives the number of copies that go. */
  remove(end: Piece): number {
    const copies = this.copyCount;
    for (let piece: Piece | undefined = end; piece && --piece.users === 0; piece = piece.parent) this.count(piece, -1);
    return copies - this.copyCount;
  }

  private count({ kind, cell, parent, exit }: Piece, by: number): void {
    if (parent) {
      const side = this.ground.sideOf(parent.cell, exit);
      if (this.sides[side]! > (by > 0 ? 0 : 1)) this.clashes += by * this.weights[(side / 3) | 0]!;
      this.sides[side]! += by;
      this.addExits(parent.cell, by);
    }
    if (kind === OUTPUT || kind === END) return;
    this.clashes -= this.clashesOn(cell) * this.weights[cell]!;
    if (kind === LANE) {
      const lanes = this.lanes[cell]!;
      this.lanes[cell] = lanes + by;
      this.laneCount += by;
      this.crossingCount += ((lanes + by + 1) >> 1) - ((lanes + 1) >> 1);
    } else {
      this.tiles[cell]! += by;
      if (kind === WIRE) this.wireCount += by;
      else this.copyCount += by;
    }
    this.clashes += this.clashesOn(cell) * this.weights[cell]!;
  }
}
