import { grouped } from '../../base';
import {
  allowanceFor,
  cellName,
  tilesLeft,
  tileTitle,
  withLabel,
  type EditableBoard,
  type Tile,
  type TileType,
} from '../../model';
import type { Key } from '../format/read/keys';

/** Users' text in Markdown: on one line, short, and never markup, HTML or a link. */
export const asText = (text: string, most = 80): string =>
  (text.length > most ? `${text.slice(0, most)}…` : text).replace(/[\s\p{Cc}]+/gu, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');

export const tileName = (tile: Tile): string => `${tile.fixed ? 'fixed ' : ''}${tileTitle(tile)} at ${cellName(tile)}`;

/** A tile whose label can stand in Markdown. */
export const escaped = (tile: Tile): Tile => withLabel(tile, asText(tile.label ?? ''));

export function stockOf(editable: EditableBoard, type: TileType): string {
  const left = tilesLeft(editable, type);
  if (allowanceFor(editable.limits, type) === 0) return 'not available';
  return left === Infinity ? 'unlimited' : `${grouped(left)} left`;
}

export function keyHelp({ help, form, default: initial }: Key): string {
  const { least, most, orUnlimited } = form.kind === 'integer' ? form : {};
  const range = least !== undefined && (most === undefined ? `${least} or more` : `From ${least} to ${grouped(most)}`);
  const byDefault = initial !== undefined && `The default is ${typeof initial === 'number' ? grouped(initial) : initial}.`;
  return [help, range && `${range}${orUnlimited ? ', or unlimited' : ''}.`, byDefault].filter(Boolean).join(' ');
}

export const FORMULA_WORDS = new Map([
  ['i', 'The step, counted from 0.'],
  ['NA', 'No value. A step whose formula gives NA expects nothing.'],
  ['abs', 'abs(x) is x without its sign.'],
  ['floor', 'floor(x) is the greatest whole number that is not above x.'],
  ['min', 'min(x, y, …) is the least, or NA if any is NA.'],
  ['max', 'max(x, y, …) is the greatest, or NA if any is NA.'],
  ['valid', 'valid(x) is 0 if x is NA, else 1.'],
]);
