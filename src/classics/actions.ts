/** What all the games have. A plain key counts only if the game has no use for it. Imports nothing, like the list of games. */
export const CLASSIC_ACTIONS = {
  new: { title: 'New Game', keys: ['n', 'ctrl+n'] },
  restart: { title: 'Restart Game', keys: ['r'] },
  undo: { title: 'Undo Move', keys: ['u', 'ctrl+z', 'ctrl+_'] },
  redo: { title: 'Redo Move', keys: ['ctrl+r', 'ctrl+y', 'ctrl+shift+z'] },
  hint: { title: 'Play a Hint', keys: ['h'] },
  solve: { title: 'Solve Game', keys: ['!'] },
  custom: { title: 'Custom Game...', keys: [] },
  specific: { title: 'Specific Game...', keys: [] },
  copyId: { title: 'Copy Game ID', keys: [] },
  save: { title: 'Save Game', keys: ['ctrl+s'] },
  saveAs: { title: 'Save Game As...', keys: ['ctrl+shift+s'] },
  controls: { title: 'Show Game Controls', keys: ['?'] },
  quit: { title: 'Quit Game', keys: ['q', 'ctrl+q'] },
} satisfies Record<string, { title: string; keys: string[] }>;

export type ClassicAction = keyof typeof CLASSIC_ACTIONS;

export const ACTION_NAMES = Object.keys(CLASSIC_ACTIONS) as ClassicAction[];

/** The view types of a game that has no file, and of one that has. */
export const GAME_PANEL = 'hexpuzzle.classic';
export const SAVED_GAME_EDITOR = 'hexpuzzle.gridpuzzle';
