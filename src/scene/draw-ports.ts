import { isValid, linkedTile, neighbour, opposite, propertyOf, type Port, type Tile } from '../model';
import { centreOf, PORT_DISTANCE, towards, type Point } from './geometry';
import type { Ink, Painter, Pen } from './painter';
import type { Scene } from './scene';

type Wiring = Pick<Scene, 'grid' | 'valueOn'>;
type Spot = readonly [Tile, Port];

export const portPoint = (tile: Tile, port: Port): Point => towards(centreOf(tile), port, PORT_DISTANCE);

export const carriesValue = ({ valueOn }: Wiring, tile: Tile, port: Port): boolean => !!valueOn && isValid(valueOn(tile, port));

/** Sorts ports by the colour that they take: a port that leads nowhere stands out, and so does one with a value. */
function byInk(scene: Wiring, tiles: readonly Tile[], direction: 'in' | 'out'): [Ink, Spot[]][] {
  const idle: Spot[] = [];
  const live: Spot[] = [];
  const dangling: Spot[] = [];
  for (const tile of tiles) {
    for (const port of tile[direction]) {
      const other = linkedTile(scene.grid, tile, port);
      const carries =
        other && (direction === 'out' ? carriesValue(scene, tile, port) : carriesValue(scene, other, opposite(port)));
      if (!other) dangling.push([tile, port]);
      else if (carries) live.push([tile, port]);
      else idle.push([tile, port]);
    }
  }
  return [
    ['text', idle],
    ['live', live],
    ['warning', dangling],
  ];
}

export function drawLinks(painter: Painter, scene: Wiring, tiles: readonly Tile[]): void {
  for (const [ink, spots] of byInk(scene, tiles, 'out')) {
    if (ink === 'warning') continue;
    painter.shapes({ stroke: ink, width: 2 }, (pen) => {
      for (const [tile, port] of spots)
        pen.line(portPoint(tile, port), towards(centreOf(neighbour(tile, port)), opposite(port), PORT_DISTANCE));
    });
  }
}

/** An out port is a solid arrowhead, an in port a ring, and a reset port a hollow square. */
export function drawPorts(painter: Painter, scene: Wiring, tiles: readonly Tile[]): void {
  for (const [ink, spots] of byInk(scene, tiles, 'out'))
    painter.shapes({ fill: ink }, (pen) => spots.forEach((spot) => arrowhead(pen, spot)));
  for (const [ink, spots] of byInk(scene, tiles, 'in'))
    painter.shapes({ fill: 'background', stroke: ink, width: 2 }, (pen) => spots.forEach((spot) => socket(pen, spot)));
}

function arrowhead(pen: Pen, [tile, port]: Spot): void {
  const centre = centreOf(tile);
  const point = (out: number, aside = 0): Point => towards(centre, port, PORT_DISTANCE + out, aside);
  pen.polygon([point(-4, -6.5), point(12), point(-4, 6.5), point(-1)]);
}

function socket(pen: Pen, [tile, port]: Spot): void {
  if (propertyOf(tile, 'resetPort') !== port) return pen.circle(portPoint(tile, port), 4.5);
  const corner = (out: number, aside: number): Point => towards(centreOf(tile), port, PORT_DISTANCE + 4.5 * out, 4.5 * aside);
  pen.polygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
}
