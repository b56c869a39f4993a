import type { JSX } from 'preact';
import { CATALOG, type TileType } from '../../../../src/model';
import { CORNERS } from '../../../../src/scene';

const hexagon = (radius: number): string =>
  CORNERS.map(({ x, y }) => `${(x * radius).toFixed(2)},${(y * radius).toFixed(2)}`).join(' ');

/** The stylesheet writes the sign, since it is part of the picture and not of a button's text. */
export function TileGlyph({ type }: { type: TileType }): JSX.Element {
  const { sign, category } = CATALOG[type];
  const fontSize = sign.length > 2 ? 8 : /\w|../.test(sign) ? 10 : 13;
  return (
    <span
      class={`glyph ${category}`}
      data-sign={type === 'custom' ? '' : sign}
      style={{ fontSize: `${fontSize}px` }}
      aria-hidden="true"
    >
      <svg viewBox="-13 -13 26 26">
        <polygon points={hexagon(12)} />
        {type === 'custom' && <polygon class="inner" points={hexagon(4.5)} />}
      </svg>
    </span>
  );
}
