import { counted } from '../../base';
import {
  cellId,
  cellName,
  propertyOf,
  sameCell,
  stepsBetween,
  tileTitle,
  whyNotAffordable,
  type Cell,
  type EditableBoard,
  type Refusal,
  type Tile,
} from '../../model';
import type { PartView } from '../parts/shelf';
import { Bounds, type Workpiece } from '../rearrange/area';
import { withDetours, type Course } from '../rearrange/detours';
import type { Proposal } from '../rearrange/proposal';
import { LONGEST_WIRE, TOO_LONG } from '../rearrange/stretch';
import { courseBetween } from './course';
import { crossableOn, layAcross } from './crossings';
import { shortestWay, wayOfExactly, type Way } from './ways';

export interface Route extends Way, Proposal {}

const MOST_CELLS = 1_000_000;

const tileName = (tile: Tile): string => `the ${tileTitle(tile)} tile on ${cellName(tile)}`;

function courseOf(editable: EditableBoard, start: Cell, end: Cell): Course | Refusal {
  const from = editable.grid.get(cellId(start));
  const to = editable.grid.get(cellId(end));
  if (!from || !to || sameCell(from, to)) return { refusal: 'A route joins two tiles.' };
  if (to.type === 'in' && !propertyOf(to, 'onDemand'))
    return { refusal: 'An In tile takes no operands unless it is on demand. Route from it instead.' };
  if (new Bounds([from, to], 0).size > MOST_CELLS)
    return { refusal: 'The way between these two is too long to find. Route it in parts.' };
  const course = courseBetween(editable, from, to);
  if (course.exits.length === 0) return { refusal: `There is no out port to spare on ${tileName(from)}.` };
  if (course.entries.length === 0) return { refusal: `There is no in port to spare on ${tileName(to)}.` };
  return course;
}

const noRoomFor = (cycles: number): Refusal => ({
  refusal: `No room was found for a wire of exactly ${counted(cycles, 'cycle')}.`,
});

function goingRound(editable: EditableBoard, course: Course, shortest: Way, cycles: number): Route | Refusal {
  const tooDear = whyNotAffordable(editable, new Map([['equal', cycles - 1]]));
  if (tooDear) return { refusal: `A wire of ${counted(cycles, 'cycle')} takes ${counted(cycles - 1, 'Equal tile')}. ${tooDear}` };
  const path = withDetours(course, shortest.path, cycles) ?? wayOfExactly(course, cycles)?.path;
  if (!path) return noRoomFor(cycles);
  return { path, cycles, intent: { kind: 'wire', path }, remarks: [counted(cycles - 1, 'Equal tile')], warnings: [] };
}

/**
 * The shortest wire from one tile to another, or one with a delay of exactly so many cycles. Given a part that is a crossing,
 * it crosses wires where going round them cannot do that.
 */
export function route(workpiece: Workpiece, start: Cell, end: Cell, cycles?: number, part?: PartView): Route | Refusal {
  const { editable } = workpiece;
  const course = courseOf(editable, start, end);
  if ('refusal' in course) return course;
  const round = shortestWay(course);
  if (cycles !== undefined && cycles > Math.max(round?.cycles ?? 0, LONGEST_WIRE)) return { refusal: TOO_LONG };
  const plain =
    round && (cycles ?? Infinity) >= round.cycles ? goingRound(editable, course, round, cycles ?? round.cycles) : undefined;
  const isDirect = round && round.cycles <= stepsBetween(start, end) + 1;
  if (plain && 'path' in plain && (cycles !== undefined || isDirect)) return plain;

  const crossable = crossableOn(editable, course, part);
  const across = crossable && shortestWay(course, crossable);
  const crosses = ({ path }: Way): boolean => path.some((cell) => crossable?.wires.has(cellId(cell)));
  if (plain && 'path' in plain) {
    const isShorter = across && across.cycles < plain.cycles;
    return isShorter ? { ...plain, remarks: [...plain.remarks, `${across.cycles} cycles would cross a wire`] } : plain;
  }
  if (crossable && across && part) {
    const way = cycles === undefined ? across : (lengthened(course, across, cycles) ?? wayOfExactly(course, cycles, crossable));
    const laid = way && crosses(way) && layAcross(workpiece, way, crossable, part);
    if (laid) return 'refusal' in laid ? laid : { ...way, ...laid };
  }
  if (plain) return plain;
  const least = Math.min(round?.cycles ?? Infinity, across?.cycles ?? Infinity);
  if (least === Infinity) return { refusal: 'Tiles, holes or the edge block every way between these two.' };
  return cycles !== undefined && cycles >= least
    ? noRoomFor(cycles)
    : { refusal: `The shortest way takes ${counted(least, 'cycle')}.` };
}

function lengthened(course: Course, way: Way, cycles: number): Way | undefined {
  const path = cycles >= way.cycles ? withDetours(course, way.path, way.path.length - 1 + cycles - way.cycles) : undefined;
  return path && { path, cycles };
}
