import { COMMANDS } from '../src/protocol/actions';
import { ASSIST_COMMANDS, ASSIST_MENUS } from './assist-contributions';
import { CAMPAIGN_COMMANDS, CAMPAIGN_MENUS, CAMPAIGN_VIEWS, NEW_PACK_ITEM, unlessForbidden } from './campaign-contributions';
import { SHARING_COMMANDS, SHARING_MENUS } from './sharing-contributions';
import { CLASSIC_CONTRIBUTIONS } from './classic-contributions';

const ON_BOARD = 'activeCustomEditorId == hexpuzzle.board';
const IN_TEXT = `resourceLangId == hexpuzzle && !(${ON_BOARD})`;
const SUBMENUS = { Tiles: 'Place or Change To', Ports: 'Cycle Port', Speeds: 'Speed', Wire: 'Wire', Arrange: 'Arrange' };

const FILE_COMMANDS = [
  { command: 'hexpuzzle.newPuzzle', title: 'New Puzzle' },
  { command: 'hexpuzzle.openSample', title: 'Open Sample' },
  { command: 'hexpuzzle.openManual', title: 'Open the Manual' },
  { command: 'hexpuzzle.openAsText', title: 'Open as Text', icon: '$(go-to-file)' },
  { command: 'hexpuzzle.openAsBoard', title: 'Open as Board', icon: '$(circuit-board)' },
  { command: 'hexpuzzle.debug', title: 'Debug Board', icon: '$(debug-alt)' },
  ...CAMPAIGN_COMMANDS,
  ...SHARING_COMMANDS,
  ...ASSIST_COMMANDS,
  ...CLASSIC_CONTRIBUTIONS.commands,
];

/** The board's actions that a person would search for by name. The others are gestures, with a key or a place in the context menu. */
const IN_PALETTE = new Set([
  'route',
  'balance',
  'hint',
  'tidy',
  'extractPart',
  'openPart',
  'removeNote',
  'askCycle',
  'toFailure',
  'showResult',
  'exportGif',
  'toggleWaves',
  'exportCsv',
  'exportVcd',
  'resetLayout',
  'showKeys',
  'toggleAuthoring',
  'addTest',
  'recordOutputs',
]);

const idOf = ({ id }) => `hexpuzzle.${id}`;
const submenuOf = (topic) => `hexpuzzle.${topic.toLowerCase()}`;
const IN_MENU = 'webviewId == hexpuzzle.board && webviewSection == board';
const inMenu = (onTile) => (onTile === undefined ? IN_MENU : `${IN_MENU} && ${onTile ? '' : '!'}hexpuzzleOnTile`);

/** The parts of package.json's `contributes` that follow from the table of actions. */
export function contributions() {
  const switches = [
    { command: 'hexpuzzle.openAsText', when: ON_BOARD },
    { command: 'hexpuzzle.openAsBoard', when: IN_TEXT },
    { command: 'hexpuzzle.debug', when: 'resourceExtname == .hexpuzzle' },
  ];
  const binding = (command) => (key) => ({
    command: idOf(command),
    key: key.replace('mod', 'ctrl'),
    ...(key.includes('mod') && { mac: key.replace('mod', 'cmd') }),
    when: 'hexpuzzle.boardFocused && !inputFocus',
  });
  const submenuItems = (topic) =>
    COMMANDS.filter((command) => command.menu?.submenu === topic).map((command, index) =>
      unlessForbidden({
        command: idOf(command),
        group: `items@${index}`,
      }),
    );
  return {
    ...CAMPAIGN_VIEWS,
    commands: [...FILE_COMMANDS, ...COMMANDS.map((command) => ({ command: idOf(command), title: command.title }))].map(
      (command) => ({ ...command, category: 'Hexpuzzle' }),
    ),
    // A menu shows a command's last binding, so the usual key goes last.
    keybindings: [
      ...COMMANDS.flatMap((command) => command.keys.toReversed().map(binding(command))),
      // VS Code's own F5 finds a debugger by the language of a text editor, which a board has none of.
      { command: 'hexpuzzle.debug', key: 'f5', when: `${ON_BOARD} && debugState != initializing` },
      // During a session VS Code's own F5 continues it, whichever file is in front.
      {
        command: 'hexpuzzle.debug',
        key: 'f5',
        when: `${IN_TEXT} && debugType == hexpuzzle && inDebugMode && debugState != initializing`,
      },
      ...CLASSIC_CONTRIBUTIONS.keybindings,
    ],
    submenus: Object.entries(SUBMENUS).map(([topic, label]) => ({ id: submenuOf(topic), label })),
    menus: {
      ...SHARING_MENUS,
      commandPalette: [
        ...switches,
        { command: 'hexpuzzle.editPack', when: 'false' },
        ...SHARING_MENUS.commandPalette,
        ...ASSIST_MENUS.commandPalette,
        ...CLASSIC_CONTRIBUTIONS.commandPalette,
        ...COMMANDS.map((command) => ({ command: idOf(command), when: IN_PALETTE.has(command.id) ? ON_BOARD : 'false' })),
      ].map(unlessForbidden),
      'editor/title': [
        ...switches.map((item) => ({ ...item, group: 'navigation' })),
        ...SHARING_MENUS['editor/title'],
        ...ASSIST_MENUS['editor/title'],
      ].map(unlessForbidden),
      'explorer/context': [...SHARING_MENUS['explorer/context'], NEW_PACK_ITEM],
      ...CAMPAIGN_MENUS,
      'file/newFile': [{ command: 'hexpuzzle.newPuzzle' }, { command: 'hexpuzzle.newRandomPuzzle' }],
      'webview/context': [
        ...Object.keys(SUBMENUS).map((topic, index) => ({
          submenu: submenuOf(topic),
          when: inMenu(topic === 'Tiles' ? undefined : true),
          group: `1_tile@${index}`,
        })),
        ...COMMANDS.flatMap((command, index) =>
          command.menu?.group
            ? { command: idOf(command), when: inMenu(command.menu.onTile), group: `${command.menu.group}@${index}` }
            : [],
        ),
      ].map(unlessForbidden),
      ...Object.fromEntries(Object.keys(SUBMENUS).map((topic) => [submenuOf(topic), submenuItems(topic)])),
    },
  };
}
