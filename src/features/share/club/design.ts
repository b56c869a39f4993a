import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { remembered } from '../../../base';
import {
  cellId,
  DIRECTIONS,
  linkedTile,
  minus,
  plus,
  PORTS,
  readingOrder,
  sameCell,
  transformedCell,
  transformedTile,
  type Board,
  type Cell,
  type Port,
  type Tile,
  type Transform,
} from '../../../model';
import { streamIdentity } from '../../../text';
import { behaviourOf, valuesSet } from '../seed';

const ORIGIN = { q: 0, r: 0 };
const SYMMETRIES: readonly Transform[] = [false, true].flatMap((mirror) =>
  PORTS.map((turns) => ({ pivot: ORIGIN, mirror, turns, shift: ORIGIN })),
);

/** A part without its names. */
interface Inside {
  readonly design: string;
  /** By `cellId`, each working tile's number in the part's pattern. */
  readonly numbers: ReadonlyMap<number, number>;
  /** By `streamKey`, the least number among the stream's tiles. */
  readonly streams: ReadonlyMap<string, number>;
}

interface Writing {
  readonly pattern: string;
  /** The tiles as they were given, in the order in which they are written. */
  readonly order: readonly Tile[];
}

const digestOf = (pattern: string): string => bytesToHex(sha256(utf8ToBytes(pattern)));

const streamKey = (side: string, stream = ''): string => `${side} ${streamIdentity(stream)}`;

/**
 * A digest of the player's tiles that stays the same when they are shifted, turned or mirrored. Labels, paths, the names of parts'
 * streams, and the ports and tiles from which no link leads on to an output do not count.
 */
export function designOf(board: Board): string | undefined {
  const tiles = workingTilesOf(board).filter(({ fixed }) => !fixed);
  return tiles.length > 0 ? digestOf(leastWritingsOf(tiles, board)[0]!.pattern) : undefined;
}

/** The same for tiles whose parts are not at hand, and so without the streams of their ports. */
export function patternOf(tiles: readonly Tile[]): string {
  return leastWritingsOf(tiles.map((tile) => ({ ...tile, portStreams: undefined })))[0]!.pattern;
}

/** Those that bring the middle of the tiles furthest from the first. This is quick to tell, and mostly leaves one. */
function likeliestSymmetries(tiles: readonly Tile[]): Transform[] {
  const reaches = SYMMETRIES.map((symmetry) => {
    const cells = tiles.map((tile) => transformedCell(tile, symmetry));
    const first = cells.reduce((least, cell) => (readingOrder(cell, least) < 0 ? cell : least), cells[0] ?? ORIGIN);
    return cells.reduce<Cell>((sum, cell) => plus(sum, minus(cell, first)), ORIGIN);
  });
  const furthest = reaches.toSorted(readingOrder).at(-1)!;
  return SYMMETRIES.filter((_, index) => sameCell(reaches[index]!, furthest));
}

/** The least of the ways to write the tiles down from the first of them. Symmetric tiles have several. */
function leastWritingsOf(tiles: readonly Tile[], board?: Board, hidesStreams = false): Writing[] {
  const described = tiles.map((tile) => ({ given: tile, ...withPartDescribed(tile, board?.partOf(tile)) }));
  const writings = likeliestSymmetries(tiles).map((symmetry) => {
    const turned = described
      .map((each) => ({ ...each, tile: transformedTile(each.tile, symmetry) }))
      .sort((a, b) => readingOrder(a.tile, b.tile));
    const order = turned.map(({ given }) => given);
    const streams = hidesStreams ? streamNumbersIn(order) : undefined;
    const first = turned[0]?.tile ?? ORIGIN;
    const rows = turned.map(({ tile, part }) => {
      const number = streams?.get(streamKey(tile.type, tile.properties.stream));
      const named = number === undefined ? tile : { ...tile, properties: { ...tile.properties, stream: String(number) } };
      return [minus(tile, first), behaviourOf(named), part];
    });
    return { pattern: JSON.stringify(rows), order };
  });
  const [least] = writings.map(({ pattern }) => pattern).sort();
  return writings.filter(({ pattern }) => pattern === least);
}

/** By `streamKey`, where each stream first comes among the tiles. */
function streamNumbersIn(tiles: readonly Tile[]): Map<string, number> {
  const ends = tiles.flatMap(({ type, properties }, number) =>
    type === 'in' || type === 'out' ? [[streamKey(type, properties.stream), number] as const] : [],
  );
  return new Map(ends.reverse());
}

/** A custom tile with numbers for its streams, and what it holds and sets. */
function withPartDescribed(tile: Tile, part: Board | undefined): { tile: Tile; part?: unknown } {
  if (!part) return { tile };
  const { design, numbers, streams } = insideOf(part);
  const ports = DIRECTIONS.flatMap((side) =>
    tile[side].map((port) => [port, String(streams.get(streamKey(side, tile.portStreams?.[port])))] as const),
  );
  const settings = valuesSet(tile, part).flatMap(([q = 0, r = 0, value]) => {
    const number = numbers.get(cellId({ q, r }));
    return number === undefined ? [] : `${number}: ${value}`;
  });
  return { tile: { ...tile, portStreams: Object.fromEntries(ports) }, part: [design, settings.sort()] };
}

const insideOf = remembered((part: Board): Inside => {
  const writings = leastWritingsOf(workingTilesOf(part), part, true);
  return {
    design: digestOf(writings[0]!.pattern),
    numbers: leastOfEach(writings.flatMap(({ order }) => order.map((tile, number) => [cellId(tile), number] as const))),
    streams: leastOfEach(writings.flatMap(({ order }) => [...streamNumbersIn(order)])),
  };
});

/** What a symmetry of the part swaps gets one number, since either could have come first. */
const leastOfEach = <Key>(numbered: readonly (readonly [Key, number])[]): Map<Key, number> =>
  new Map(numbered.toSorted((a, b) => b[1] - a[1]));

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
