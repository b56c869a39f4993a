import { computed, signal } from '@preact/signals';
import type { Attempt, MidEnd, MoveChange } from '../../src/classics';
import type { View } from './views/view';

export interface Session {
  readonly midEnd: MidEnd;
  readonly view: View;
  readonly puzzle15: string | undefined;
  readonly earlier: readonly Attempt[];
  readonly later: readonly Attempt[];
}

/** Set anew after each move, since its parts change in place. */
export const session = signal<Session>();
export const solved = computed(() => session.value?.midEnd.isSolved ?? false);

/** Counts the changes to what a view holds itself, such as its cursor. */
export const viewChanges = signal(0);
export const motion = signal<{ readonly change: MoveChange; readonly since: number; readonly duration: number }>();

export const notice = signal<{ readonly text: string; readonly isFault?: boolean; readonly line?: number }>();
/** Work that the player can stop. */
export const task = signal<{ readonly title: string; readonly controller: AbortController }>();
export const dialog = signal<'custom' | 'controls'>();

export const inFile = signal(false);
export const surroundings = signal({ visible: true, reduceMotion: false });

export const wantsStillness = (): boolean =>
  surroundings.peek().reduceMotion || matchMedia('(prefers-reduced-motion: reduce)').matches;

export const focusGrid = (): void => document.querySelector('canvas')?.focus({ preventScroll: true });
