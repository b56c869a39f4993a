import { counted, listed } from '../../base';
import {
  cellId,
  DIRECTIONS,
  gridOf,
  isParameter,
  minus,
  PORTS,
  readingOrder,
  tilesLeft,
  whyNotAffordable,
  type Cell,
  type Direction,
  type EditableBoard,
  type Refusal,
  type Tile,
  type TileChange,
  type TileType,
} from '../../model';
import { crossingsOf, partTiles, type Crossing } from './boundary';
import { layoutsFor, linkedDoors, tilesOf, type Layout } from './rewire';

export interface Extraction {
  /** The tiles of the new file. */
  readonly part: readonly Tile[];
  /** The changes to the board that the tiles came from. */
  readonly changes: readonly TileChange[];
  readonly home: Cell;
  /** How the timing changes, and what is left to do. */
  readonly report: string;
}

/** `delays` are the cycles that each crossing gains. */
interface Option {
  readonly layout: Layout;
  readonly absorbed: ReadonlySet<Crossing>;
  readonly delays: ReadonlyMap<Crossing, number>;
}

/** Turns the player's tiles among `cells` into a part, and a custom tile that is wired as they were. In and Out tiles stay. */
export function extract(editable: EditableBoard, cells: readonly Cell[], file: string): Extraction | Refusal {
  const tiles = [...gridOf(cells).keys()]
    .flatMap((id) => editable.grid.get(id) ?? [])
    .filter(({ fixed, type }) => !fixed && type !== 'in' && type !== 'out')
    .sort(readingOrder);
  const [first] = tiles;
  if (!first) return { refusal: 'Select the tiles to extract. Fixed, In and Out tiles stay on the board.' };
  const crossings = crossingsOf(editable.grid, tiles);
  if (crossings.length > PORTS.length)
    return { refusal: `${crossings.length} values enter or leave this selection, and a tile has only ${PORTS.length} ports.` };

  const terminals = crossings.filter(({ absorbable }) => !absorbable).length;
  const growth = (equals: number): Map<TileType, number> => new Map<TileType, number>().set('custom', 1).set('equal', equals);
  const refusal = whyNotAffordable(editable, growth(terminals));
  if (refusal) return { refusal: `${refusal} A part's In and Out tiles count as Equal tiles.` };

  const wires = Math.min(tilesLeft(editable, 'equal'), totalLeft(editable) - 1) - terminals;
  const options = layoutsFor(editable, tiles, crossings, wires).flatMap((layout) => [
    optionFor(layout, crossings, true),
    optionFor(layout, crossings, false),
  ]);
  for (const option of options.sort(bestFirst)) {
    const part = partTiles(tiles, crossings, option.absorbed);
    const placed = tilesOf(option.layout, file);
    if (!part || whyNotAffordable(editable, growth(crossings.length - option.absorbed.size + placed.length - 1))) continue;
    const before = gridOf(tiles);
    const after = gridOf(placed);
    return {
      part: part.map((tile) => ({ ...tile, ...minus(tile, first) })),
      changes: [
        ...tiles.filter((tile) => !after.has(cellId(tile))).map((from) => ({ from })),
        ...placed.map((to) => ({ from: before.get(cellId(to)), to })),
      ],
      home: option.layout.home,
      report: reportOn(option, tiles, editable.isPart),
    };
  }
  return { refusal: 'The part would have no room for its In and Out tiles. Select the tiles next to these too.' };
}

/** How many more tiles `limits.total` allows, whatever the limits on each type. */
const totalLeft = (editable: EditableBoard): number =>
  tilesLeft({ ...editable, limits: { ...editable.limits, tiles: undefined } }, 'equal');

/** With `balanced`, a crossing that would be quicker than the others on its side takes a tile more. */
function optionFor(layout: Layout, crossings: readonly Crossing[], balanced: boolean): Option {
  const wire = (crossing: Crossing): number => (layout.routes.get(crossing)?.length ?? 1) - 1;
  const least = (crossing: Crossing): number => wire(crossing) + Number(!crossing.absorbable);
  const lags = (crossing: Crossing): boolean =>
    crossings.some((other) => other.direction === crossing.direction && least(other) > least(crossing));
  const absorbed = new Set(crossings.filter((crossing) => crossing.absorbable && !(balanced && lags(crossing))));
  return { layout, absorbed, delays: new Map(crossings.map((one) => [one, wire(one) + Number(!absorbed.has(one))])) };
}

const delaysOn = ({ delays }: Option, side: Direction): number[] =>
  [...delays].flatMap(([{ direction }, delay]) => (direction === side ? delay : []));
const longest = (option: Option, side: Direction): number => Math.max(0, ...delaysOn(option, side));
const skew = (option: Option, side: Direction): number =>
  longest(option, side) - Math.min(longest(option, side), ...delaysOn(option, side));

/**
 * Orders options: first by links kept, then by values kept in step, then by least delay. Delay after the part is better than
 * delay before it.
 */
function bestFirst(a: Option, b: Option): number {
  const faults = (option: Option): number[] => [
    -option.layout.routes.size,
    skew(option, 'in'),
    skew(option, 'out'),
    longest(option, 'in'),
    longest(option, 'out'),
  ];
  const others = faults(b);
  return (
    faults(a)
      .map((fault, index) => fault - (others[index] ?? 0))
      .find(Boolean) ?? 0
  );
}

const keepsOwnTime = ({ type, speed }: Tile): boolean =>
  speed > 1 || type === 'constant' || type === 'random' || type === 'custom';

function reportOn(option: Option, tiles: readonly Tile[], isPart: boolean): string {
  const early = longest(option, 'in');
  const total = longest(option, 'in') + longest(option, 'out');
  const each = [...option.delays].map(([{ stream }, delay]) => `${delay} on ${stream}`);
  const unwired = [...option.delays.keys()].filter((one) => linkedDoors(one).length > 0 && !option.layout.routes.has(one));
  const sentences = [
    DIRECTIONS.some((side) => skew(option, side) > 0)
      ? `The delay grows unevenly, so values may be out of step. The extra cycles are ${listed(each)}.`
      : total === 0
        ? 'The delay stays the same.'
        : `The delay grows by ${counted(total, 'cycle')}.`,
    early > 0 &&
      tiles.some(keepsOwnTime) &&
      `Input comes ${counted(early, 'cycle')} later to any constant, random or slow tile inside.`,
    isPart &&
      tiles.some(isParameter) &&
      'Custom tiles that hold this board can no longer set the labelled Constants among these.',
    unwired.length > 0 && `${listed(unwired.map(({ stream }) => stream))} could not be wired again, for lack of room or tiles.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
