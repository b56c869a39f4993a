// Drawing a board through a small `Painter` interface.

export type { Look } from './badges';
export { ZOOM_FOR } from './detail';
export { BoardDrawing, drawBoard, drawGhosts } from './draw-board';
export { drawGliding } from './draw-gliding';
export { drawGrid } from './draw-grid';
export { drawGlow } from './draw-tracks';
export {
  between,
  boxAround,
  CELL_RADIUS,
  cellAt,
  centreOf,
  closeFrameOf,
  CORNERS,
  distance,
  frameOf,
  linesBetween,
  ORIGIN,
  portAt,
  portPoint,
  shifted,
  TILE_RADIUS,
  touches,
  type Box,
  type Point,
} from './geometry';
export { describeTile, shortValue } from './labels';
export { cellsOfCards, noteCards, showsWholeNote, type NoteCard } from './note-cards';
export type { Ink, Painter, Pen } from './painter';
export type { Mark, Scene } from './scene';
export { colourOf, svgDocument, svgLayer, type Palette } from './svg';
export { widthOf, wrapped } from './text-fitting';
export { isTrack } from './tracks';
export { isOnValue, pastValueOn } from './values';
