import type { JSX } from 'preact';
import { CATALOG, type TileType } from '../../src/board/catalog';
import { CORNERS } from '../../src/scene/geometry';

const hexagon = (radius: number): string =>
  CORNERS.map(({ x, y }) => `${(x * radius).toFixed(2)},${(y * radius).toFixed(2)}`).join(' ');

export function TileGlyph({ type }: { type: TileType }): JSX.Element {
  const { sign, category } = CATALOG[type];
  return (
    <svg class={`glyph ${category}`} viewBox="-13 -13 26 26" aria-hidden="true">
      <polygon points={hexagon(12)} />
      {type === 'custom' ? (
        <polygon class="inner" points={hexagon(4.5)} />
      ) : (
        <text font-size={sign.length > 2 ? 8 : /\w|../.test(sign) ? 10 : 13}>{sign}</text>
      )}
    </svg>
  );
}
