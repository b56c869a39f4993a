import { shifted, type Point } from './geometry';
import type { Ink, Painter } from './painter';

export interface Pill {
  readonly at: Point;
  readonly text: string;
}

const WIDEST_REACH = 15;

/** Short labels, each on a thick line with round ends. */
export function drawPills(
  painter: Painter,
  pills: readonly Pill[],
  { ink, text, size }: { ink: Ink; text: Ink; size: number },
): void {
  painter.shapes({ stroke: ink, width: size + 3 }, (pen) => {
    for (const pill of pills) {
      const reach = Math.min(WIDEST_REACH, pill.text.length * size * 0.29 - 1.5);
      pen.line(shifted(pill.at, -reach, 0), shifted(pill.at, reach, 0));
    }
  });
  for (const pill of pills)
    painter.text(pill.text, pill.at, { ink: text, size, bold: ink !== 'background', maxWidth: 2 * WIDEST_REACH + 9 });
}
