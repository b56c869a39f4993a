export interface Chapter {
  readonly title: string;
  /** The idea that it teaches. */
  readonly summary: string;
  /** File names in `puzzles/`, without the extension. Players' solutions are filed under these, so they never change. */
  readonly puzzles: readonly string[];
}

export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'Ports and wires',
    summary: 'A value moves one tile a cycle, from an out port to an in port.',
    puzzles: ['01-first-wire', '02-detour', '03-fork', '04-add-up'],
  },
  {
    title: 'Operand order',
    summary: 'Operands count clockwise from the north-east port.',
    puzzles: ['05-difference', '06-fallback', '07-net-pay', '08-negative'],
  },
  {
    title: 'Timing',
    summary: 'Nothing waits, so the length of a wire decides which values meet.',
    puzzles: ['09-add-ten', '10-head-start', '11-change', '12-echo', '13-preamble'],
  },
  {
    title: 'Comparisons and filters',
    summary: 'A comparison gives 1 or 0, and a zero can be dropped.',
    puzzles: [
      '14-speed-trap',
      '15-same-again',
      '16-valleys',
      '17-sort-pairs',
      '18-clamp',
      '19-only-positive',
      '20-gate',
      '21-true-zeros',
    ],
  },
  {
    title: 'Keeping and resetting',
    summary: 'Some tiles remember, until they are told to start again.',
    puzzles: ['22-running-sum', '23-laps', '24-streak', '25-fresh-start', '26-stair-light'],
  },
  {
    title: 'Speeds',
    summary: 'A slow tile fires once in so many cycles, on the newest values to have reached it.',
    puzzles: ['27-every-third', '28-pair-sums', '29-deal', '30-zip'],
  },
  {
    title: 'Feedback',
    summary: 'A result can come round again, three cycles later at the soonest.',
    puzzles: ['31-three-tills', '32-record-high', '33-seesaw', '34-rabbits'],
  },
  {
    title: 'Floats and random numbers',
    summary: 'Values need not be whole, and a seed makes chance repeat.',
    puzzles: ['35-midpoint', '36-smoothing', '37-twin-dice', '38-drift', '39-static'],
  },
  {
    title: 'Custom tiles',
    summary: 'One tile can hold a whole board.',
    puzzles: ['40-black-box', '41-crossroads', '42-keyhole', '43-butterfly'],
  },
  {
    title: 'Hard problems',
    summary: 'No new rules: each of these needs several of the old ones.',
    puzzles: [
      '44-no-repeats',
      '45-sliding-window',
      '46-block-sums',
      '47-sample-and-hold',
      '48-thermostat',
      '49-reservoir',
      '50-sort-three',
    ],
  },
];

export const PUZZLE_NAMES: readonly string[] = CHAPTERS.flatMap(({ puzzles }) => puzzles);

/** The samples and a player's folder are laid out alike. */
export const puzzlePath = (name: string): string => `puzzles/${name}.hexpuzzle`;
export const solutionsPath = (name: string): string => `solutions/${name}`;
