/**
 * The actions that every game has. A key without Ctrl works only if the game itself does not use it. This file imports
 * nothing, so that the actions can be listed without loading the games.
 */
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

export const CLASSIC_ACTION_NAMES = Object.keys(CLASSIC_ACTIONS) as ClassicAction[];

/** VS Code's view types: for a game that has no file, and for one that is saved in a file. */
export const GAME_PANEL = 'hexpuzzle.classic';
export const SAVED_GAME_EDITOR = 'hexpuzzle.gridpuzzle';
