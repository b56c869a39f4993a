/** Imports nothing, so that the games can be listed without loading them. */
export const CLASSICS: readonly { name: string; title: string; summary: string }[] = [
  { name: 'net', title: 'Net', summary: 'Turn the tiles until the whole network is joined.' },
  { name: 'cube', title: 'Cube', summary: 'Roll the solid until every face is blue.' },
  { name: 'fifteen', title: 'Fifteen', summary: 'Slide the tiles into order, with the gap last.' },
  { name: 'sixteen', title: 'Sixteen', summary: 'Shift whole rows and columns until the tiles are in order.' },
  { name: 'rectangles', title: 'Rectangles', summary: 'Cut the grid into rectangles that each hold one number: their area.' },
  { name: 'netslide', title: 'Netslide', summary: 'Shift rows and columns until the whole network is joined.' },
  { name: 'pattern', title: 'Pattern', summary: 'Colour every square so that the black runs match the clues.' },
  { name: 'solo', title: 'Solo', summary: 'Put each digit once in every row, column and block.' },
];

export const titleOf = (name: string): string => CLASSICS.find((classic) => classic.name === name)?.title ?? name;
