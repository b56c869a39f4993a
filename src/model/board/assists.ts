/** The kinds of help that a pack can turn off. */
export const ASSISTS = ['hint', 'solve', 'optimise', 'tidy'] as const;
export type Assist = (typeof ASSISTS)[number];
