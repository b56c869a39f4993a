import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import {
  linkedTile,
  minus,
  PORTS,
  readingOrder,
  transformedTile,
  type Board,
  type Port,
  type Tile,
  type Transform,
} from '../../../model';
import { behaviourOf, valuesSet } from '../seed';

const ORIGIN = { q: 0, r: 0 };
const SYMMETRIES: readonly Transform[] = [false, true].flatMap((mirror) =>
  PORTS.map((turns) => ({ pivot: ORIGIN, mirror, turns, shift: ORIGIN })),
);

const designsOfParts = new WeakMap<Board, string>();

/**
 * A digest of the player's tiles that stays the same when they are shifted, turned or mirrored. Names, paths, and the ports and
 * tiles from which no link leads on to an output do not count.
 */
export function designOf(board: Board): string | undefined {
  const tiles = workingTilesOf(board).filter(({ fixed }) => !fixed);
  return tiles.length > 0 ? digestOf(board, tiles) : undefined;
}

/** The least of the twelve ways to write the tiles down from the first of them. */
export function patternOf(tiles: readonly Tile[], insides: readonly unknown[] = []): string {
  const [least = ''] = SYMMETRIES.map((symmetry) => {
    const turned = tiles
      .map((tile, index) => ({ tile: transformedTile(tile, symmetry), inside: insides[index] }))
      .sort((a, b) => readingOrder(a.tile, b.tile));
    const first = turned[0]?.tile ?? ORIGIN;
    return JSON.stringify(turned.map(({ tile, inside }) => [minus(tile, first), behaviourOf(tile), inside]));
  }).sort();
  return least;
}

/** The Out tiles, the fixed ones and all that feed them, with only the ports that link these. */
function workingTilesOf({ tiles, grid }: Board): Tile[] {
  const working = new Set(tiles.filter(({ type, fixed }) => fixed || type === 'out'));
  for (const tile of working)
    for (const feeder of tile.in.flatMap((port) => linkedTile(grid, tile, port) ?? [])) working.add(feeder);
  return tiles.flatMap((tile) => {
    const isWorking = (port: Port): boolean => {
      const other = linkedTile(grid, tile, port);
      return !!other && working.has(other);
    };
    const bare = { ...tile, in: tile.in.filter(isWorking), out: tile.out.filter(isWorking) };
    return working.has(tile) && bare.in.length + bare.out.length > 0 ? bare : [];
  });
}

function digestOf(board: Board, tiles: readonly Tile[]): string {
  const insides = tiles.map((tile) => insideOf(tile, board.partOf(tile)));
  return bytesToHex(sha256(utf8ToBytes(patternOf(tiles, insides))));
}

function insideOf(tile: Tile, part: Board | undefined): unknown {
  if (!part) return undefined;
  const design = designsOfParts.get(part) ?? digestOf(part, workingTilesOf(part));
  designsOfParts.set(part, design);
  return [design, valuesSet(tile, part).map(([, , value]) => value)];
}
