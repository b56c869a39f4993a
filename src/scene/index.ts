// Drawing a board through a small `Painter` interface.

export { drawBoard, drawGliding, drawTiles, tilesIn, ZOOM_FOR } from './draw-board';
export { drawPortValues } from './draw-part-ports';
export { drawLinks, drawPorts, portPoint } from './draw-ports';
export {
  between,
  boxAround,
  CELL_RADIUS,
  cellAt,
  centreOf,
  CORNERS,
  distance,
  frameOf,
  linesBetween,
  portAt,
  shifted,
  TILE_RADIUS,
  touches,
  type Box,
  type Point,
} from './geometry';
export { describeTile, shortValue } from './labels';
export { cellsOfCards, noteCards, showsWholeNote, type NoteCard } from './note-cards';
export type { Ink, Painter, Pen, Style } from './painter';
export { drawPastValues, drawValues, isOnValue, pastValueOn } from './pills';
export type { Scene } from './scene';
export { svgDocument, svgLayer, type Palette } from './svg';
export { widthOf, wrapped } from './text-fitting';
