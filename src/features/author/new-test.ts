import { propertyOf, type Direction, type PuzzleEdit, type Tile } from '../../model';

export interface TestsSoFar {
  readonly testNames: readonly string[];
  readonly listedTests: number;
  readonly testStreams: Readonly<Record<Direction, readonly string[]>>;
  readonly tiles: readonly Tile[];
}

/** A listed test with a name of its own, and every stream that a test or a tile names, still empty. */
export function newTest({ testNames, listedTests, testStreams, tiles }: TestsSoFar): PuzzleEdit {
  function emptyStreams(direction: Direction, otherwise: string): Record<string, []> {
    const ofTiles = tiles.filter(({ type }) => type === direction).map((tile) => propertyOf(tile, 'stream'));
    const names = [...testStreams[direction], ...ofTiles].filter(Boolean);
    return Object.fromEntries((names.length > 0 ? names : [otherwise]).map((name) => [name, []]));
  }
  let number = listedTests + 1;
  while (testNames.includes(`test ${number}`)) number++;
  const value = { name: `test ${number}`, inputs: emptyStreams('in', 'A'), outputs: emptyStreams('out', 'X') };
  return { kind: 'set', path: ['tests', listedTests], value };
}
