export const PHASES = ['observe', 'execute', 'publish'] as const;
export type Phase = (typeof PHASES)[number];

/** Cycles a second. JSON has no Infinity, so flat out is a word. */
export const SPEEDS = [1, 2, 4, 8, 16, 64, 1000, 'flat out'] as const;
export type Speed = (typeof SPEEDS)[number];
export const DEFAULT_SPEED: Speed = 4;
