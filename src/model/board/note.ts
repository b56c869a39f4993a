import { grouped } from '../../base';
import type { Cell } from './hex';
import { SIZE_LIMITS } from './size-limits';

/** Text on the board. It takes no cell, so it may share one with a tile, or stand off the board. */
export interface Note extends Cell {
  readonly text: string;
  /** It belongs to the puzzle of a solution, which cannot change it. */
  readonly fixed: boolean;
}

/** A note as it is stored. The reader takes a no-break space for a plain one. */
export const cleanNote = (text: string): string => text.replaceAll('\u00A0', ' ').replace(/\r\n?/g, '\n').trim();

export const TOO_MANY_NOTES = `A file can have ${grouped(SIZE_LIMITS.notes)} notes.`;

export function whyNotNote(text: string): string | undefined {
  const { length } = [...text];
  return length > SIZE_LIMITS.noteLength
    ? `A note can have ${grouped(SIZE_LIMITS.noteLength)} characters, and this one has ${grouped(length)}.`
    : undefined;
}
