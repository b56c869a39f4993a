/** Below these zooms a detail is too small to see. What says least about a board goes first. */
export const ZOOM_FOR = {
  /** Timing on wires, and the names of a running part's ports. */
  closeUp: 1.1,
  timing: 0.7,
  details: 0.45,
  values: 0.35,
  /** Further off, a name no longer fits on its tile, and is written over it. */
  faces: 0.28,
  ports: 0.25,
  signs: 0.2,
  links: 0.15,
  constants: 0.12,
  names: 0.04,
};

/** The smallest text that can be read, in CSS pixels. */
const LEGIBLE = 8;

/** Text grows against the board as that shrinks, up to `most`. Whole sizes keep the number of fonts small. */
export const legibleSize = (size: number, zoom: number, most = Infinity): number =>
  Math.min(most, Math.max(size, Math.ceil(LEGIBLE / zoom)));
