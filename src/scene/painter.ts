import type { Category, Cell } from '../model';
import type { Point } from './geometry';

/** A colour by its job. Each painter looks it up in a theme. */
export type Ink =
  | Category
  | 'background'
  | 'text'
  | 'faint'
  | 'grid'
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
}

/** All that a board is drawn with, on a canvas or in a file. */
export interface Painter {
  /** One call for all shapes of a style, which is what keeps a large board fast. */
  shapes(style: Style, draw: (pen: Pen) => void): void;
  /** Centred on the point. */
  text(text: string, at: Point, style: TextStyle): void;
}
