import { commonEnds } from './common-ends';
import type { Block } from './pieces';
import { each, type Three } from './three-way';

/**
 * A stream's values repeat, and their order is all that they have. So each side's changes count as one stretch, which takes
 * in the equal values around it, and the two stretches must not overlap. Nothing if they do.
 */
export function keyedValues(blocks: Three<Block>): Three<Block> | undefined {
  const [old, ours, theirs] = each(blocks, ({ pieces }) => [...pieces.values()].map(({ meaning }) => meaning));
  const stretchOf = (values: readonly string[]): { from: number; to: number; kept: number } => {
    const { start, end } = commonEnds(old, values);
    const kept = Math.min(end, Math.min(old.length, values.length) - start);
    return { from: Math.min(start, old.length - end), to: Math.max(start, old.length - end), kept };
  };
  const isSame = (a: readonly string[], b: readonly string[]): boolean => a.join('\n') === b.join('\n');
  const own = stretchOf(ours);
  const other = stretchOf(theirs);
  const keepLength = ours.length === old.length && theirs.length === old.length;
  const gap = Math.max(own.from - other.to, other.from - own.to);
  const isOneChange = isSame(ours, theirs) || isSame(old, ours) || isSame(old, theirs);
  if (!isOneChange && gap < (keepLength ? 0 : 1)) return undefined;

  const keyed = (block: Block, kept: number): Block => {
    const { size } = block.pieces;
    const keyAt = (at: number): string => {
      if (at >= size - kept) return String(at + 1 + old.length - size);
      return at < old.length - kept ? String(at + 1) : `added ${at + 1}`;
    };
    return { ...block, pieces: new Map([...block.pieces.values()].map((piece, at) => [keyAt(at), piece])) };
  };
  return [blocks[0], keyed(blocks[1], own.kept), keyed(blocks[2], other.kept)];
}
