import { dequal } from 'dequal';
import { groupedBy } from '../../base';
import { cellId, gridOf, type Cell } from '../../model';
import type { PuzzleFile, TextEdit, TileSource } from '../../text';

/** Where a tile is in one version of a file: the `cellId` of its cell, or a stand-in while it has no cell. */
export type Slot = number | string | symbol;

/** A tile that was added has no `from`, and one that was removed has no `to`. */
export interface Move<Place = Slot> {
  readonly from?: Place;
  readonly to?: Place;
}

/** An entry under `tiles` or `fixed`. It has no source while its key is half typed, or repeats another. */
interface TileEntry {
  readonly slot: Slot;
  readonly keyEnd: number;
  readonly source?: TileSource;
}

const goesElsewhere = ({ from, to }: Move): boolean => from !== to;

export const movesOfGesture = (changes: readonly Move<Cell>[]): Move[] =>
  changes.map(({ from, to }) => ({ from: from && cellId(from), to: to && cellId(to) })).filter(goesElsewhere);

/**
 * Works out the moves of a change that was made in the text. Each of the `edits` applies to the result of the one before.
 *
 * Typing a new key leaves the colon after it alone, so a tile is first recognised by where that colon went. Tiles whose
 * lines were written anew are then paired by cell and type, then by type in the order of the text, and last by cell.
 */
export function movesInText(before: PuzzleFile, edits: readonly TextEdit[], after: PuzzleFile): Move[] {
  const old = entriesOf(before);
  const now = entriesOf(after);
  if (haveSameTiles(old, now)) return [];
  const gone = new Set(old);
  const come = new Set(now);
  const moves: Move[] = [];

  /** Pairs the entries that share a label, if as many went as came. */
  function pairBy(labelOf: (entry: TileEntry) => unknown, oldLabelOf = labelOf): void {
    const arrivals = groupedBy(come, labelOf);
    for (const [label, departures] of groupedBy(gone, oldLabelOf)) {
      const partners = arrivals.get(label);
      if (label === undefined || partners?.length !== departures.length) continue;
      departures.forEach((entry, index) => {
        const partner = partners[index]!;
        moves.push({ from: entry.slot, to: partner.slot });
        gone.delete(entry);
        come.delete(partner);
      });
    }
  }

  if (edits.length > 0) {
    const keyEnds = keyEndsAfter(old, edits);
    pairBy(
      ({ keyEnd }) => keyEnd,
      (entry) => keyEnds.get(entry),
    );
  }
  pairBy(({ source }) => source && `${cellId(source)} ${source.tile?.type ?? ''}`);
  pairBy(({ source }) => source?.tile?.type);
  pairBy(({ slot }) => slot);
  for (const { slot } of gone) moves.push({ from: slot });
  for (const { slot } of come) moves.push({ to: slot });
  return moves.filter(goesElsewhere);
}

/** In the order of the text. */
function entriesOf({ sections, fixed, tiles }: PuzzleFile): TileEntry[] {
  const sources = [...gridOf([...fixed, ...tiles].reverse()).values()];
  const entries: TileEntry[] = sources.map((source) => ({ slot: cellId(source), keyEnd: source.entry.key.end, source }));
  const placed = new Set(sources.map(({ entry }) => entry));
  for (const mapping of [sections.fixed?.value, sections.tiles?.value]) {
    if (mapping?.kind !== 'mapping') continue;
    for (const entry of mapping.entries)
      if (!placed.has(entry)) entries.push({ slot: `key at ${entry.start}`, keyEnd: entry.key.end });
  }
  return entries.sort((a, b) => a.keyEnd - b.keyEnd);
}

/** True after formatting, for example, which reorders lines and so may leave one tile's colon after another's key. */
function haveSameTiles(old: readonly TileEntry[], now: readonly TileEntry[]): boolean {
  if (old.length !== now.length) return false;
  const bySlot = new Map(now.map((entry) => [entry.slot, entry]));
  return old.every(({ slot, source }) => bySlot.has(slot) && dequal(source?.tile, bySlot.get(slot)?.source?.tile));
}

/** Leaves out the entries whose colon an edit replaced. */
function keyEndsAfter(entries: readonly TileEntry[], edits: readonly TextEdit[]): Map<TileEntry, number> {
  const offsets = new Map(entries.map((entry) => [entry, entry.keyEnd]));
  for (const batch of batchesOf(edits)) {
    let passed = 0;
    let shift = 0;
    for (const [entry, offset] of offsets) {
      let edit = batch[passed];
      for (; edit && edit.end <= offset; edit = batch[++passed]) shift += edit.text.length - (edit.end - edit.start);
      if (edit && edit.start <= offset) offsets.delete(entry);
      else offsets.set(entry, offset + shift);
    }
  }
  return offsets;
}

/** Edits made from the bottom up do not shift each other, so one pass serves them all. Each batch is in text order. */
function batchesOf(edits: readonly TextEdit[]): TextEdit[][] {
  const batches: TextEdit[][] = [];
  let previousStart = -1;
  for (const edit of edits) {
    if (edit.end > previousStart) batches.push([]);
    batches.at(-1)?.push(edit);
    previousStart = edit.start;
  }
  return batches.map((batch) => batch.reverse());
}
