import type { Category, Cell } from '../model';
import type { Curve } from './curves';
import type { Point } from './geometry';

/** A colour by its job. Each painter looks it up in a theme. */
export type Ink =
  | Category
  | 'background'
  | 'text'
  | 'faint'
  | 'grid'
  | 'track'
  | 'live'
  | 'liveText'
  | 'focus'
  | 'error'
  | 'warning'
  | 'breakpoint'
  | 'cause';

export interface Style {
  readonly fill?: Ink;
  readonly stroke?: Ink;
  readonly width?: number;
  readonly opacity?: number;
  readonly dashed?: boolean;
}

export interface TextStyle {
  readonly ink: Ink;
  readonly size: number;
  readonly bold?: boolean;
  /** Text that is wider is squeezed. */
  readonly maxWidth: number;
}

export interface Pen {
  /** Through the points, given relative to an origin and then scaled. */
  polygon(points: readonly Point[], origin?: Point, scale?: number): void;
  hexagons(cells: readonly Cell[], radius: number): void;
  line(from: Point, to: Point): void;
  circle(centre: Point, radius: number): void;
  /** A box with round ends. */
  pill(centre: Point, width: number, height: number): void;
  /** Given relative to the origin. */
  curve(curve: Curve, origin: Point): void;
}

/** All that a board is drawn with, on a canvas or in a file. */
export interface Painter {
  /** One call for all shapes of a style, which is what keeps a large board fast. */
  shapes(style: Style, draw: (pen: Pen) => void): void;
  /** Centred on the point. */
  text(text: string, at: Point, style: TextStyle): void;
}

export interface Writing {
  readonly text: string;
  readonly at: Point;
  readonly style: TextStyle;
}

/** One font after another, since a canvas is slow to change its font. */
export function write(painter: Painter, writings: readonly Writing[]): void {
  const fontOf = ({ style }: Writing): number => (style.bold ? -style.size : style.size);
  for (const { text, at, style } of writings.toSorted((a, b) => fontOf(a) - fontOf(b))) painter.text(text, at, style);
}
