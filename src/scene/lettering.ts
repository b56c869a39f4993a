import { cellId, directionOf, DIRECTIONS, isValid, linkedTile, operandOrderMatters, opposite, PORTS } from '../model';
import { arrivalMark } from '../run';
import { extentOf, type Badge, type Look, type PlacedBadge } from './badges';
import { pointOn } from './curves';
import { legibleSize, ZOOM_FOR } from './detail';
import { faceOf, nameOf } from './faces';
import { moved, portPoint, shifted, type Point } from './geometry';
import { samplesInShort } from './labels';
import type { Writing } from './painter';
import { around, besideLink, CORNER, onCorner, onCorners, onLink } from './places';
import { Room } from './room';
import type { Mark, Scene } from './scene';
import { clipped, widthOf } from './text-fitting';
import { MOST_BEADS, type Figure } from './tracks';
import { lastBeadOf, LIVE, ownSlot, portSlotExtent, portsWithValues, valueBadge, type Slot } from './values';

const LOOKS = {
  name: { fill: 'background', text: 'text' },
  quiet: { fill: 'background', text: 'faint', light: true },
  stream: { fill: 'background', text: 'custom', light: true },
  sample: { text: 'live', light: true },
  wireSample: { fill: 'background', text: 'live', light: true },
  inverse: { fill: 'text', text: 'background' },
  warning: { fill: 'warning', text: 'background' },
  error: { fill: 'error', text: 'background' },
  padlock: { fill: 'background', text: 'text', shape: 'padlock' },
  note: { fill: 'source', stroke: 'background', text: 'background', shape: 'note' },
} as const satisfies Record<string, Look>;
const HANDLE = { width: 11, height: 11 };
const LONGEST_STREAM = 6;
const LONGEST_FAR_NAME = 14;
/** An item that is longer than one line has its streams above its index. */
const SAMPLE = { longestLine: 8, longestStreams: 11, size: 11, stackedSize: 9, stackedDown: -4 };
/** The share of a font's size that its figures and capitals take. */
const INK_HEIGHT = 0.72;

/** Lays out all that is written on the tiles in view. What matters most comes first, and what finds no room is left out. */
export class Lettering {
  readonly faces: Writing[] = [];
  readonly slots: Slot[] = [];
  readonly badges: PlacedBadge[] = [];
  /** The scene's own marks, which never recede. */
  readonly marks: PlacedBadge[] = [];
  private readonly room = new Room();

  constructor(
    private readonly scene: Scene,
    private readonly figures: readonly Figure[],
    private readonly zoom: number,
  ) {
    const from = (least: number, letter: (figure: Figure) => void): void => {
      if (zoom >= least) figures.forEach(letter);
    };
    from(ZOOM_FOR.signs, (figure) => this.face(figure));
    from(ZOOM_FOR.values, (figure) => this.valueSlot(figure));
    from(ZOOM_FOR.values, (figure) => this.portValues(figure));
    from(ZOOM_FOR.faces, (figure) => this.firstOperand(figure));
    from(ZOOM_FOR.ports, (figure) => this.fault(figure));
    for (const mark of scene.marks ?? []) this.mark(mark);
    if (zoom < ZOOM_FOR.values) this.farNames();
    from(ZOOM_FOR.faces, (figure) => this.trackWords(figure));
    from(ZOOM_FOR.details, (figure) => this.portHandles(figure));
    from(ZOOM_FOR.details, (figure) => this.timingWarning(figure));
    if (zoom >= ZOOM_FOR.details) this.notePins();
    from(ZOOM_FOR.details, (figure) => this.padlock(figure));
    from(scene.valueOn ? ZOOM_FOR.closeUp : ZOOM_FOR.timing, (figure) => this.portStreams(figure));
    from(ZOOM_FOR.timing, (figure) => this.timing(figure));
  }

  private place(badge: Badge, places: readonly Point[], list = this.badges): void {
    const at = this.room.find(places, extentOf(badge));
    if (at) list.push({ ...badge, at });
  }

  private face(figure: Figure): void {
    if (figure.track) return;
    for (const line of faceOf(figure, this.zoom)) {
      const { size, maxWidth } = line.style;
      this.room.take(line.at, { width: Math.min(maxWidth, widthOf(line.text) * size), height: size * INK_HEIGHT });
      this.faces.push(line);
    }
  }

  private valueSlot(figure: Figure): void {
    const slot = ownSlot(figure, this.zoom);
    if (!slot) return;
    this.room.take(slot.at, slot);
    // Samples are drawn where a running board shows values, so only at cycle 0.
    if (!figure.track && !this.scene.valueOn && !this.scene.lastWrites?.size && this.zoom >= ZOOM_FOR.timing) this.samples(slot);
    this.slots.push(slot);
  }

  private samples({ figure, at, width }: Slot): void {
    const samples = this.scene.timingOf?.(figure.tile)?.samples;
    if (!samples) return;
    const { streams, index } = samplesInShort(samples);
    const isStacked = (streams + index).length > SAMPLE.longestLine;
    const texts = isStacked ? [clipped(streams, SAMPLE.longestStreams), index] : [streams + index];
    const size = isStacked ? SAMPLE.stackedSize : SAMPLE.size;
    for (const [line, text] of texts.entries()) {
      const down = isStacked ? SAMPLE.stackedDown + line * size : 0;
      const badge = { text, look: LOOKS.sample, size, widest: line === 0 ? width : width - 8, at: shifted(at, 0, down) };
      this.room.take(badge.at, extentOf(badge));
      this.badges.push(badge);
    }
  }

  private portValues(figure: Figure): void {
    if (this.scene.phase) return this.phaseValues(figure);
    if (!this.scene.valueOn || (!figure.track && this.zoom < ZOOM_FOR.timing)) return;
    const extent = portSlotExtent(this.zoom);
    for (const port of portsWithValues(figure)) {
      const bead = lastBeadOf(figure, port);
      const at = this.room.find([...(figure.track ? [bead, ...around(bead, 4, 8)] : []), ...onLink(figure.centre, port)], extent);
      if (at) this.slots.push({ ...extent, figure, port, at });
    }
  }

  /** Values stand at the in ports until the tiles have fired, and then on the links that lead on. */
  private phaseValues({ tile, centre }: Figure): void {
    const { phase, valueOn, grid } = this.scene;
    if (!phase || !valueOn) return;
    const isOut = phase.name === 'publish';
    for (const port of isOut ? tile.out.filter((each) => linkedTile(grid, tile, each)) : tile.in) {
      const value = isOut ? valueOn(tile, port) : phase.observed(tile, port);
      if (!isValid(value)) continue;
      const { width, height } = portSlotExtent(this.zoom);
      const badge = valueBadge(value, this.zoom, phase.name === 'execute' ? LOOKS.inverse : LIVE);
      this.place({ ...badge, size: height - 2, widest: width }, onLink(centre, port));
    }
  }

  private firstOperand({ tile, centre }: Figure): void {
    if (!operandOrderMatters(tile) || tile.in.length < 2) return;
    const [first, second] = tile.in.filter((port) => linkedTile(this.scene.grid, tile, port));
    if (first === undefined || second === undefined) return;
    this.place({ text: '1', look: LOOKS.inverse, size: 14, pointsTo: opposite(first) }, onLink(centre, first));
  }

  private fault({ tile, centre }: Figure): void {
    if (this.scene.faults.get(cellId(tile)) === 'error')
      this.place({ text: '!', look: LOOKS.error, size: 14 }, onCorners(centre, 'top'), this.marks);
  }

  private mark({ at, corner, look, sign = '' }: Mark): void {
    const size = Math.max(13, Math.ceil(6 / this.zoom));
    this.place({ text: this.zoom >= ZOOM_FOR.faces ? sign : '', look, size }, onCorners(at, corner), this.marks);
  }

  /** As on a map, names keep their size. Labels get room first, then streams, and then constants. */
  private farNames(): void {
    if (this.zoom < ZOOM_FOR.names) return;
    const size = legibleSize(0, this.zoom);
    const labelled = this.figures.filter(({ tile }) => tile.label);
    const nameless = this.zoom < ZOOM_FOR.faces ? this.figures.filter(({ tile }) => !tile.label) : [];
    const streams = nameless.filter(({ tile }) => tile.type === 'in' || tile.type === 'out');
    const constants = this.zoom < ZOOM_FOR.constants ? [] : nameless.filter(({ tile }) => tile.type === 'constant');
    for (const { tile, centre } of [...labelled, ...streams, ...constants]) {
      const text = clipped(nameOf(tile) ?? '', LONGEST_FAR_NAME);
      if (text) this.place({ text, look: LOOKS.name, size }, [centre, ...around(centre, size / 2, size + 2, size + 8)]);
    }
  }

  private trackWords({ tile, track, centre }: Figure): void {
    if (!track) return;
    const size = legibleSize(11, this.zoom, 20);
    const bead = moved(track.beads[0]!, centre);
    if (tile.label && this.zoom >= ZOOM_FOR.values)
      this.place({ text: tile.label, look: LOOKS.name, size, widest: 140 }, [
        ...around(bead, 19, 25, 31),
        ...onCorners(centre, 'top'),
      ]);
    for (const { delay, curve } of track.lanes ?? []) {
      const middle = moved(pointOn(curve, 0.5), centre);
      if (delay > MOST_BEADS) this.place({ text: `+${delay}`, look: LOOKS.name, size }, [middle, ...around(middle, 16, 24)]);
    }
  }

  /** The editor numbers the closed ports of the tile that is pointed at, and nothing must move or be hidden then. */
  private portHandles({ tile }: Figure): void {
    if (tile.fixed) return;
    for (const port of PORTS) if (!directionOf(tile, port)) this.room.take(portPoint(tile, port), HANDLE);
  }

  private timingWarning({ tile, centre }: Figure): void {
    const { skew, leaksUntil } = this.scene.timingOf?.(tile) ?? {};
    const size = legibleSize(10, this.zoom, 13);
    if (leaksUntil ?? skew)
      this.place({ text: leaksUntil ? 'leak' : `Δ${skew}`, look: LOOKS.warning, size }, onCorners(centre, 'top'));
  }

  /** Marks the tiles whose note has found no cell. */
  private notePins(): void {
    const unplaced = new Set(this.scene.notes.filter(({ at }) => !at).map(({ note }) => cellId(note)));
    for (const { tile, centre } of this.figures)
      if (unplaced.has(cellId(tile))) this.place({ text: '', look: LOOKS.note, size: 12 }, onCorners(centre, 'lowerRight'));
  }

  private padlock({ tile, centre }: Figure): void {
    if (tile.fixed) this.place({ text: '', look: LOOKS.padlock, size: 13 }, onCorners(centre, 'top'));
  }

  private portStreams({ tile, track, centre }: Figure): void {
    if (!tile.portStreams || track) return;
    for (const port of DIRECTIONS.flatMap((direction) => tile[direction])) {
      const text = clipped(tile.portStreams[port] ?? '', LONGEST_STREAM);
      if (text) this.place({ text, look: LOOKS.stream, size: 9 }, besideLink(centre, port));
    }
  }

  private timing(figure: Figure): void {
    const { tile, track, centre } = figure;
    const timing = this.scene.timingOf?.(tile);
    if (!timing || track?.lanes || (track && this.zoom < ZOOM_FOR.closeUp)) return;
    const arrival = tile.type === 'constant' ? undefined : arrivalMark(timing.first);
    const bead = track && moved(track.beads[0]!, centre);
    const places = bead
      ? [shifted(bead, 0, 16), ...around(bead, 16)]
      : [0, 4, 7].map((further) => onCorner(centre, CORNER.bottom, further));
    if (bead && timing.samples && !this.scene.valueOn) {
      const { streams, index } = samplesInShort(timing.samples);
      const text = clipped(streams, SAMPLE.longestStreams) + index;
      this.place({ text, look: LOOKS.wireSample, size: 10, widest: 72 }, around(bead, 16));
    }
    if (arrival) this.place({ text: arrival, look: LOOKS.quiet, size: 10 }, places);
  }
}
