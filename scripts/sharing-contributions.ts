const ON_FILE = 'resourceExtname == .hexpuzzle';
const HAS_GIT = 'gitOpenRepositoryCount > 0';

const item = (name, when, group) => ({ command: `hexpuzzle.${name}`, when, ...(group && { group }) });

export const SHARING_COMMANDS = [
  { command: 'hexpuzzle.newSolution', title: 'New Solution…' },
  { command: 'hexpuzzle.showScores', title: 'Show Scores', icon: '$(graph-scatter)' },
  { command: 'hexpuzzle.showStandings', title: 'Show Standings' },
  { command: 'hexpuzzle.compareWithHead', title: 'Compare Board with HEAD', icon: '$(git-compare)' },
  { command: 'hexpuzzle.compareWithFile', title: 'Compare Board with…' },
  { command: 'hexpuzzle.showTextChanges', title: 'Compare Text with HEAD' },
  { command: 'hexpuzzle.exportPicture', title: 'Export as SVG…' },
  { command: 'hexpuzzle.initRepository', title: 'Set Up a Solutions Repository' },
];

const ON_FILES = [
  ['newSolution', ON_FILE],
  ['compareWithFile', ON_FILE],
  ['showTextChanges', `${ON_FILE} && ${HAS_GIT}`],
  ['exportPicture', ON_FILE],
];
const IN_TITLE = [
  ['showScores', ON_FILE],
  ['compareWithHead', `${ON_FILE} && ${HAS_GIT}`],
];

export const SHARING_MENUS = {
  commandPalette: [...ON_FILES, ...IN_TITLE].map(([name, when]) => item(name, when)),
  'editor/title': [
    ...IN_TITLE.map(([name, when]) => item(name, when, 'navigation')),
    ...ON_FILES.map(([name, when], index) => item(name, when, `1_hexpuzzle@${index}`)),
  ],
  'explorer/context': ['newSolution', 'compareWithFile'].map((name, index) => item(name, ON_FILE, `3_hexpuzzle@${index}`)),
  // This menu cannot tell one kind of file from another.
  'scm/resourceState/context': ['compareWithHead', 'showTextChanges'].map((name, index) =>
    item(name, 'scmProvider == git && hexpuzzle.active', `2_hexpuzzle@${index}`),
  ),
};
