import { CATALOG } from '../board/catalog';
import { cellId, cellName, type Cell } from '../board/hex';
import { cleanLabel, whyNotLabel, withLabel, withSetting } from '../board/labels';
import { whyForbidden } from '../board/puzzle';
import { directionOf, newTile, propertiesUsedBy, type Tile } from '../board/tile';
import {
  growthBy,
  isInPlace,
  isTile,
  occupantsOf,
  vacatedBy,
  whyNotAffordable,
  whyNotFree,
  type EditableBoard,
} from './editable-board';
import type { Intent, Outcome, TileChange } from './intent';
import { whyNotesClash } from './note-moves';
import { rearrange } from './rearrange';
import { rebuild } from './rebuild';
import { remove } from './remove';
import { retyping, withPort, withProperty } from './tile-changes';
import { transformedTile } from './transform';
import { wire } from './wire';

const NEXT_DIRECTION = { closed: 'in', in: 'out', out: undefined } as const;

/** The changes that an intent makes, all or none: no tile ever lands on another, off the board or past a limit. */
export function decide(editable: EditableBoard, intent: Intent): Outcome {
  const outcome = propose(editable, intent);
  if ('refusal' in outcome) return outcome;
  const vacated = new Set(vacatedBy(outcome.changes));
  for (const change of outcome.changes) {
    const refusal =
      change.to && ((!isInPlace(change) && whyNotFree(editable, change.to, vacated)) || whyNotAllowed(editable, change));
    if (refusal) return { refusal };
  }
  const refusal =
    whyNotAffordable(editable, growthBy(editable, outcome.changes)) ?? whyNotesClash(editable.notes, outcome.changes);
  return refusal ? { refusal } : outcome;
}

/** A tile that breaks `limits.forbid` already may still be moved and wired. */
function whyNotAllowed({ grid, limits }: EditableBoard, { from, to }: TileChange): string | undefined {
  if (!to || !limits.forbid) return undefined;
  const before = from && grid.get(cellId(from));
  const had = before ? propertiesUsedBy(before) : [];
  const added = propertiesUsedBy(to).filter((name) => !had.includes(name));
  return whyForbidden(limits, added);
}

/** What the intent would change if there were room, which is what a preview shows. */
export function propose(editable: EditableBoard, intent: Intent): Outcome {
  if (intent.kind === 'place') return { changes: [{ to: retyping(editable, intent.type)(newTile(intent.cell, 'equal')) }] };
  if (intent.kind === 'insert') return { changes: intent.tiles.map((tile) => ({ to: { ...tile, fixed: false } })) };
  if (intent.kind === 'rebuild') return { changes: rebuild(editable, intent) };
  if (intent.kind === 'rearrange') return rearrange(editable, intent);
  if (intent.kind === 'wire') return wire(editable, intent.path);

  const occupants = occupantsOf(editable, intent.cells);
  const own = occupants.filter(({ fixed }) => !fixed);
  if (own.length === 0) return { refusal: whyNothingToChange(intent.cells, occupants.length) };
  if (intent.kind === 'remove') return { changes: remove(editable, own) };
  const tiles = own.filter(isTile);
  const [first] = tiles;
  if (!first || tiles.length < own.length)
    return { refusal: 'A tile here has no known type. Mend it in the text, or delete it.' };
  const each = (change: (tile: Tile) => Tile, rewrite?: TileChange['rewrite'], among = tiles): Outcome => ({
    changes: among.map((tile) => ({ from: tile, to: change(tile), rewrite })),
  });

  switch (intent.kind) {
    case 'transform':
      return each((tile) => transformedTile(tile, intent.by));
    case 'setType':
      return each(retyping(editable, intent.type));
    case 'cyclePort':
      return each((tile) => withPort(editable, tile, intent.port, NEXT_DIRECTION[directionOf(first, intent.port) ?? 'closed']));
    case 'setSpeed':
      return each((tile) => ({ ...tile, speed: intent.speed }), 'speed');
    case 'mapPort': {
      const mapped = tiles.filter((tile) => tile.type === 'custom' && directionOf(tile, intent.port));
      return each((tile) => ({ ...tile, portStreams: { ...tile.portStreams, [intent.port]: intent.stream } }), undefined, mapped);
    }
    case 'setLabel': {
      const label = cleanLabel(intent.label);
      const refusal = whyNotLabel(label);
      return refusal ? { refusal } : each((tile) => withLabel(tile, label), 'label');
    }
    case 'setParameter': {
      const customs = tiles.filter(({ type }) => type === 'custom');
      if (customs.length === 0) return { refusal: 'Only a custom tile has values to set.' };
      return each((tile) => withSetting(tile, intent.label, intent.value), 'set', customs);
    }
    case 'setProperty': {
      const having = tiles.filter(({ type }) => CATALOG[type].properties.includes(intent.name));
      if (having.length === 0) return { refusal: `This tile has no ${intent.name}.` };
      return each((tile) => withProperty(tile, intent.name, intent.value), intent.name, having);
    }
  }
}

function whyNothingToChange([cell]: readonly Cell[], fixed: number): string {
  if (fixed === 0) return cell ? `There is no tile on ${cellName(cell)}.` : 'No tile is selected.';
  return fixed === 1 ? 'This tile is fixed: it is part of the puzzle.' : 'These tiles are fixed: they are part of the puzzle.';
}
