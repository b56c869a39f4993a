const ON_FILES = [
  { command: 'hexpuzzle.solve', title: 'Solve' },
  { command: 'hexpuzzle.optimise', title: 'Optimise…' },
  { command: 'hexpuzzle.restart', title: 'Restart Puzzle' },
  { command: 'hexpuzzle.copyGameId', title: 'Copy Game ID' },
];

export const ASSIST_COMMANDS = [
  ...ON_FILES,
  { command: 'hexpuzzle.newRandomPuzzle', title: 'New Random Puzzle…' },
  { command: 'hexpuzzle.specificPuzzle', title: 'Specific Random Puzzle…' },
];

const items = ON_FILES.map(({ command }) => ({ command, when: 'resourceExtname == .hexpuzzle' }));

export const ASSIST_MENUS = {
  commandPalette: items,
  'editor/title': items.map((item, index) => ({ ...item, group: `1_hexpuzzle_assist@${index}` })),
};
