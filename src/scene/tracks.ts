import { isPlainWire, lanesOn, linkedTile, maskOf, PORTS, type Flow, type Passage, type Port, type Tile } from '../model';
import { pieceOf, pointOn, straight, type Curve } from './curves';
import { between, centreOf, distance, EDGE_DISTANCE, ORIGIN, PORT_DISTANCE, towards, type Point } from './geometry';

/** The part of a track that leads in from a port, or out to one. */
export interface Leg {
  /** How a value travels between the cell's edge and the bead where it rests. It always starts at the edge. */
  readonly way: Curve;
  /** What is drawn, which on a lane goes on to its middle, and breaks off under another lane. */
  readonly rails: readonly Curve[];
}

/** How a tile that is only wire is drawn, relative to the centre of its cell. */
export interface Track {
  /** By port. */
  readonly legs: readonly (Leg | undefined)[];
  /** One for each cycle of delay. */
  readonly beads: readonly Point[];
  /** Whether it chooses among several inputs. */
  readonly merges: boolean;
  /** On a custom tile: each lane from its first bead to its last. */
  readonly lanes?: readonly (Passage & { readonly curve: Curve })[];
}

/** A lane that is longer says its delay in figures. */
export const MOST_BEADS = 4;
/** Where a lane's first bead is, as a share of its length. The last is as far from the other end. */
const FIRST_BEAD = 0.2;
/** How far a lane keeps from one that bridges it. */
const CLEARANCE = 10;
const SAMPLES = Array.from({ length: 41 }, (_, index) => index / 40);

const edgeOf = (port: Port): Point => towards(ORIGIN, port, EDGE_DISTANCE);
const legAlong = (way: Curve): Leg => ({ way, rails: [way] });
const STUBS = PORTS.map((port) => legAlong(straight(edgeOf(port), towards(ORIGIN, port, PORT_DISTANCE))));

/** A tile with a body has only a stub between its side and the cell's edge. */
export const legOf = (track: Track | undefined, port: Port): Leg => track?.legs[port] ?? STUBS[port]!;

/** By their ports, of which there are few patterns. */
const shapes = new Map<number | string, Track>();

function remembered(key: number | string, make: () => Track): Track {
  const track = shapes.get(key) ?? make();
  shapes.set(key, track);
  return track;
}

/** An Equal tile keeps its body until it is linked both ways, so that a loose end stands out. */
function trackOf(flow: Flow, tile: Tile, linked: number): Track | undefined {
  if (tile.type === 'equal') {
    const ins = maskOf(tile.in);
    const outs = maskOf(tile.out);
    return linked & ins && linked & outs && isPlainWire(tile) ? remembered(ins * 64 + outs, () => wireTrack(tile)) : undefined;
  }
  const lanes = lanesOn(flow, tile);
  return lanes && remembered(lanes.map(({ from, to, delay }) => `${from}${to}${delay}`).join(), () => laneTrack(lanes));
}

/** Each leg leaves its edge at a right angle and bends to the bead, so tracks join smoothly from cell to cell. */
function wireTrack(tile: Tile): Track {
  const bendOf = (port: Port): Point => towards(ORIGIN, port, EDGE_DISTANCE / 2);
  const middleOf = (ports: readonly Port[]): Point =>
    ports.map(bendOf).reduce((sum, bend, index) => between(sum, bend, 1 / (index + 1)));
  const bead = between(middleOf(tile.in), middleOf(tile.out), 0.5);
  const legs = PORTS.map((port) => legAlong({ from: edgeOf(port), via: bendOf(port), to: bead }));
  return { legs, beads: [bead], merges: tile.in.length > 1 };
}

function laneTrack(passages: readonly Passage[]): Track {
  const curves = passages.map(({ from, to }): Curve => ({ from: edgeOf(from), via: ORIGIN, to: edgeOf(to) }));
  const legs: Leg[] = [];
  const beads: Point[] = [];
  const lanes = passages.map((passage, index) => {
    const { from, to, delay } = passage;
    const curve = curves[index]!;
    const bridges = curves.filter((_, other) => other < index && crosses(passages[other]!, passage));
    const half = (start: number, end: number): Curve[] => clearOf(pieceOf(curve, start, end), bridges);
    legs[from] = { way: pieceOf(curve, 0, FIRST_BEAD), rails: [...(legs[from]?.rails ?? []), ...half(0, 0.5)] };
    legs[to] = { way: pieceOf(curve, 1, 1 - FIRST_BEAD), rails: half(1, 0.5) };
    const beaded = pieceOf(curve, FIRST_BEAD, 1 - FIRST_BEAD);
    const count = delay > MOST_BEADS ? 2 : delay;
    for (let bead = 0; bead < count; bead++) beads.push(pointOn(beaded, bead / (count - 1)));
    return { ...passage, curve: beaded };
  });
  return { legs, beads, merges: false, lanes };
}

/** Two lanes cross if one has an end on each side of the other. */
function crosses(a: Passage, b: Passage): boolean {
  const isWithin = (port: Port): boolean => port > Math.min(a.from, a.to) && port < Math.max(a.from, a.to);
  return a.from !== b.from && isWithin(b.from) !== isWithin(b.to);
}

/** The pieces of a curve that do not pass under a bridge. */
function clearOf(curve: Curve, bridges: readonly Curve[]): Curve[] {
  const above = bridges.flatMap((bridge) => SAMPLES.map((share) => pointOn(bridge, share)));
  const isClear = SAMPLES.map((share) => above.every((point) => distance(point, pointOn(curve, share)) > CLEARANCE));
  const starts = SAMPLES.filter((_, index) => isClear[index] && !isClear[index - 1]);
  const ends = SAMPLES.filter((_, index) => isClear[index] && !isClear[index + 1]);
  return starts.map((start, index) => pieceOf(curve, start, ends[index]!));
}

/** A tile, with what every pass of drawing needs to know of it. */
export interface Figure {
  readonly tile: Tile;
  readonly centre: Point;
  readonly track: Track | undefined;
  /** The mask of its linked ports. */
  readonly linked: number;
}

export function figureOf(flow: Flow, tile: Tile): Figure {
  let linked = 0;
  for (const port of tile.in) if (linkedTile(flow.grid, tile, port)) linked |= 1 << port;
  for (const port of tile.out) if (linkedTile(flow.grid, tile, port)) linked |= 1 << port;
  return { tile, centre: centreOf(tile), track: trackOf(flow, tile, linked), linked };
}

export const isLinked = ({ linked }: Figure, port: Port): boolean => (linked & (1 << port)) !== 0;

export const isTrack = (flow: Flow, tile: Tile): boolean => !!figureOf(flow, tile).track;
