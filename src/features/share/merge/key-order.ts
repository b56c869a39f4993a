import { readingOrder } from '../../../model';
import { parseCell } from '../../../text';
import type { Block } from './pieces';
import type { Three } from './three-way';

/**
 * Merges two orders of keys. The leader's order is kept, and a key that only the follower has goes after the shared key that
 * it follows there.
 */
export function unitedKeys(leader: Iterable<string>, follower: Iterable<string>): string[] {
  const first = new Set(leader);
  const second = new Set(follower);
  const shared = [...first].filter((key) => second.has(key));
  const runsOf = (own: ReadonlySet<string>, other: ReadonlySet<string>): Map<string | undefined, string[]> => {
    const runs = new Map<string | undefined, string[]>([[undefined, []]]);
    let last: string | undefined;
    for (const key of own) {
      if (other.has(key)) last = key;
      if (key === last) runs.set(key, []);
      else runs.get(last)?.push(key);
    }
    return runs;
  };
  const ours = runsOf(first, second);
  const theirs = runsOf(second, first);
  // Runs at one place are sorted, so that it makes no difference who merges whom.
  const after = (key?: string): string[] =>
    [ours.get(key) ?? [], theirs.get(key) ?? []].sort(([a = ''], [b = '']) => (a < b ? -1 : 1)).flat();
  return [...after(), ...shared.flatMap((key) => [key, ...after(key)])];
}

const orderIn = (own: Block, other: Block): string => [...own.pieces.keys()].filter((key) => other.pieces.has(key)).join('\n');
const agree = (a: Block, b: Block): boolean => orderIn(a, b) === orderIn(b, a);

export const bothReorder = ([base, ours, theirs]: Three<Block>): boolean =>
  !agree(base, ours) && !agree(base, theirs) && !agree(ours, theirs);

/** The keys of both sides, in the order of the side that has changed it. Cells that were in reading order stay so. */
export function mergedOrder([base, ours, theirs]: Three<Block>): string[] {
  const [leader, follower] = agree(base, ours) && !agree(base, theirs) ? [theirs, ours] : [ours, theirs];
  const keys = unitedKeys(leader.pieces.keys(), follower.pieces.keys());
  const cells = new Map(keys.map((key) => [key, parseCell(key)]));
  const order = (a: string, b: string): number => readingOrder(cells.get(a)!, cells.get(b)!);
  const inOrder = ({ pieces }: Block): boolean =>
    [...pieces.keys()].every((key, at, all) => at === 0 || order(all[at - 1]!, key) < 0);
  return keys.every((key) => cells.get(key)) && inOrder(ours) && inOrder(theirs) ? keys.sort(order) : keys;
}
