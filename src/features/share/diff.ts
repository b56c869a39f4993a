import { dequal } from 'dequal';
import { grouped, listed } from '../../base';
import {
  cellId,
  cellName,
  DIRECTIONS,
  gridOf,
  MEASURES,
  minus,
  PROPERTY_NAMES,
  stepsFromOrigin,
  tileTitle,
  type Tile,
} from '../../model';
import { Notation, SECTION_ORDER, type Loaded } from '../../text';
import { isSolution, type Verification } from './verify';

export type Change =
  | { readonly kind: 'added'; readonly from?: undefined; readonly to: Tile }
  | { readonly kind: 'removed'; readonly from: Tile; readonly to?: undefined }
  | { readonly kind: 'moved' | 'changed'; readonly from: Tile; readonly to: Tile };

export const CHANGE_KINDS = ['added', 'removed', 'moved', 'changed'] as const;
/** Beyond this many pairs, like tiles are matched in reading order and not by distance. */
const MOST_PAIRS_WEIGHED = 40_000;
const YAML = new Notation(false);

const contentOf = (tile: Tile): string => `${tile.fixed} ${YAML.tile(tile)}`;

/**
 * Pairs equal tiles that have gone and come. If there are as many of each, they pair in reading order. Otherwise the nearest
 * pair first.
 */
function pairUp(gone: readonly Tile[], come: readonly Tile[]): [Tile, Tile][] {
  if (gone.length === come.length || gone.length * come.length > MOST_PAIRS_WEIGHED)
    return gone.slice(0, come.length).map((from, index) => [from, come[index]!]);
  const taken = new Set<Tile>();
  const apart = ([from, to]: [Tile, Tile]): number => stepsFromOrigin(minus(to, from));
  return gone
    .flatMap((from) => come.map((to): [Tile, Tile] => [from, to]))
    .sort((a, b) => apart(a) - apart(b))
    .filter(([from, to]) => !taken.has(from) && !taken.has(to) && taken.add(from).add(to));
}

/** A tile has moved if one just like it has gone from one cell and come to another. Both lists are in reading order. */
export function changesBetween(before: readonly Tile[], after: readonly Tile[]): Change[] {
  const alike = new Map<string, { gone: Tile[]; come: Tile[] }>();
  const note = (tiles: readonly Tile[], others: readonly Tile[], side: 'gone' | 'come'): Tile[] => {
    const grid = gridOf(others);
    return tiles.filter((tile) => {
      const other = grid.get(cellId(tile));
      if (dequal(tile, other)) return false;
      const content = contentOf(tile);
      if (other && contentOf(other) === content) return false;
      return (alike.get(content) ?? alike.set(content, { gone: [], come: [] }).get(content)!)[side].push(tile);
    });
  };
  const gone = note(before, after, 'gone');
  const come = note(after, before, 'come');
  const moves = [...alike.values()].flatMap((group) => pairUp(group.gone, group.come));
  const moved = new Set(moves.flat());
  const [left, arrived] = [gone, come].map((tiles) => gridOf(tiles.filter((tile) => !moved.has(tile)))) as [
    Map<number, Tile>,
    Map<number, Tile>,
  ];
  const changes = [
    ...moves.map(([from, to]): Change => ({ kind: 'moved', from, to })),
    ...[...left].flatMap(([id, from]): Change[] => (arrived.has(id) ? [] : [{ kind: 'removed', from }])),
    ...[...arrived].map(([id, to]): Change =>
      left.has(id) ? { kind: 'changed', from: left.get(id)!, to } : { kind: 'added', to },
    ),
  ];
  return CHANGE_KINDS.flatMap((kind) => changes.filter((change) => change.kind === kind));
}

const titleOf = (tile: Tile): string => `${tile.fixed ? 'fixed ' : ''}${tileTitle(tile)}`;

export function changeText({ kind, from, to }: Change): string {
  if (kind === 'added') return `Added ${titleOf(to)} on ${cellName(to)}`;
  if (kind === 'removed') return `Removed ${titleOf(from)} from ${cellName(from)}`;
  if (kind === 'moved') return `Moved ${titleOf(to)} from ${cellName(from)} to ${cellName(to)}`;
  const fields = [...DIRECTIONS, 'speed', ...PROPERTY_NAMES, 'set', 'label'] as const;
  const differences = fields.flatMap((field) => {
    const old = YAML.field(from, field);
    const now = YAML.field(to, field);
    return old === now ? [] : `${field} ${old} → ${now}`;
  });
  const retyped = from.type === to.type && from.fixed === to.fixed ? '' : ` to ${titleOf(to)}`;
  return `Changed ${titleOf(from)} on ${cellName(to)}${retyped}${differences.length > 0 ? `: ${differences.join('; ')}` : ''}`;
}

/** The keys that differ, apart from those that hold tiles and notes. A solution has those of its puzzle. */
export function changedKeys(before: Loaded, after: Loaded): string[] {
  const comparesPaths = isSolution(before) && isSolution(after);
  return SECTION_ORDER.filter((section) => {
    if (['format', 'fixed', 'notes', 'tiles'].includes(section) || (section === 'puzzle' && !comparesPaths)) return false;
    const [old, now] = [before, after].map(({ file, rules }) => {
      const entry = file.sections[section] ?? rules.file.sections[section];
      return entry && YAML.node(entry.value);
    });
    return old !== now;
  });
}

export const keysText = (keys: readonly string[]): string => `Changed ${listed(keys)}`;

const STATUS_WORDS = { pass: 'passes', fail: 'fails', done: 'has no score', invalid: 'has errors', unsolved: 'does not pass' };

/** A version that has no such file has no verification. */
export function scoreChangeText(before: Verification | undefined, after: Verification | undefined): string {
  const old = before?.score;
  const now = after?.score;
  if (!old || !now) {
    const [was, is] = [before, after].map((own) =>
      own ? STATUS_WORDS[own.status] + (own.score ? ` with ${own.message}` : '') : 'no file',
    );
    return `Before: ${was}. After: ${is}.`;
  }
  const parts = MEASURES.map((measure) => {
    const gain = now[measure] - old[measure];
    const change = gain === 0 ? '' : ` → ${grouped(now[measure])} (${gain > 0 ? '+' : '−'}${grouped(Math.abs(gain))})`;
    return `${measure} ${grouped(old[measure])}${change}`;
  });
  return `Score: ${parts.join(', ')}`;
}
