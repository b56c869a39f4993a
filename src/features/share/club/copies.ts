import { groupedBy } from '../../../base';
import type { VerifiedFile } from '../scores';
import { playerKeyOf } from './league';

/** For each of these files that it knows, a number that is lower the earlier the file came to hold its board. */
export type AgesOf = (ids: readonly string[]) => Promise<ReadonlyMap<string, number>>;

/**
 * Marks each passing solution whose board another player had first, or that has their solution to the same puzzle as a part.
 * Without a history, the first by path counts as first.
 */
export async function withCopiesMarked(entries: readonly VerifiedFile[], agesOf?: AgesOf): Promise<VerifiedFile[]> {
  const passing = entries.filter(({ score, solves, design }) => score && solves && design);
  const groups = [...groupedBy(passing, ({ solves, design }) => `${design} ${solves?.id}`).values()].filter(
    (group) => new Set(group.map(playerKeyOf)).size > 1,
  );
  const ages = groups.length > 0 ? await agesOf?.(groups.flat().map(({ id }) => id)) : undefined;
  const ageOf = ({ id }: VerifiedFile): number => ages?.get(id) ?? Number.MAX_SAFE_INTEGER;

  const originals = new Map<VerifiedFile, string>();
  for (const group of groups) {
    const first = group.toSorted((a, b) => ageOf(a) - ageOf(b) || (a.id < b.id ? -1 : 1))[0]!;
    for (const entry of group) if (playerKeyOf(entry) !== playerKeyOf(first)) originals.set(entry, first.id);
  }
  const byId = new Map(passing.map((entry) => [entry.id, entry]));
  for (const entry of passing) {
    const used = (entry.solutionsUsed ?? []).flatMap((id) => byId.get(id) ?? []);
    const borrowed = used.find((other) => other.solves?.id === entry.solves?.id && playerKeyOf(other) !== playerKeyOf(entry));
    if (borrowed) originals.set(entry, borrowed.id);
  }
  return entries.map((entry) => (originals.has(entry) ? { ...entry, sameAs: originals.get(entry) } : entry));
}
