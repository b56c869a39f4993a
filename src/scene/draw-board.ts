import { cellId, isValid, type Flow, type Tile } from '../model';
import { drawBadges } from './badges';
import { ZOOM_FOR } from './detail';
import { drawBodies, drawFarOff } from './draw-bodies';
import { drawLiveTracks, drawTracks } from './draw-tracks';
import { faceOf } from './faces';
import { CELL_RADIUS, centreOf, TILE_RADIUS, touches, type Box } from './geometry';
import { Lettering } from './lettering';
import { drawNoteCards } from './note-cards';
import { write, type Painter } from './painter';
import type { Scene } from './scene';
import { figureOf, type Figure } from './tracks';
import { valueIn } from './values';

export const tilesIn = ({ grid }: Flow, box: Box): Tile[] => [...grid.values()].filter((tile) => touches(box, tile));

/** The part of a board that lies in a box, in three layers. Only the middle one changes as the board runs. */
export class BoardDrawing {
  private readonly figures: readonly Figure[];
  private readonly lettering: Lettering;

  constructor(
    private readonly scene: Scene,
    private readonly box: Box,
    private readonly zoom: number,
  ) {
    const isFarOff = zoom < ZOOM_FOR.links;
    this.figures = tilesIn(scene, box).map((tile) =>
      isFarOff ? { tile, centre: centreOf(tile), track: undefined, linked: 0 } : figureOf(scene, tile),
    );
    this.lettering = new Lettering(scene, this.figures, zoom);
  }

  drawTiles(painter: Painter): void {
    const { scene, figures, zoom } = this;
    drawNoteCards(painter, scene.notes, this.box, zoom >= ZOOM_FOR.details);
    drawShapes(painter, figures, zoom);
    write(painter, this.lettering.faces);
    for (const cell of scene.unreadable) painter.text('?', centreOf(cell), { ink: 'error', size: 23, bold: true, maxWidth: 44 });
    if (scene.faults.size === 0) return;
    const atFault = [...this.tiles, ...scene.unreadable].filter((cell) => scene.faults.get(cellId(cell)) === 'error');
    painter.shapes({ stroke: 'error', width: Math.max(3, 1.5 / zoom) }, (pen) => pen.hexagons(atFault, TILE_RADIUS));
  }

  drawRun(painter: Painter, moment = this.scene): void {
    const { figures, zoom } = this;
    const { phase, valueOn } = moment;
    if (!valueOn || zoom < ZOOM_FOR.links) return;
    // A tile's new value is not on its links until it is published.
    if (phase?.name === 'execute') {
      const working = this.tiles.filter((tile) => phase.fires(tile) && isValid(valueOn(tile)));
      painter.shapes({ stroke: 'live', width: 5 }, (pen) => pen.hexagons(working, TILE_RADIUS));
    } else drawLiveTracks(painter, moment, figures, zoom);
    drawBadges(
      painter,
      this.lettering.slots.flatMap((slot) => valueIn(moment, slot, zoom) ?? []),
    );
  }

  drawBadges(painter: Painter): void {
    const { recedes } = this.scene;
    drawBadges(painter, this.lettering.badges);
    if (recedes)
      painter.shapes({ fill: 'background', opacity: 0.55 }, (pen) => pen.hexagons(this.tiles.filter(recedes), CELL_RADIUS - 1));
    drawBadges(painter, this.lettering.marks);
  }

  private get tiles(): Tile[] {
    return this.figures.map(({ tile }) => tile);
  }
}

/** Draws what lies in the box, but for the grid. */
export function drawBoard(painter: Painter, scene: Scene, box: Box, zoom: number): void {
  const drawing = new BoardDrawing(scene, box, zoom);
  drawing.drawTiles(painter);
  drawing.drawRun(painter);
  drawing.drawBadges(painter);
}

function drawShapes(painter: Painter, figures: readonly Figure[], zoom: number, opacity = 1): void {
  if (zoom < ZOOM_FOR.links)
    return drawFarOff(
      painter,
      figures.map(({ tile }) => tile),
      zoom,
      opacity,
    );
  drawBodies(painter, figures, zoom, opacity);
  drawTracks(painter, figures, zoom);
}

/** Tiles that are not on the board yet, as they would be among those of `flow`. */
export function drawGhosts(painter: Painter, flow: Flow, tiles: readonly Tile[], zoom: number, opacity: number): void {
  const figures = tiles.map((tile) => figureOf(flow, tile));
  drawShapes(painter, figures, zoom, opacity);
  write(
    painter,
    figures.flatMap((figure) => (figure.track ? [] : faceOf(figure, zoom))),
  );
}
