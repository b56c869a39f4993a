import type { InlayHint } from 'vscode-languageserver';
import { grouped } from '../../base';
import { allowanceFor, CATALOG, cellId, TILE_TYPES, tilesUsed, type TileType } from '../../model';
import type { Loaded } from '../format/library';
import { rangeIn } from '../format/positions';
import type { Span } from '../format/problem';
import { spanOf } from '../format/read/tiles';
import { touches } from '../format/yaml/tree';

/**
 * Beside `tiles:`, how many tiles may still be placed. Beside each tile of a limited type, how many of that type are used so
 * far.
 */
export function inlayHintsIn({ file, puzzle: { board, limits }, sources }: Loaded, shown: Span): InlayHint[] {
  const hints: InlayHint[] = [];
  const add = (offset: number, label: string): void => {
    if (touches(shown, offset))
      hints.push({ position: rangeIn(file, { start: offset, end: offset }).start, label, paddingLeft: true });
  };
  const isLimited = (type: TileType): boolean => allowanceFor(limits, type) > 0 && allowanceFor(limits, type) < Infinity;

  const usage = board.usage();
  const left = (allowed: number, used: number): string => grouped(Math.max(0, allowed - used));
  const stock = TILE_TYPES.filter(isLimited).map(
    (type) => `${left(allowanceFor(limits, type), usage.get(type) ?? 0)} ${CATALOG[type].title}`,
  );
  if (limits.total !== undefined) stock.push(`${left(limits.total, tilesUsed(usage))} in all`);
  const key = file.sections.tiles?.key;
  if (key && stock.length > 0) add(key.end + Number(file.text[key.end] === ':'), `left: ${stock.join(', ')}`);

  const used = new Map<TileType, number>();
  for (const source of sources.values()) {
    const tile = board.grid.get(cellId(source));
    if (!tile || tile.fixed) continue;
    for (const [type, count] of board.costOf(tile)) used.set(type, (used.get(type) ?? 0) + count);
    if (!isLimited(tile.type)) continue;
    const { value } = source.entry;
    const end = value.kind === 'mapping' && value.flow ? value.end : spanOf(source, 'type').end;
    add(end, `${CATALOG[tile.type].title} ${grouped(used.get(tile.type) ?? 0)} of ${grouped(allowanceFor(limits, tile.type))}`);
  }
  return hints;
}
