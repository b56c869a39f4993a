import type { Block, Piece } from './pieces';
import type { Three } from './three-way';

type Item = readonly [key: string, piece: Piece];

function grouped<Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A side's items under the keys of those in the base that they descend from. */
function traced(base: Block, side: Block): Block {
  const [old, now] = [[...base.pieces], [...side.pieces]];
  const [ancestors, taken] = [new Map<Item, string>(), new Set<string>()];
  const pair = (item: Item, [key]: Item): unknown => ancestors.set(item, key) && taken.add(key);
  const unpaired = (): [Item[], Item[]] => [old.filter(([key]) => !taken.has(key)), now.filter((item) => !ancestors.has(item))];

  for (const trait of ['meaning', 'name'] as const) {
    const [gone, come] = unpaired();
    const candidates = grouped(gone.reverse(), ([, piece]) => piece[trait]);
    for (const item of come) {
      const match = item[1][trait] === undefined ? undefined : candidates.get(item[1][trait])?.pop();
      if (match) pair(item, match);
    }
  }
  // Where as many have come as have gone, after the same item, they were edited.
  const gaps = (items: readonly Item[], pairedWith: (item: Item) => string | undefined): Map<string | undefined, Item[]> => {
    let last = '';
    return grouped(items, (item) => (pairedWith(item) === undefined ? last : void (last = pairedWith(item) ?? '')));
  };
  const gone = gaps(old, ([key]) => (taken.has(key) ? key : undefined));
  for (const [after, come] of gaps(now, (item) => ancestors.get(item)))
    if (after !== undefined && gone.get(after)?.length === come.length)
      come.forEach((item, at) => pair(item, gone.get(after)![at]!));

  // What both sides add alike is added once.
  const counts = new Map<string, number>();
  const newKey = ({ name, meaning }: Piece): string => {
    const identity = name ?? meaning;
    return `new ${counts.set(identity, (counts.get(identity) ?? 0) + 1).get(identity)} ${identity}`;
  };
  return { ...side, pieces: new Map(now.map((item) => [ancestors.get(item) ?? newKey(item[1]), item[1]])) };
}

/** A list's items have no keys, so each is traced back to the base: by its content, by its name, or by its place among the others. */
export const keyedItems = ([base, ours, theirs]: Three<Block>): Three<Block> => [base, traced(base, ours), traced(base, theirs)];
