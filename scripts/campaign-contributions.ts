import { listed } from '../src/base';
import { ASSISTS, MEASURES } from '../src/model';

const IN_VIEW = 'view == hexpuzzle.puzzles';

export const CAMPAIGN_COMMANDS = [
  { command: 'hexpuzzle.getStarted', title: 'Get Started' },
  { command: 'hexpuzzle.startPuzzle', title: 'Play a Puzzle…' },
  { command: 'hexpuzzle.nextPuzzle', title: 'Play the Next Puzzle', icon: '$(play)' },
  { command: 'hexpuzzle.startAnotherSolution', title: 'Start Another Solution', icon: '$(add)' },
  { command: 'hexpuzzle.refreshPuzzles', title: 'Refresh Puzzles', icon: '$(refresh)' },
  { command: 'hexpuzzle.setPlayer', title: 'Set Player Name…' },
  { command: 'hexpuzzle.newPack', title: 'Make a Pack from a Folder…' },
  { command: 'hexpuzzle.editPack', title: 'Edit Pack', icon: '$(go-to-file)' },
];

export const CAMPAIGN_MENUS = {
  'view/title': [
    { command: 'hexpuzzle.nextPuzzle', when: IN_VIEW, group: 'navigation@1' },
    ...['getStarted', 'openManual', 'newPuzzle', 'newPack', 'openSample', 'setPlayer', 'refreshPuzzles'].map((name, index) => ({
      command: `hexpuzzle.${name}`,
      when: IN_VIEW,
      group: `more@${index}`,
    })),
  ],
  'view/item/context': [
    { command: 'hexpuzzle.startAnotherSolution', when: `${IN_VIEW} && viewItem == tried`, group: 'inline' },
    { command: 'hexpuzzle.editPack', when: `${IN_VIEW} && viewItem == pack`, group: 'inline' },
  ],
};

export const NEW_PACK_ITEM = {
  command: 'hexpuzzle.newPack',
  when: 'explorerResourceIsFolder && hexpuzzle.active',
  group: '3_hexpuzzle@9',
};

/** Hides a menu's item where a pack forbids its command. */
export function unlessForbidden(item) {
  const assist = ASSISTS.find((name) => item.command === `hexpuzzle.${name}`);
  return assist ? { ...item, when: [item.when, `!hexpuzzle.forbids.${assist}`].filter(Boolean).join(' && ') } : item;
}

const button = (label, command, ...values) =>
  `[${label}](command:${command}${values.length > 0 ? `?${encodeURIComponent(JSON.stringify(values))}` : ''})`;

const step = (id, title, lines, altText, ...completionEvents) => ({
  id,
  title,
  description: lines.join('\n'),
  media: { svg: `media/walkthrough/${id}.svg`, altText },
  ...(completionEvents.length > 0 && { completionEvents }),
});

const STEPS = [
  step(
    'wire',
    'Solve your first puzzle',
    [
      'Values come from the IN tile, and must reach the OUT tile. **Drag from IN to OUT** to lay a wire between them, and press **Play**.',
      button('Open the First Puzzle', 'hexpuzzle.startPuzzle', '01-first-wire'),
    ],
    'A pointer drags from the IN tile across an empty cell to the OUT tile, which leaves a wire',
    'onContext:hexpuzzle.hasSolved',
  ),
  step(
    'run',
    'Watch it run',
    [
      'Press **Play** above the board, or **Step** for one cycle. Each value moves one tile a cycle.',
      `The tests rerun after every edit. A passing board scores its ${listed(MEASURES)}, and lower is better. Each score at par earns a medal.`,
    ],
    'The values 3, 1 and 4 move along a wire, one tile in each cycle',
  ),
  step(
    'timing',
    'Mind the timing',
    [
      'Values never wait. A tile works on whatever reaches it in the same cycle, so the length of a wire matters.',
      'A mark such as **@2** is the cycle of a tile’s first value. Press **?** on the board for all keys.',
    ],
    'Two wires of equal length bring 2 and 5 to a Plus tile in the same cycle',
  ),
  step(
    'campaign',
    'Play the campaign',
    [
      'The first act teaches one rule at a time, and the second sets real problems. Your solutions are files in your folder, so your progress travels with git.',
      button('Show the Puzzles', 'hexpuzzle.puzzles.focus'),
    ],
    'A list of puzzles: a star marks one at par, and a tick one that is solved',
    'onView:hexpuzzle.puzzles',
  ),
];

export const CAMPAIGN_VIEWS = {
  viewsContainers: { activitybar: [{ id: 'hexpuzzle', title: 'Hexpuzzle', icon: 'media/activity-icon.svg' }] },
  views: { hexpuzzle: [{ id: 'hexpuzzle.puzzles', name: 'Puzzles', icon: 'media/activity-icon.svg' }] },
  walkthroughs: [
    {
      id: 'start',
      title: 'Get Started with Hexpuzzle',
      description: 'Wire up your first puzzle, and watch it run.',
      steps: STEPS,
    },
  ],
};
