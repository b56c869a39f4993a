import { PROPERTIES, PROPERTY_NAMES, type PropertyName } from './properties';
import { TILE_TYPES, TYPE_INFO, type TileInfo, type TileType } from './tile-types';

interface CatalogInfo extends TileInfo {
  readonly properties: readonly PropertyName[];
}

function infoOn(type: TileType): CatalogInfo {
  return { ...TYPE_INFO[type], properties: PROPERTY_NAMES.filter((name) => PROPERTIES[name].types.includes(type)) };
}

/** Each tile type, with the properties that it has. */
export const CATALOG = Object.fromEntries(TILE_TYPES.map((type) => [type, infoOn(type)])) as Readonly<
  Record<TileType, CatalogInfo>
>;
