import { delayOver, linkAt, linksOf, stretch, wireOn, type Link, type Workpiece } from '../../../../src/features';
import { cellOf, parseInteger, portTowards, type Cell, type EditableBoard } from '../../../../src/model';
import type { Assisting } from '../gestures/gesture';
import { planFrom } from '../gestures/moving';

interface Request {
  /** The tile that it was begun on, and the cell that the cursor has gone to since. */
  readonly origin: Cell;
  readonly at: Cell;
  readonly link: Link;
  /** The cycles to add, or the delay as it was typed. */
  readonly wanted: number | string;
}

/** The wire on a cell, or else the link between that cell and another. */
export function linkChosen(editable: EditableBoard, origin: Cell, cell: Cell): Link | undefined {
  if (wireOn(editable, cell)) return linksOf(editable.grid, cell)[0];
  const port = portTowards(origin, cell);
  return port === undefined ? undefined : linkAt(editable.grid, origin, port);
}

/** Lengthens or shortens a wire. The cursor or a click chooses another. */
export function stretching(workpiece: Workpiece, request: Request): Assisting {
  const { origin, at, link, wanted } = request;
  const now = delayOver(workpiece, link);
  const delay = typeof wanted === 'number' ? now + wanted : parseInteger(wanted, 1);
  const result = typeof delay === 'string' ? { refusal: delay } : stretch(workpiece, [{ link, cycles: delay - now }]);
  return {
    ...planFrom('refusal' in result ? '' : result.heading, result),
    kind: 'assisting',
    at,
    verb: 'Apply',
    pinned: true,
    delay: typeof wanted === 'number' ? String(now + wanted) : wanted,
    withDelay: (typed) => stretching(workpiece, { ...request, wanted: typed }),
    aim: (cell) =>
      stretching(workpiece, {
        origin,
        at: cellOf(cell),
        link: linkChosen(workpiece.editable, origin, cell) ?? link,
        wanted: typeof delay === 'number' ? delay - now : wanted,
      }),
  };
}
