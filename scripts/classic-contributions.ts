import { CLASSIC_ACTIONS, GAME_PANEL, SAVED_GAME_EDITOR } from '../src/classics/actions';

const IN_GAME = `(activeWebviewPanelId == ${GAME_PANEL} || activeCustomEditorId == ${SAVED_GAME_EDITOR})`;
const actions = Object.entries(CLASSIC_ACTIONS).map(([name, action]) => ({ command: `hexpuzzle.classic.${name}`, ...action }));

/** The classic puzzles' part of package.json's `contributes`. */
export const CLASSIC_CONTRIBUTIONS = {
  commands: [
    { command: 'hexpuzzle.playClassic', title: 'Play a Classic Puzzle' },
    { command: 'hexpuzzle.puzzle15', title: 'Play puzzle15...' },
    ...actions.map(({ command, title }) => ({ command, title })),
  ],
  // A page keeps the keys that it gets. These serve while the focus is on the game's tab, or on a field of its form.
  keybindings: actions.flatMap(({ command, keys }) =>
    keys
      .filter((key) => key.startsWith('ctrl+'))
      .toReversed()
      .map((key) => ({
        command,
        key: key.replace('_', 'shift+-'),
        // Cmd+Q stays the system's.
        ...(key !== 'ctrl+q' && { mac: key.replace('_', 'shift+-').replace('ctrl', 'cmd') }),
        when: `${IN_GAME} && !inputFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus`,
      })),
  ),
  commandPalette: actions.map(({ command }) => ({ command, when: /\.(undo|redo|quit)$/.test(command) ? 'false' : IN_GAME })),
};
