import { distance } from 'fastest-levenshtein';
import { groupedBy } from '../../../base';
import { commonEnds } from './common-ends';
import type { Block, Piece } from './pieces';
import { each, type Three } from './three-way';

type Item = readonly [key: string, piece: Piece];

/** Beyond this many pairs, edited items are matched by their place alone. */
const MOST_PAIRS_WEIGHED = 10_000;
const CHARACTERS_COMPARED = 200;
const ALIKE = 0.5;
const NEW_KEY = /^new \d+ /;

const meaningOf = ([, piece]: Item): string => piece.meaning;

/** From 0 for texts with nothing in common, to 1 for equal ones. */
function likeness(old: Item, now: Item): number {
  const a = meaningOf(old).slice(0, CHARACTERS_COMPARED);
  const b = meaningOf(now).slice(0, CHARACTERS_COMPARED);
  return 1 - distance(a, b) / Math.max(a.length, b.length);
}

/**
 * Finds which item of the base each item of one side descends from.
 *
 * It matches greedily in passes, from the surest evidence to the weakest: equal items, items that share a field with no
 * other, similar texts by Levenshtein distance, and last the place in the list. Each pass sees only what the earlier ones
 * left, so a guess never overrides a certain match.
 */
class ItemMatcher {
  private readonly old: readonly Item[];
  private readonly now: readonly Item[];
  private readonly ancestors = new Map<Item, Item>();
  private readonly taken = new Set<Item>();
  private readonly guessed = new Set<Item>();

  constructor(
    base: Block,
    private readonly side: Block,
  ) {
    this.old = [...base.pieces];
    this.now = [...side.pieces];
  }

  private get gone(): Item[] {
    return this.old.filter((item) => !this.taken.has(item));
  }

  private get come(): Item[] {
    return this.now.filter((item) => !this.ancestors.has(item));
  }

  private pair(old: Item | undefined, now: Item | undefined, isGuess = false): void {
    if (!old || !now || this.taken.has(old) || this.ancestors.has(now)) return;
    this.ancestors.set(now, old);
    this.taken.add(old);
    if (isGuess) this.guessed.add(now);
  }

  /** Pairs equal items. The common start and end of the lists go first, so that duplicates keep their places. */
  pairUnchanged(): void {
    const { start, end } = commonEnds(this.old.map(meaningOf), this.now.map(meaningOf));
    for (let at = 0; at < start; at++) this.pair(this.old[at], this.now[at]);
    for (let at = 1; at <= end; at++) this.pair(this.old.at(-at), this.now.at(-at));
    const equals = groupedBy(this.gone.reverse(), meaningOf);
    for (const item of this.come) this.pair(equals.get(meaningOf(item))?.pop(), item);
  }

  /** The keys of the base's items, and the meanings of the side's, that have no partner yet. */
  unpaired(): { keys: Set<string>; meanings: Set<string> } {
    return { keys: new Set(this.gone.map(([key]) => key)), meanings: new Set(this.come.map(meaningOf)) };
  }

  /** Pairs two tests if they alone share a name, inputs or outputs, and no such field points to another test. */
  pairByFields(): void {
    const fieldsOf = ([, { fields }]: Item): string[] => [...(fields ?? [])].map(([key, value]) => `${key} ${value}`);
    const holdersIn = (items: readonly Item[]): Map<string, { item: Item }[]> =>
      groupedBy(
        items.flatMap((item) => fieldsOf(item).map((field) => ({ field, item }))),
        ({ field }) => field,
      );
    const gone = holdersIn(this.gone);
    const come = holdersIn(this.come);
    const onlyMatch = (item: Item, holders: typeof gone): Item | undefined => {
      const telling = fieldsOf(item).filter((field) => gone.get(field)?.length === 1 && come.get(field)?.length === 1);
      const [match, another] = new Set(telling.map((field) => holders.get(field)?.[0]?.item));
      return another ? undefined : match;
    };
    for (const now of this.come) {
      const old = onlyMatch(now, gone);
      if (!old || onlyMatch(old, come) !== now) continue;
      const shared = fieldsOf(now).filter((field) => fieldsOf(old).includes(field));
      const keepsName = nameOf(old[1]) !== undefined && nameOf(old[1]) === nameOf(now[1]);
      this.pair(old, now, !keepsName && 2 * shared.length < fieldsOf(now).length);
    }
  }

  /** A text that is much like one that has gone is its new wording, wherever it stands. */
  pairRewordings(): void {
    const isText = ([, piece]: Item): boolean => !piece.fields;
    for (const { old, now, score } of weighed(this.gone.filter(isText), this.come.filter(isText)))
      if (score > ALIKE) this.pair(old, now, true);
  }

  /**
   * What has come where something has gone may be an edit of it. The items that the other side has changed too are paired
   * first, so that a doubt ends in a conflict. An item that both sides have is more likely one that both have added.
   */
  pairByPlace(other: ReturnType<ItemMatcher['unpaired']>): void {
    const order = this.now.flatMap((item) => this.ancestors.get(item)?.[0] ?? []).map(Number);
    const isReordered = order.some((place, at) => place < (order[at - 1] ?? 0));
    const byGap = (items: readonly Item[], anchorOf: (item: Item) => Item | undefined): Map<Item | undefined, Item[]> => {
      const gaps = new Map<Item, Item | undefined>();
      let last: Item | undefined;
      for (const item of items) {
        if (!anchorOf(item)) gaps.set(item, last);
        else if (!isReordered) last = anchorOf(item);
      }
      return groupedBy(gaps.keys(), (item) => gaps.get(item));
    };
    const comeByGap = byGap(this.now, (item) => this.ancestors.get(item));
    for (const [gap, gone] of byGap(this.old, (item) => (this.taken.has(item) ? item : undefined))) {
      const come = comeByGap.get(gap) ?? [];
      const disputed = gone.filter(([key]) => other.keys.has(key));
      const own = come.filter((item) => !other.meanings.has(meaningOf(item)));
      this.pairLikeliest(disputed, own);
      this.pairLikeliest(disputed, come);
      if (gone.length === come.length) this.pairLikeliest(gone, come);
    }
    // An item that both sides have changed may also have been moved.
    this.pairLikeliest(
      this.gone.filter(([key]) => other.keys.has(key)),
      this.come.filter((item) => !other.meanings.has(meaningOf(item))),
    );
  }

  private pairLikeliest(gone: readonly Item[], come: readonly Item[]): void {
    for (const { old, now } of weighed(gone, come)) this.pair(old, now, true);
    const free = come.filter((item) => !this.ancestors.has(item));
    gone.filter((item) => !this.taken.has(item)).forEach((old, at) => this.pair(old, free[at], true));
  }

  /** The side's items under their ancestors' keys. What both sides add alike gets one key, and so is added once. */
  keyed(): Block {
    const counts = new Map<string, number>();
    const newKey = (piece: Piece): string => {
      const identity = nameOf(piece) ?? piece.meaning;
      const count = (counts.get(identity) ?? 0) + 1;
      counts.set(identity, count);
      return `new ${count} ${identity}`;
    };
    const pieces = this.now.map((item): Item => [
      this.ancestors.get(item)?.[0] ?? newKey(item[1]),
      { ...item[1], isGuess: this.guessed.has(item) },
    ]);
    return { ...this.side, pieces: new Map(pieces) };
  }
}

const nameOf = ({ fields }: Piece): string | undefined => fields?.get('name');

/** Every pair, the most alike first. */
function weighed(gone: readonly Item[], come: readonly Item[]): { old: Item; now: Item; score: number }[] {
  if (gone.length * come.length > MOST_PAIRS_WEIGHED) return [];
  return gone.flatMap((old) => come.map((now) => ({ old, now, score: likeness(old, now) }))).sort((a, b) => b.score - a.score);
}

/** True if both sides have fewer copies of a repeated item. There is then no telling whether they changed the same copy. */
function bothRemoveDuplicates(blocks: Three<Block>): boolean {
  const [base, ours, theirs] = each(blocks, ({ pieces }) => groupedBy(pieces, meaningOf));
  return [...base].some(
    ([meaning, { length }]) =>
      length > 1 && [ours, theirs].every((side) => side.has(meaning) && side.get(meaning)!.length < length),
  );
}

/** A list's items have no keys, so each is traced back to the base. Nothing if that cannot be done. */
export function keyedItems(blocks: Three<Block>): Three<Block> | undefined {
  if (bothRemoveDuplicates(blocks)) return undefined;
  const ours = new ItemMatcher(blocks[0], blocks[1]);
  const theirs = new ItemMatcher(blocks[0], blocks[2]);
  ours.pairUnchanged();
  theirs.pairUnchanged();
  const ourChanges = ours.unpaired();
  const theirChanges = theirs.unpaired();
  for (const side of [ours, theirs]) {
    side.pairByFields();
    side.pairRewordings();
    side.pairByPlace(side === ours ? theirChanges : ourChanges);
  }
  return [blocks[0], ours.keyed(), theirs.keyed()];
}

/** A key as messages show it: an item by its place in the base, or a new one by its name. */
export const keyText = (key: string): string => key.replace(NEW_KEY, '');
