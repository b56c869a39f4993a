import { sha256 } from '@noble/hashes/sha2.js';
import { PORTS, PROPERTY_NAMES, propertyOf, readingOrder, type Board, type Tile } from '../../model';
import { streamIdentity } from '../../text';

const digests = new WeakMap<Board, number[]>();

/**
 * The run's seed wherever a solution is verified. It is the same on every machine, so that a verdict does not come and go.
 * It is a hash of all tiles, so a player cannot copy it into a seeded Random tile to predict an unseeded one: that edit
 * changes it.
 * The hash is cryptographic, since a spare tile's value could steer a simpler one to any result.
 */
export function verifyingSeed(board: Board): number {
  if (!board.totals.unseeded) return 0;
  return new DataView(Uint8Array.from(digestOf(board)).buffer).getUint32(0);
}

function digestOf(board: Board): number[] {
  const known = digests.get(board);
  if (known) return known;
  const meanings = board.tiles.map((tile) => meaningOf(tile, board.partOf(tile)));
  const digest = [...sha256(new TextEncoder().encode(JSON.stringify(meanings)))];
  digests.set(board, digest);
  return digest;
}

/** A part counts by its tiles, and not by its path. */
const meaningOf = (tile: Tile, part: Board | undefined): unknown[] => [
  tile.q,
  tile.r,
  ...behaviourOf(tile),
  part && digestOf(part),
  ...valuesSet(tile, part),
];

/** What a tile does, however it is written. Its place, its label and its part do not count. */
export function behaviourOf(tile: Tile): unknown[] {
  const { stream = '', ...properties } = tile.properties;
  const settings = PROPERTY_NAMES.flatMap((name) =>
    name === 'stream' || name === 'file' || properties[name] === undefined ? [] : [name, properties[name]],
  );
  const streams = [stream, ...PORTS.map((port) => tile.portStreams?.[port] ?? '')].map(streamIdentity);
  return [tile.type, tile.in, tile.out, tile.speed, settings, streams];
}

/** The cell and the value of each Constant that a custom tile changes. */
export function valuesSet({ set = [] }: Tile, part: Board | undefined): number[][] {
  const changed = set.flatMap(([label, value]) =>
    (part?.parameters.get(label) ?? [])
      .filter((tile) => propertyOf(tile, 'value') !== value)
      .map(({ q, r }) => ({ q, r, value })),
  );
  return changed.sort(readingOrder).map(({ q, r, value }) => [q, r, value]);
}
