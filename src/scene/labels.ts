import {
  cellName,
  DIRECTIONS,
  modifiersOf,
  partName,
  PORT_NAMES,
  propertyOf,
  tileTitle,
  valueText,
  type Port,
  type Tile,
} from '../model';
import { clipped } from './text-fitting';

const LONGEST_VALUE = 7;
const LONGEST_NAME = 10;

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

const badgesOf = (tile: Tile): string[] => modifiersOf(tile).map(({ badge }) => badge);

function settingsOf(tile: Tile): (string | false)[] {
  switch (tile.type) {
    case 'in':
    case 'out':
      return [clipped(propertyOf(tile, 'stream'), LONGEST_NAME), ...badgesOf(tile)];
    case 'constant': {
      const repeat = propertyOf(tile, 'repeat');
      return [shortValue(propertyOf(tile, 'value')), repeat !== null && `×${shortValue(repeat)}`];
    }
    case 'random':
      return [`0…${shortValue(propertyOf(tile, 'max'))}`];
    case 'custom':
      return [clipped(partName(tile), LONGEST_NAME)];
    default:
      return badgesOf(tile);
  }
}

/** The line above a tile's sign: its settings, then its speed. */
export const settingsLine = (tile: Tile): string =>
  [...settingsOf(tile), tile.speed > 1 && `1/${tile.speed}`].filter(Boolean).join(' ');

export function describeTile(tile: Tile): string {
  const portName = (port: Port): string => [PORT_NAMES[port], tile.portStreams?.[port]].filter(Boolean).join(' as ');
  const values = (tile.set ?? []).map(([label, value]) => `${label} set to ${valueText(value)}`);
  const ports = DIRECTIONS.filter((direction) => tile[direction].length > 0).map(
    (direction) => `${direction} ${tile[direction].map(portName).join(' ')}`,
  );
  const name = `${tile.fixed ? 'Fixed ' : ''}${tileTitle(tile)} on ${cellName(tile)}`;
  return [name, settingsLine(tile), ...values, ...ports].filter(Boolean).join(', ');
}
