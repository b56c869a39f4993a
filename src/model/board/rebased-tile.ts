import { rebasedPath } from '../../base';
import type { Tile } from './tile';

/** A tile of one file, as another file must write it: a custom tile's path is relative to the file that holds it. */
export function rebasedTile(tile: Tile, from: string, to: string): Tile {
  const { file } = tile.properties;
  return file ? { ...tile, properties: { ...tile.properties, file: rebasedPath(file, from, to) } } : tile;
}
