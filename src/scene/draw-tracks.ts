import { isValid, linkedTile, opposite, outletInto, propertyOf, type Flow, type Outlet, type Port } from '../model';
import { ZOOM_FOR } from './detail';
import { EDGE_DISTANCE, moved, PORT_DISTANCE, portPoint, towards, type Point } from './geometry';
import type { Ink, Painter, Pen, Style } from './painter';
import type { Scene } from './scene';
import { figureOf, isLinked, legOf, type Figure } from './tracks';

/** A port of a tile in view. */
interface End {
  readonly figure: Figure;
  readonly port: Port;
}

const BEAD_RADIUS = { wire: 6.5, lane: 5, merge: 10 };

function endsOf(figures: readonly Figure[], direction: 'in' | 'out', isWanted: (figure: Figure, port: Port) => boolean): End[] {
  const ends: End[] = [];
  for (const figure of figures)
    for (const port of figure.tile[direction]) if (isWanted(figure, port)) ends.push({ figure, port });
  return ends;
}

function rails(pen: Pen, { figure: { track, centre }, port }: End): void {
  for (const rail of legOf(track, port).rails) pen.curve(rail, centre);
}

function arrowhead(pen: Pen, { figure: { centre }, port }: End, at: number): void {
  const point = (out: number, aside = 0): Point => towards(centre, port, at + out, aside);
  pen.polygon([point(-7, -8), point(9), point(-7, 8), point(-3.5)]);
}

/** A reset port is a square, and any other in port a ring. */
function socket(pen: Pen, { figure: { tile, centre }, port }: End): void {
  if (propertyOf(tile, 'resetPort') !== port) return pen.circle(portPoint(tile, port), 5);
  const corner = (out: number, aside: number): Point => towards(centre, port, PORT_DISTANCE + 2 + 5 * out, 5 * aside);
  pen.polygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
}

function drawEnds(painter: Painter, ins: readonly End[], outs: readonly End[], ink: Ink, zoom: number): void {
  painter.shapes({ stroke: ink, width: Math.max(4, 0.99 / zoom) }, (pen) => [...ins, ...outs].forEach((end) => rails(pen, end)));
  if (zoom >= ZOOM_FOR.ports) painter.shapes({ fill: ink }, (pen) => outs.forEach((end) => arrowhead(pen, end, EDGE_DISTANCE)));
}

function drawBeads(painter: Painter, figures: readonly Figure[]): void {
  painter.shapes({ fill: 'background', stroke: 'track', width: 3 }, (pen) => {
    for (const { track, centre } of figures) {
      if (!track) continue;
      const radius = BEAD_RADIUS[track.lanes ? 'lane' : track.merges ? 'merge' : 'wire'];
      for (const bead of track.beads) pen.circle(moved(bead, centre), radius);
    }
  });
}

/** Every link and every wire, with an arrowhead on each link. A port that leads nowhere stands out. */
export function drawTracks(painter: Painter, figures: readonly Figure[], zoom: number): void {
  const isLoose = (figure: Figure, port: Port): boolean => !isLinked(figure, port);
  drawEnds(painter, endsOf(figures, 'in', isLinked), endsOf(figures, 'out', isLinked), 'track', zoom);
  const looseIns = endsOf(figures, 'in', isLoose);
  const looseOuts = endsOf(figures, 'out', isLoose);
  painter.shapes({ stroke: 'warning', width: 2 }, (pen) => {
    for (const end of [...looseIns, ...looseOuts]) if (end.figure.track) rails(pen, end);
  });
  if (zoom < ZOOM_FOR.ports) return;
  drawBeads(painter, figures);
  const resets = endsOf(figures, 'in', (figure, port) => propertyOf(figure.tile, 'resetPort') === port && isLinked(figure, port));
  painter.shapes({ fill: 'background', stroke: 'text', width: 2 }, (pen) => resets.forEach((end) => socket(pen, end)));
  painter.shapes({ fill: 'background', stroke: 'warning', width: 2 }, (pen) => looseIns.forEach((end) => socket(pen, end)));
  painter.shapes({ fill: 'warning' }, (pen) => looseOuts.forEach((end) => arrowhead(pen, end, PORT_DISTANCE + 3)));
}

const carriesValue = ({ valueOn }: Pick<Scene, 'valueOn'>, outlet: Outlet | undefined): boolean =>
  !!outlet && !!valueOn && isValid(valueOn(outlet.tile, outlet.port));

/** Goes over the tracks, where they carry a value. */
export function drawLiveTracks(painter: Painter, scene: Scene, figures: readonly Figure[], zoom: number): void {
  const ins = endsOf(figures, 'in', ({ tile }, port) => carriesValue(scene, outletInto(scene.grid, tile, port)));
  const outs = endsOf(
    figures,
    'out',
    (figure, port) => isLinked(figure, port) && carriesValue(scene, { tile: figure.tile, port }),
  );
  drawEnds(painter, ins, outs, 'live', zoom);
  if (zoom < ZOOM_FOR.ports) return;
  drawBeads(painter, [...new Set([...ins, ...outs].map(({ figure }) => figure))]);
  if (scene.isGliding) return;
  painter.shapes({ fill: 'live' }, (pen) => {
    for (const { figure, port } of outs) if (figure.track) pen.circle(moved(legOf(figure.track, port).way.to, figure.centre), 8);
  });
}

/** Goes under the tracks, along the links that start at these out ports. */
export function drawGlow(painter: Painter, flow: Flow, outlets: readonly Outlet[], style: Style): void {
  painter.shapes(style, (pen) => {
    for (const { tile, port } of outlets) {
      const reader = linkedTile(flow.grid, tile, port);
      rails(pen, { figure: figureOf(flow, tile), port });
      if (reader) rails(pen, { figure: figureOf(flow, reader), port: opposite(port) });
    }
  });
}
