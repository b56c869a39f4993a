import { groupedBy } from '../../../base';
import { cellsOf, DIRECTIONS, propertyOf, type Direction } from '../../../model';
import { followPath, isError, streamIdentity, viewsOfUntestedStreams, type PuzzleFile } from '../../../text';
import type { Three } from './three-way';

interface Fault {
  /** The same in every version that has this fault. */
  readonly identity: string;
  readonly start: number;
}

interface StreamUse {
  readonly direction: Direction;
  readonly stream: string;
  readonly start: number;
}

const testedStreams = ({ streamMentions }: PuzzleFile, direction: Direction): Set<string> =>
  new Set([...streamMentions[direction].keys()].map(streamIdentity));

function tileStreams({ fixed, tiles }: PuzzleFile): StreamUse[] {
  return [...fixed, ...tiles].flatMap(({ tile, entry }) =>
    tile?.type === 'in' || tile?.type === 'out'
      ? { direction: tile.type, stream: streamIdentity(propertyOf(tile, 'stream')), start: entry.start }
      : [],
  );
}

function faultsIn(file: PuzzleFile): Fault[] {
  const isOnBoard = cellsOf(file.shape);
  const offBoard = [...file.fixed, ...file.tiles].filter((source) => !isOnBoard(source));
  const tested = { in: testedStreams(file, 'in'), out: testedStreams(file, 'out') };
  const untested = tileStreams(file).filter(
    ({ direction, stream }) => tested[direction].size > 0 && !tested[direction].has(stream),
  );
  const tests = file.testNodes.flatMap(({ start }, index) => {
    const { node } = followPath(file, ['tests', index, 'name'], true);
    return node?.kind === 'scalar' && node.text ? { start, name: node.text } : [];
  });
  const namesakes = [...groupedBy(tests, ({ name }) => name).values()].filter(({ length }) => length > 1).flat();
  return [
    ...file.problems.filter(isError).map(({ section, message, start }) => ({ identity: `${section} ${message}`, start })),
    ...offBoard.map(({ q, r, entry }) => ({ identity: `off the board ${q},${r}`, start: entry.start })),
    ...untested.map(({ direction, stream, start }) => ({ identity: `untested ${direction} ${stream}`, start })),
    ...viewsOfUntestedStreams(file).map(({ stream, key }) => ({ identity: `view ${streamIdentity(stream)}`, start: key.start })),
    ...namesakes.map(({ name, start }) => ({ identity: `test ${name}`, start })),
  ];
}

/** Where the merge still uses a stream that a side has replaced by another in all its tests. */
function usesOfRenamedStreams(base: PuzzleFile, side: PuzzleFile, merged: PuzzleFile): number[] {
  return DIRECTIONS.flatMap((direction) => {
    const old = testedStreams(base, direction);
    const now = testedStreams(side, direction);
    if ([...now].every((stream) => old.has(stream))) return [];
    const mentions = merged.testStreams.filter((mention) => mention.direction === direction);
    return mentions
      .filter(({ name }) => old.has(streamIdentity(name)) && !now.has(streamIdentity(name)))
      .map(({ key }) => key.start);
  });
}

/** The offsets at which two changes, each sound, are wrong together: a `min` beside a `oneOf`, say, or a tile on a new hole. */
export function newFaults([base, ours, theirs]: Three<PuzzleFile>, merged: PuzzleFile): number[] {
  const known = new Set([...faultsIn(ours), ...faultsIn(theirs)].map(({ identity }) => identity));
  const faults = faultsIn(merged).filter(({ identity }) => !known.has(identity));
  return [...faults.map(({ start }) => start), ...[ours, theirs].flatMap((side) => usesOfRenamedStreams(base, side, merged))];
}
