import { dequal } from 'dequal';

/** A changed list: the first `head` items of the old one, then `items`, then its last `tail` items. */
interface Splice {
  readonly head: number;
  readonly items: readonly unknown[];
  readonly tail: number;
}

/** How to make a record from the one before it. An edit changes little of a large board, and VS Code is slow to pass on a large message. */
export interface Patch<Whole> {
  readonly fresh: Partial<Whole>;
  readonly kept: readonly (keyof Whole)[];
  readonly spliced: readonly (readonly [keyof Whole, Splice])[];
}

function spliceBetween(before: readonly unknown[], after: readonly unknown[]): Splice {
  const shared = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shared && dequal(before[head], after[head])) head++;
  while (head + tail < shared && dequal(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return { head, items: after.slice(head, after.length - tail), tail };
}

export function patchBetween<Whole extends object>(before: Whole | undefined, after: Whole): Patch<Whole> {
  const patch = { fresh: {} as Partial<Whole>, kept: [] as (keyof Whole)[], spliced: [] as [keyof Whole, Splice][] };
  for (const key of Object.keys(after) as (keyof Whole)[]) {
    const old = before?.[key];
    const value = after[key];
    if (Array.isArray(old) && Array.isArray(value)) {
      const splice = spliceBetween(old, value);
      if (splice.head === old.length && old.length === value.length) patch.kept.push(key);
      else patch.spliced.push([key, splice]);
    } else if (before && dequal(old, value)) patch.kept.push(key);
    else patch.fresh[key] = value;
  }
  return patch;
}

/** What has not changed stays the same object. Gives nothing for a patch that was meant for a page that has since reloaded. */
export function patched<Whole extends object>(
  before: Whole | undefined,
  { fresh, kept, spliced }: Patch<Whole>,
): Whole | undefined {
  if (!before) return kept.length + spliced.length === 0 ? (fresh as Whole) : undefined;
  const lists = spliced.map(([key, { head, items, tail }]) => {
    const old = before[key] as readonly unknown[];
    return [key, old.slice(0, head).concat(items, old.slice(old.length - tail))];
  });
  return { ...fresh, ...Object.fromEntries([...kept.map((key) => [key, before[key]]), ...lists]) } as Whole;
}
