import { CATALOG, cellName, DIRECTIONS, modifiersOf, partName, PORT_NAMES, propertyOf, valueText, type Tile } from '../model';

const LONGEST_VALUE = 7;
const LONGEST_NOTE = 10;

/** A value in few enough characters for a tile. A rounded one begins with ≈. */
export function shortValue(value: number): string {
  const exact = valueText(value);
  if (exact.length <= LONGEST_VALUE) return exact;
  const magnitude = Math.abs(value);
  const rounded =
    magnitude >= 1e5 || magnitude < 1e-3
      ? value.toExponential(1).replace('.0e', 'e').replace('e+', 'e')
      : String(Number(value.toPrecision(4)));
  return Number(rounded) === value ? rounded : `≈${rounded}`;
}

const clipped = (text: string): string => (text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE - 1)}…` : text);

const badgesOf = (tile: Tile): string[] => modifiersOf(tile).map(({ badge }) => badge);

function settingsOf(tile: Tile): (string | false)[] {
  switch (tile.type) {
    case 'in':
    case 'out':
      return [clipped(propertyOf(tile, 'stream')), ...badgesOf(tile)];
    case 'constant': {
      const repeat = propertyOf(tile, 'repeat');
      return [shortValue(propertyOf(tile, 'value')), repeat !== null && `×${shortValue(repeat)}`];
    }
    case 'random':
      return [`0…${shortValue(propertyOf(tile, 'max'))}`];
    case 'custom':
      return [clipped(partName(tile))];
    default:
      return badgesOf(tile);
  }
}

/** The line above a tile's sign: its settings, then its speed. */
export const noteOn = (tile: Tile): string =>
  [...settingsOf(tile), tile.speed > 1 && `1/${tile.speed}`].filter(Boolean).join(' ');

export function describeTile(tile: Tile): string {
  const ports = DIRECTIONS.filter((direction) => tile[direction].length > 0).map(
    (direction) => `${direction} ${tile[direction].map((port) => PORT_NAMES[port]).join(' ')}`,
  );
  const name = `${tile.fixed ? 'Fixed ' : ''}${CATALOG[tile.type].title} on ${cellName(tile)}`;
  return [name, noteOn(tile), ...ports].filter(Boolean).join(', ');
}
