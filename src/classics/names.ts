/**
 * The registry of games. Add one here, and the compiler asks for its rules and its view.
 * It imports nothing, so that the games can be listed without loading them.
 */
export const CLASSICS = [
  { name: 'net', title: 'Net', summary: 'Turn the tiles until the whole network is joined, with no loop.' },
  { name: 'cube', title: 'Cube', summary: 'Roll the solid until every face is blue.' },
  { name: 'fifteen', title: 'Fifteen', summary: 'Slide the tiles into order, with the gap last.' },
  { name: 'sixteen', title: 'Sixteen', summary: 'Shift whole rows and columns until the tiles are in order.' },
  { name: 'rectangles', title: 'Rectangles', summary: 'Cut the grid into rectangles that each hold one number: their area.' },
  { name: 'netslide', title: 'Netslide', summary: 'Shift rows and columns until the whole network is joined, with no loop.' },
  { name: 'pattern', title: 'Pattern', summary: 'Colour squares black so that their runs match the clues.' },
  { name: 'solo', title: 'Solo', summary: 'Put each digit once in every row, column and block.' },
] as const satisfies readonly { name: string; title: string; summary: string }[];

export type ClassicName = (typeof CLASSICS)[number]['name'];

/** Also takes `rect`, as the original program is called. */
export const classicNamed = (name: string): (typeof CLASSICS)[number] | undefined =>
  CLASSICS.find((classic) => classic.name === name.toLowerCase().replace(/^rect$/, 'rectangles'));

export const classicTitleOf = (name: string): string => classicNamed(name)?.title ?? name;
