import { diff3Merge } from 'node-diff3';
import { commentsIn, inlineMapping } from '../../../text';
import { unitedKeys } from './key-order';
import type { Piece } from './pieces';
import { changedSide, each, type Three } from './three-way';

export type Versions = Three<Piece | undefined>;

const MOST_LINES_COMPARED = 1000;

/** The version to take when only one side has changed the text, or only one the meaning and no comment would be lost. */
export function chosen<Version extends Pick<Piece, 'code' | 'meaning'>>(versions: Three<Version | undefined>): 1 | 2 | undefined {
  const byText = changedSide(each(versions, (version) => version?.code));
  if (byText) return byText;
  const side = changedSide(each(versions, (version) => version?.meaning));
  const comments = each(versions, (version) => commentsIn(version?.code ?? '', '\n'));
  const losesNoComment = (taken: 1 | 2): boolean => [comments[0], comments[taken]].includes(comments[taken === 1 ? 2 : 1]);
  if (side && losesNoComment(side)) return side;
  return side && versions[1]?.meaning === versions[2]?.meaning && losesNoComment(2) ? 2 : undefined;
}

/** If both sides have lost a key, these keys that only one has gained may be its new name. */
export function possibleRenames([base, ours, theirs]: Three<ReadonlyMap<string, unknown> | undefined>): string[] {
  if (![...(base?.keys() ?? [])].some((key) => !ours?.has(key) && !theirs?.has(key))) return [];
  const keys = [...(ours?.keys() ?? []), ...(theirs?.keys() ?? [])];
  return keys.filter((key) => !base?.has(key) && !(ours?.has(key) && theirs?.has(key)));
}

export function mergeBraced(versions: Versions, holdsStreams: boolean): string | undefined {
  const [base, ours, theirs] = each(versions, (piece) => piece?.braced);
  if (!ours || !theirs || (versions[0] && !base)) return undefined;
  if (holdsStreams && possibleRenames([base?.entries, ours.entries, theirs.entries]).length > 0) return undefined;
  const entries: string[] = [];
  for (const key of unitedKeys(ours.entries.keys(), theirs.entries.keys())) {
    const own = each([base, ours, theirs], (braced) => braced?.entries.get(key));
    const side = chosen(own);
    if (!side) return undefined;
    if (own[side]) entries.push(own[side].code);
  }
  return ours.key + inlineMapping(entries);
}

/** For a description, or brackets that span several lines. */
export function mergeByLines(versions: Versions): string | undefined {
  const [base, ours, theirs] = each(versions, (piece) => piece?.code.split('\n'));
  if (!base || !ours || !theirs || Math.max(base.length, ours.length, theirs.length) > MOST_LINES_COMPARED) return undefined;
  const regions = diff3Merge(ours, base, theirs, { excludeFalseConflicts: true });
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok = [] }) => ok).join('\n') : undefined;
}
