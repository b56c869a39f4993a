import type { Board } from './board';
import { outletInto, outletsOf, passagesOf, startOfWire, waysFrom, type Flow, type PartFlow, type Passage } from './flow';
import { SIZE_LIMITS } from './size-limits';
import { actsAsWire, linkedTile, propertyOf, type Tile } from './tile';

/** Each input stream takes a search of its own, so a part with more than these is not looked into. */
const MOST_STREAMS = 36;

const known = new WeakMap<Board, PartFlow>();

const streamOf = (tile: Tile): string => propertyOf(tile, 'stream');

export function flowOf(board: Board): Flow {
  const parts = new Map<string, PartFlow>();
  for (const tile of board.tiles) {
    const part = board.partOf(tile);
    if (part) parts.set(propertyOf(tile, 'file'), partFlowOf(part));
  }
  return { grid: board.grid, parts };
}

export function partFlowOf(part: Board): PartFlow {
  if (part.totals.tiles > SIZE_LIMITS.tiles || part.streams.in.length > MOST_STREAMS) return { passages: [], onlyPasses: false };
  let found = known.get(part);
  if (!found) {
    const flow = flowOf(part);
    found = {
      passages: part.streams.in.flatMap((stream) => passagesFrom(part, flow, stream)),
      onlyPasses: onlyPasses(part, flow),
    };
    known.set(part, found);
  }
  return found;
}

function passagesFrom(part: Board, flow: Flow, from: string): Passage<string>[] {
  const entries = part.tiles.filter((tile) => tile.type === 'in' && streamOf(tile) === from);
  const isEntrySlow = entries.some(({ speed }) => speed > 1);
  const passages = new Map<string, Passage<string>>();
  // Inside a part, no In tile waits to be asked.
  const through = (tile: Tile): Passage[] => (tile.type === 'in' ? [] : passagesOf(flow, tile));
  for (const { tile, port, delay, waits } of waysFrom(flow.grid, entries.flatMap(outletsOf), through)) {
    const exit = linkedTile(flow.grid, tile, port);
    if (exit?.type !== 'out' || passages.has(streamOf(exit))) continue;
    // The In tile and the Out tile take a cycle each.
    passages.set(streamOf(exit), { from, to: streamOf(exit), delay: delay + 2, waits: waits || isEntrySlow || exit.speed > 1 });
  }
  return [...passages.values()];
}

function onlyPasses(part: Board, flow: Flow): boolean {
  const exits = part.tiles.filter(({ type }) => type === 'out');
  const isWire = (tile: Tile): boolean => actsAsWire(tile) || (tile.type === 'out' && tile.speed === 1);
  function copiesAnInput(exit: Tile): boolean {
    const [only, ...others] = exit.in.flatMap((port) => outletInto(flow.grid, exit, port) ?? []);
    if (!only || others.length > 0 || exit.speed > 1) return false;
    const { tile } = startOfWire(flow, only, isWire);
    return tile.type === 'in' && tile.speed === 1;
  }
  return (
    exits.length > 0 && exits.length <= MOST_STREAMS && exits.length === part.streams.out.length && exits.every(copiesAnInput)
  );
}
