import { groupedBy } from '../base';
import type { Port } from '../model';
import { CORNERS, shifted, SQUARE, towards, type Point } from './geometry';
import { write, type Ink, type Painter, type Pen, type Style, type Writing } from './painter';
import { widthOf } from './text-fitting';

/** Badges that share a look are painted together. */
export interface Look extends Style {
  /** A pill unless it says otherwise, which for one character is a disc. */
  readonly shape?: 'diamond' | 'hexagon' | 'note' | 'padlock';
  readonly text: Ink;
  readonly light?: boolean;
}

/** A small sign on or beside a tile. */
export interface Badge {
  readonly text: string;
  readonly look: Look;
  /** Of its text. */
  readonly size: number;
  /** Text that is longer is squeezed. */
  readonly widest?: number;
  /** It is an arrow that points this way. */
  readonly pointsTo?: Port;
}

export interface PlacedBadge extends Badge {
  readonly at: Point;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

const PADDING = 2;
const ARROW = [
  { x: -7.5, y: -8 },
  { x: 3.5, y: -8 },
  { x: 13, y: 0 },
  { x: 3.5, y: 8 },
  { x: -7.5, y: 8 },
];
const DIAMOND = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function extentOf({ text, look, size, widest = Infinity }: Badge): Extent {
  const height = (look.fill ?? look.stroke) ? size + PADDING : size;
  return { width: Math.max(height, Math.min(widest, widthOf(text) * size + 3 * PADDING)), height };
}

function outline(pen: Pen, badge: PlacedBadge): void {
  const { at, look, pointsTo } = badge;
  const { width, height } = extentOf(badge);
  if (look.shape === 'diamond') pen.polygon(DIAMOND, at, height / 2);
  else if (look.shape === 'hexagon') pen.polygon(CORNERS, at, height / 2);
  else if (look.shape === 'note') pen.polygon(SQUARE, at, height / 2 - 1);
  else if (pointsTo === undefined) pen.pill(at, width, height);
  else pen.polygon(ARROW.map(({ x, y }) => towards(at, pointsTo, x, y)));
}

export function drawBadges(painter: Painter, badges: readonly PlacedBadge[]): void {
  for (const [look, alike] of groupedBy(badges, (badge) => badge.look)) {
    painter.shapes(look, (pen) => alike.forEach((badge) => outline(pen, badge)));
    if (look.shape === 'padlock') drawPadlocks(painter, alike, look.text);
    if (look.shape === 'note') drawNoteLines(painter, alike, look.text);
  }
  write(painter, badges.filter(({ text }) => text).map(writingOf));
}

function writingOf(badge: PlacedBadge): Writing {
  const { text, at, size, look } = badge;
  return { text, at, style: { ink: look.text, size, bold: !look.light, maxWidth: extentOf(badge).width - 2 * PADDING } };
}

function drawPadlocks(painter: Painter, badges: readonly PlacedBadge[], ink: Ink): void {
  painter.shapes({ stroke: ink, width: 1.3 }, (pen) => badges.forEach(({ at }) => pen.circle(shifted(at, 0, -2.3), 2.5)));
  painter.shapes({ fill: ink }, (pen) => badges.forEach(({ at }) => pen.polygon(SQUARE, shifted(at, 0, 1.7), 3.5)));
}

function drawNoteLines(painter: Painter, badges: readonly PlacedBadge[], ink: Ink): void {
  painter.shapes({ stroke: ink, width: 1.2 }, (pen) => {
    for (const { at } of badges) for (const down of [-2, 2]) pen.line(shifted(at, -3, down), shifted(at, 3, down));
  });
}
