import { capitalised } from '../base';
import { CATALOG, PORT_NAMES, PORTS, SLOWEST_SPEED, TILE_TYPES, type Port, type TileType } from '../model';

// Everything that can be done on the board. The webview's keys, its help, and the commands, key bindings and context
// menu in package.json (`npm run manifest`) all come from this table.

export type Heading = (typeof PORT_NAMES)[number] | 'up' | 'down';

export type Action =
  | { readonly kind: SimpleAction }
  | { readonly kind: 'place'; readonly type: TileType }
  | { readonly kind: 'cyclePort'; readonly port: Port }
  | { readonly kind: 'setSpeed'; readonly speed: number }
  | { readonly kind: 'go'; readonly heading: Heading; readonly selecting: boolean };

type Submenu = 'Tiles' | 'Ports' | 'Speeds' | 'Wire' | 'Arrange';

export interface Command {
  /** After `hexpuzzle.`. */
  readonly id: string;
  readonly title: string;
  readonly action: Action;
  readonly topic: Topic;
  /** As VS Code writes them, with `mod` for Ctrl or Cmd. */
  readonly keys: readonly string[];
  /** Its group in the context menu, and whether it is there only on a tile or only off one. Or else its submenu. */
  readonly menu?: { readonly group: string; readonly onTile?: boolean } | { readonly submenu: Submenu };
}

export const TOPICS = ['Build', 'Arrange', 'Run', 'Debug', 'View', 'Author', 'Tiles', 'Ports', 'Speeds', 'Cursor'] as const;
export type Topic = (typeof TOPICS)[number];

const onTile = (group: string): Command['menu'] => ({ group, onTile: true });
const offTile = (group: string): Command['menu'] => ({ group, onTile: false });
const anywhere = (group: string): Command['menu'] => ({ group });
const under = (submenu: Submenu): Command['menu'] => ({ submenu });

const SIMPLE = {
  wire: ['Build', 'Wire from Here', ['w'], under('Wire')],
  route: ['Build', 'Route from Here', ['shift+e'], under('Wire')],
  lengthen: ['Build', 'Lengthen Wire', ['shift+=', '='], under('Wire')],
  shorten: ['Build', 'Shorten Wire', ['-'], under('Wire')],
  swapOperands: ['Build', 'Swap Operands', ['shift+x'], under('Wire')],
  balance: ['Build', 'Balance Timing', ['shift+t'], under('Wire')],
  hint: ['Build', 'Hint: Reveal a Tile', ['shift+h'], offTile('4_view')],
  confirm: ['Build', 'Finish, or Place the Chosen Tile', ['enter']],
  cancel: ['Build', 'Cancel, or Deselect', ['escape']],
  delete: ['Build', 'Delete', ['delete', 'backspace'], onTile('3_clipboard')],
  label: ['Build', 'Label the Tile', ['f2'], onTile('2_names')],
  note: ['Build', 'Add or Edit Note', ['shift+n'], anywhere('2_names')],
  removeNote: ['Build', 'Remove Note', []],
  cut: ['Build', 'Cut', [], onTile('3_clipboard')],
  copy: ['Build', 'Copy', [], onTile('3_clipboard')],
  paste: ['Build', 'Paste', [], anywhere('3_clipboard')],
  move: ['Arrange', 'Move', ['m'], under('Arrange')],
  moveAlone: ['Arrange', 'Move Without Wires', ['shift+d'], under('Arrange')],
  duplicate: ['Arrange', 'Duplicate', ['mod+d'], under('Arrange')],
  rotate: ['Arrange', 'Rotate Clockwise', ['r'], under('Arrange')],
  rotateBack: ['Arrange', 'Rotate Anticlockwise', ['shift+r'], under('Arrange')],
  mirror: ['Arrange', 'Mirror', ['f'], under('Arrange')],
  tidy: ['Arrange', 'Tidy Selection', ['shift+y'], under('Arrange')],
  extractPart: ['Arrange', 'Extract to Custom Tile', [], under('Arrange')],
  openPart: ['Arrange', 'Open Part', []],
  selectAll: ['Arrange', 'Select All', ['mod+a'], offTile('3_clipboard')],
  playOrPause: ['Run', 'Play or Pause', ['shift+enter']],
  step: ['Run', 'Step', ['.']],
  reset: ['Run', 'Reset', [',']],
  stepBack: ['Run', 'Back One Cycle', ['shift+b']],
  stepPhase: ['Run', 'Next Phase', ['shift+p']],
  reverse: ['Run', 'Run Back to a Breakpoint', ['shift+v']],
  toFailure: ['Run', 'Go to First Mismatch', ['shift+m']],
  askCycle: ['Run', 'Go to Cycle…', ['j']],
  showResult: ['Run', 'Show the Result', ['shift+s']],
  exportGif: ['Run', 'Export as GIF', []],
  toggleBreakpoint: ['Debug', 'Toggle Breakpoint', ['b', 'f9'], onTile('3_debug')],
  why: ['Debug', 'Why This Value?', ['y'], onTile('3_debug')],
  togglePin: ['Debug', 'Pin or Unpin Waveform', ['shift+w'], onTile('3_debug')],
  toggleWaves: ['Debug', 'Show or Hide Waveforms', []],
  exportCsv: ['Debug', 'Export Waveforms as CSV', []],
  exportVcd: ['Debug', 'Export Waveforms as VCD', []],
  enter: ['Debug', 'Look Inside Custom Tile', ['shift+i']],
  leave: ['Debug', 'Leave Custom Tile', ['shift+o']],
  zoomIn: ['View', 'Zoom In', ['z']],
  zoomOut: ['View', 'Zoom Out', ['shift+z']],
  fit: ['View', 'Fit to View', ['v'], offTile('4_view')],
  toggleTiming: ['View', 'Show or Hide Timing', ['t'], offTile('4_view')],
  toggleTools: ['View', 'Show or Hide the Tools', ['[']],
  toggleTask: ['View', 'Show or Hide the Puzzle and Test', [']']],
  resetLayout: ['View', 'Reset the Panes', []],
  showKeys: ['View', 'List the Keys', ['shift+/'], offTile('4_view')],
  toggleAuthoring: ['Author', 'Edit the Puzzle', []],
  toggleFixed: ['Author', 'Fix or Free Tiles', ['k']],
  toggleHole: ['Author', 'Make or Fill a Hole', ['h']],
  addTest: ['Author', 'Add a Test', []],
  recordOutputs: ['Author', 'Record Outputs as Expected', []],
} as const satisfies Record<string, readonly [Topic, string, readonly string[], Command['menu']?]>;

export type SimpleAction = keyof typeof SIMPLE;

export const TILE_KEYS: Record<TileType, string> = {
  in: 'i',
  out: 'o',
  equal: 'e',
  plus: 'p',
  minus: 's',
  multiply: 'x',
  min: 'n',
  max: 'a',
  'less-than': 'l',
  'greater-than': 'g',
  'equal-to': 'q',
  constant: 'c',
  random: 'd',
  custom: 'u',
};

const HEADING_KEYS: Record<Heading, string> = {
  W: 'left',
  E: 'right',
  up: 'up',
  down: 'down',
  NW: 'home',
  NE: 'pageup',
  SW: 'end',
  SE: 'pagedown',
};

const digitKeys = (digit: number, modifier = ''): string[] => [`${modifier}[Digit${digit}]`, `${modifier}[Numpad${digit}]`];

export const COMMANDS: readonly Command[] = [
  ...(Object.keys(SIMPLE) as SimpleAction[]).map((kind): Command => {
    const [topic, title, keys, menu] = SIMPLE[kind];
    return { id: kind, title, action: { kind }, topic, keys, menu };
  }),
  ...TILE_TYPES.map((type): Command => ({
    id: `place.${type}`,
    title: `Place ${CATALOG[type].title}`,
    action: { kind: 'place', type },
    topic: 'Tiles',
    menu: under('Tiles'),
    keys: [TILE_KEYS[type]],
  })),
  ...PORTS.map((port): Command => ({
    id: `cyclePort.${PORT_NAMES[port]}`,
    title: `Cycle Port ${PORT_NAMES[port]}`,
    action: { kind: 'cyclePort', port },
    topic: 'Ports',
    menu: under('Ports'),
    keys: digitKeys(port + 1, 'shift+'),
  })),
  ...Array.from({ length: SLOWEST_SPEED }, (_, index): Command => {
    const speed = index + 1;
    return {
      id: `setSpeed.${speed}`,
      title: `Set Speed ${speed}`,
      action: { kind: 'setSpeed', speed },
      topic: 'Speeds',
      menu: under('Speeds'),
      keys: digitKeys(speed),
    };
  }),
  ...[false, true].flatMap((selecting) =>
    (Object.keys(HEADING_KEYS) as Heading[]).map((heading): Command => ({
      id: `${selecting ? 'select' : 'cursor'}.${heading}`,
      title: `${selecting ? 'Select' : 'Cursor'} ${capitalised(heading)}`,
      action: { kind: 'go', heading, selecting },
      topic: 'Cursor',
      keys: [`${selecting ? 'shift+' : ''}${HEADING_KEYS[heading]}`],
    })),
  ),
];
