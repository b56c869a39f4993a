import { counted, type Job } from '../../base';
import { actsAsWire, isPlainWire, isValid, partFlowOf } from '../../model';
import type { Site } from '../engine/site';
import type { Cause, Causes, Explanation, Link } from './causes';

/** A ring of wire has no start, so a run is cut off after this many tiles. */
const MOST_TILES = 10_000;
const TILES_A_PIECE = 20;

/** Whether it hands on whatever comes: a plain Equal tile with one link in, a part that is only wire, or a lane of one. */
function isWire({ tile, inlets, inside, placement: { around } }: Site): boolean {
  if (inside) return tile.speed === 1 && partFlowOf(inside.board).onlyPasses;
  if (!around || !isWire(around)) return isPlainWire(tile) && inlets.length === 1;
  return tile.type === 'in' || ((tile.type === 'out' || actsAsWire(tile)) && inlets.length === 1);
}

export interface Folded extends Explanation {
  /** The links along a run of wire, from its end backwards. */
  readonly wire?: readonly Link[];
}

/** Explains a value, taking a run of wire that ends in it as one step. A label is the player's landmark, and starts a new one. */
export function* foldingWire(causes: Causes, end: Cause): Job<Folded> {
  const own = yield* causes.of(end);
  if (!isWire(end.site) || own.causes.length !== 1) return own;
  const wire: Link[] = [];
  let source = own.causes[0]!;
  let tiles = 1;
  while (tiles < MOST_TILES && isWire(source.site) && !source.site.tile.label) {
    const [only, ...others] = (yield* causes.of(source)).causes;
    if (!only || others.length > 0) break;
    if (source.link) wire.push(source.link);
    source = only;
    if (++tiles % TILES_A_PIECE === 0) yield;
  }
  if (tiles === 1) return own;
  const length = counted(end.cycle - source.cycle, 'cycle');
  const text = isValid(end.value) ? `Carried along ${length} of wire.` : `Nothing came along ${length} of wire.`;
  return { text, causes: [source], wire: source.link ? [...wire, source.link] : wire };
}
