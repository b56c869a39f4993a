import { groupedBy } from '../../../base';
import {
  cellId,
  linkedTile,
  minus,
  neighbour,
  plus,
  PORTS,
  shiftBy,
  spiral,
  transformedCell,
  transformedTile,
  type Cell,
  type Tile,
  type TileGrid,
  type Transform,
} from '../../../model';
import { Notation } from '../../../text';

/** The cells of tiles that may each have moved on to the next. */
export type Path = readonly Cell[];

interface Move {
  readonly paths: Path[];
  /** How many changed cells it explains. */
  changes: number;
  /** A tile that has gone, but cannot have been part of it. */
  readonly blocker?: Tile;
}

const YAML = new Notation(false);
const ORIGIN = { q: 0, r: 0 };
const ORIENTATIONS = [false, true].flatMap((mirror) => PORTS.map((turns): Transform => ({ ...shiftBy(ORIGIN), mirror, turns })));
/** A turn that lands a tile on one just like it is looked for this far away. */
const NEARBY = 4;
const LONGEST_RING = 6;
const STEPS = { always: 300_000, aTile: 150 };

/** There is no tile of this one's type on its cell. */
export const isMissingFrom = (grid: TileGrid, tile: Tile): boolean => grid.get(cellId(tile))?.type !== tile.type;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : greatestDivisor(b, a % b));

/** The first step of each way from one cell to another in two or more equal steps. */
function* firstSteps(from: Cell, to: Cell): Generator<Cell> {
  const { q, r } = minus(to, from);
  const most = greatestDivisor(q, r);
  for (let steps = 2; steps <= most; steps++) if (most % steps === 0) yield plus(from, { q: q / steps, r: r / steps });
}

/**
 * Tiles have no names, and a wire that is shifted along itself differs only at its ends. So for each tile that has left
 * its cell, this tries the shifts, turns and mirrorings that could have taken it away. Under one of them a tile takes the
 * place of the next, and so on to a cell that was free: a path. Those that explain the most changes around it are kept.
 */
export class MoveSearch {
  readonly paths: Path[] = [];
  private readonly explained = new Set<Cell>();
  private readonly contents = new Map<Tile, string>();
  private readonly turnedContents = new Map<string, string[]>();
  private readonly changedByType: ReadonlyMap<string, readonly Tile[]>;
  private readonly changedByContent: ReadonlyMap<string, readonly Tile[]>;
  private stepsLeft: number;

  constructor(
    private readonly before: TileGrid,
    private readonly after: TileGrid,
  ) {
    const changed = [...after.values()].filter((tile) => !this.isOn(before, tile));
    this.changedByType = groupedBy(changed, ({ type }) => type);
    this.changedByContent = groupedBy(changed, (tile) => this.contentOf(tile));
    this.stepsLeft = STEPS.always + STEPS.aTile * before.size;
  }

  /** Adds the paths that a tile may be on. False once the search has taken all the steps that it may. */
  trace(tile: Tile): boolean {
    if (this.explained.has(tile) || this.isOn(this.after, tile)) return true;
    const complete = this.bestMoves(tile, true);
    const moves = complete.length > 0 ? complete : this.bestMoves(tile, false);
    if (this.stepsLeft < 0) return false;
    for (const path of moves.flatMap(({ paths }) => paths)) {
      this.paths.push(path);
      this.explained.add(path[0]!);
    }
    return true;
  }

  private bestMoves(tile: Tile, mustBeComplete: boolean): Move[] {
    let best: Move[] = [];
    // The tile that one transform could not place most likely stops the next too, so it is tried first.
    let blocker: Tile | undefined;
    for (const by of this.transformsOf(tile)) {
      if (this.stepsLeft < 0) break;
      if (blocker && !this.pathFrom(blocker, by)) continue;
      const move = this.moveAround(tile, by, mustBeComplete);
      blocker = move.blocker ?? blocker;
      const most = best[0]?.changes ?? 1;
      if (move.blocker || move.changes < most) continue;
      if (move.changes > most) best = [];
      best.push(move);
    }
    return best;
  }

  private contentOf(tile: Tile): string {
    const content = this.contents.get(tile) ?? YAML.tile(tile);
    this.contents.set(tile, content);
    return content;
  }

  /** In each of the `ORIENTATIONS`. */
  private turnedContentsOf(tile: Tile): readonly string[] {
    const content = this.contentOf(tile);
    const turned = this.turnedContents.get(content) ?? ORIENTATIONS.map((by) => YAML.tile(transformedTile(tile, by)));
    this.turnedContents.set(content, turned);
    return turned;
  }

  private isOn(grid: TileGrid, tile: Tile): boolean {
    const other = grid.get(cellId(tile));
    return !!other && this.contentOf(other) === this.contentOf(tile);
  }

  private becomes(tile: Tile, landed: Tile, { mirror, turns }: Transform): boolean {
    return this.turnedContentsOf(tile)[(mirror ? PORTS.length : 0) + turns] === this.contentOf(landed);
  }

  private *landingsOf(tile: Tile): Generator<Cell> {
    if (!isMissingFrom(this.after, tile)) {
      for (const content of new Set(this.turnedContentsOf(tile))) yield* this.changedByContent.get(content) ?? [];
      return;
    }
    const changed = this.changedByType.get(tile.type);
    if (!changed) return;
    yield* changed;
    yield* spiral(tile, NEARBY);
    for (const end of changed) yield* firstSteps(tile, end);
  }

  private *transformsOf(tile: Tile): Generator<Transform> {
    const tried = new Set([cellId(tile)]);
    for (const cell of this.landingsOf(tile)) {
      this.stepsLeft--;
      const landed = this.after.get(cellId(cell));
      if (landed?.type !== tile.type || tried.has(cellId(cell))) continue;
      tried.add(cellId(cell));
      // A plain shift is tried in any case, since the tile may have been edited too.
      for (const by of ORIENTATIONS)
        if (by === ORIENTATIONS[0] || this.becomes(tile, landed, by)) yield { ...by, pivot: tile, shift: minus(cell, tile) };
    }
  }

  /** The paths of a tile and of those that hang together with it. It is complete if none of them has gone in another way. */
  private moveAround(first: Tile, by: Transform, mustBeComplete: boolean): Move {
    const move: Move = { paths: [], changes: 0 };
    const reached = new Set([first]);
    for (const tile of reached) {
      const hasLeft = isMissingFrom(this.after, tile);
      const path = hasLeft ? this.pathFrom(tile, by) : this.ringThrough(tile, by);
      if (!path && hasLeft && mustBeComplete && tile !== first) return { ...move, blocker: tile };
      if (!path) continue;
      if (path.length > 1) move.paths.push(path);
      if (!this.isOn(this.after, tile)) move.changes++;
      for (const port of PORTS) {
        const next = this.before.get(cellId(neighbour(tile, port)));
        if (next && (isMissingFrom(this.after, next) || linkedTile(this.before, tile, port))) reached.add(next);
      }
    }
    return move;
  }

  /** Up to half of the tiles on a path may have been edited as well, as when a shifted wire's ends are joined up again. */
  private pathFrom(first: Tile, by: Transform): Path | undefined {
    const path: Cell[] = [first];
    let edited = 0;
    for (let tile = first; ;) {
      this.stepsLeft--;
      const landed = this.after.get(cellId(transformedCell(tile, by)));
      if (landed?.type !== tile.type) break;
      if (!this.becomes(tile, landed, by)) edited++;
      const displaced = this.before.get(cellId(landed));
      if (displaced?.type !== tile.type) return 2 * edited <= path.length ? [...path, landed] : undefined;
      path.push(displaced);
      tile = displaced;
    }
    // It may have taken the cell of a deleted tile.
    const replacing = this.after.get(cellId(transformedCell(first, by)));
    return replacing && this.becomes(first, replacing, by) && !this.isOn(this.before, replacing) ? [first, replacing] : undefined;
  }

  /** Tiles that have changed places in a turn or a mirroring, which may leave no trace on their cells. */
  private ringThrough(first: Tile, by: Transform): Path | undefined {
    this.stepsLeft--;
    if (!by.mirror && by.turns === 0) return undefined;
    const ring: Tile[] = [];
    for (let tile: Tile | undefined = first; tile && ring.length < LONGEST_RING;) {
      ring.push(tile);
      const landed = this.after.get(cellId(transformedCell(tile, by)));
      if (!landed || !this.becomes(tile, landed, by)) return undefined;
      tile = this.before.get(cellId(landed));
      if (tile === first) return ring;
    }
    return undefined;
  }
}
