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

const LONGEST_VALUE = 7;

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

/** `A[i-1]` and `B[i-1]` become `A,B` and `[i-1]`. Of items with different indexes, the first stands for all, with an ellipsis. */
export function samplesInShort(samples: readonly string[]): { streams: string; index: string } {
  const parts = samples.map((sample) => {
    const cut = sample.lastIndexOf('[');
    return { streams: sample.slice(0, cut), index: sample.slice(cut) };
  });
  const [first = { streams: '', index: '' }] = parts;
  if (parts.some(({ index }) => index !== first.index)) return { ...first, index: `${first.index}…` };
  return { ...first, streams: parts.map(({ streams }) => streams).join(',') };
}

/** The settings that change what a tile does, each in a word. */
export function modifierWords(tile: Tile): string[] {
  const repeat = propertyOf(tile, 'repeat');
  if (repeat !== null) return [`×${shortValue(repeat)}`];
  if (tile.type === 'random') return [`0…${shortValue(propertyOf(tile, 'max'))}`];
  return modifiersOf(tile).map(({ badge }) => badge);
}

/** Not `1/9`, which after a value of 1 would read as a mixed fraction. */
export const speedWords = ({ speed }: Tile): string => (speed > 1 ? `every ${speed}` : '');

function subjectOf(tile: Tile): string {
  if (tile.type === 'constant') return shortValue(propertyOf(tile, 'value'));
  return tile.type === 'custom' ? partName(tile) : propertyOf(tile, 'stream');
}

export function describeTile(tile: Tile): string {
  const portName = (port: Port): string => [PORT_NAMES[port], tile.portStreams?.[port]].filter(Boolean).join(' as ');
  const values = (tile.set ?? []).map(([label, value]) => `${label} set to ${valueText(value)}`);
  const ports = DIRECTIONS.filter((direction) => tile[direction].length > 0).map(
    (direction) => `${direction} ${tile[direction].map(portName).join(' ')}`,
  );
  const name = `${tile.fixed ? 'Fixed ' : ''}${tileTitle(tile)} on ${cellName(tile)}`;
  const settings = [subjectOf(tile), ...modifierWords(tile)].join(' ').trim();
  return [name, settings, tile.speed > 1 && `${speedWords(tile)} cycles`, ...values, ...ports].filter(Boolean).join(', ');
}
