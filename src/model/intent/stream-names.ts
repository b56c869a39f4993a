import { DIRECTIONS, type Direction } from '../board/hex';
import { propertyOf, type Tile } from '../board/tile';
import type { EditableBoard } from './editable-board';

export const FIRST_STREAM = { in: 'A', out: 'X' } as const;
const LETTERS = { in: 'ABCDEFGH', out: 'XYZWVUTS' } as const;

/** A, B, C and so on for inputs, X, Y, Z for outputs, and then A2 or X2. */
function newStreamName(direction: Direction, taken: ReadonlySet<string>): string {
  const letters = LETTERS[direction];
  for (let index = taken.size < letters.length ? 0 : taken.size; ; index++) {
    const round = Math.floor(index / letters.length);
    const name = letters.charAt(index % letters.length) + (round > 0 ? round + 1 : '');
    if (!taken.has(name.toLowerCase())) return name;
  }
}

const streamOf = (tile: Tile): string => propertyOf(tile, 'stream').toLowerCase();

const streamsAmong = (tiles: Iterable<Tile>, type: Direction): Set<string> =>
  new Set([...tiles].filter((tile) => tile.type === type).map(streamOf));

/**
 * Makes a function that gives, at each call, the first stream that has no tile yet. When none is left, a part gets a new
 * name, and a puzzle gets its first stream again.
 */
export function streamNamer(editable: EditableBoard, type: Direction, arriving: readonly Tile[] = []): () => string {
  const taken = streamsAmong([...editable.grid.values(), ...arriving], type);
  const known = editable.testStreams[type];
  const free = known.filter((name) => !taken.has(name.toLowerCase())).reverse();
  return () => {
    const name = free.pop() ?? (editable.isPart ? undefined : known[0]) ?? newStreamName(type, taken);
    taken.add(name.toLowerCase());
    return name;
  };
}

/** In a part, a copy of an In or Out tile gets a new stream if its own has a tile already. */
export function withOwnStreams(editable: EditableBoard, copies: readonly Tile[]): readonly Tile[] {
  if (!editable.isPart) return copies;
  let named = copies;
  for (const type of DIRECTIONS) {
    const placed = streamsAmong(editable.grid.values(), type);
    const nextStream = streamNamer(editable, type, copies);
    const isRepeat = (tile: Tile): boolean => tile.type === type && placed.has(streamOf(tile));
    named = named.map((tile) => (isRepeat(tile) ? { ...tile, properties: { ...tile.properties, stream: nextStream() } } : tile));
  }
  return named;
}
