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
 * A digest of the player's tiles that stays the same when they are shifted, turned or mirrored: the least of the twelve ways to
 * write them down from their first tile. Names, paths, and ports and tiles that are linked to nothing do not count.
 */
export function designOf(board: Board): string | undefined {
  const tiles = linkedTilesOf(board).filter(({ fixed }) => !fixed);
  return tiles.length > 0 ? digestOf(board, tiles) : undefined;
}

function linkedTilesOf(board: Board): Tile[] {
  return board.tiles.flatMap((tile) => {
    const isLinked = (port: Port): boolean => !!linkedTile(board.grid, tile, port);
    const bare = { ...tile, in: tile.in.filter(isLinked), out: tile.out.filter(isLinked) };
    return bare.in.length + bare.out.length > 0 ? bare : [];
  });
}

function digestOf(board: Board, tiles: readonly Tile[]): string {
  const insides = tiles.map((tile) => insideOf(tile, board.partOf(tile)));
  const [least = ''] = SYMMETRIES.map((symmetry) => {
    const turned = tiles
      .map((tile, index) => ({ tile: transformedTile(tile, symmetry), inside: insides[index] }))
      .sort((a, b) => readingOrder(a.tile, b.tile));
    const first = turned[0]?.tile ?? ORIGIN;
    return JSON.stringify(turned.map(({ tile, inside }) => [minus(tile, first), behaviourOf(tile), inside]));
  }).sort();
  return bytesToHex(sha256(utf8ToBytes(least)));
}

function insideOf(tile: Tile, part: Board | undefined): unknown {
  if (!part) return undefined;
  const design = designsOfParts.get(part) ?? digestOf(part, linkedTilesOf(part));
  designsOfParts.set(part, design);
  return [design, valuesSet(tile, part).map(([, , value]) => value)];
}
