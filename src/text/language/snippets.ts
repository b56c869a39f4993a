import { PORT_NAMES, TILE_TYPES } from '../../model';
import { FIRST_FORMAT, GENERATE_DEFAULTS } from '../format/read/keys';

export interface Snippet {
  readonly name: string;
  readonly description: string;
  /** Where completion offers it: in an empty file, as a top-level key, or as an item of `tests`. */
  readonly place?: 'file' | 'section' | 'test';
  readonly body: readonly string[];
}

const choice = (stop: number, words: readonly string[], first: string): string =>
  `\${${stop}|${[first, ...words.filter((word) => word !== first)].join(',')}|}`;

export const SNIPPETS: readonly Snippet[] = [
  {
    name: 'new puzzle',
    description: 'A puzzle with an input, an output and a test.',
    place: 'file',
    body: [
      `format: ${FIRST_FORMAT}`,
      'title: ${1:My puzzle}',
      'description: ${2:Send each value of A to X.}',
      'board: { radius: ${3:2} }',
      'tests:',
      '  - name: small',
      '    inputs: { A: [${4:1, 2, 3}] }',
      '    outputs: { X: [${5:1, 2, 3}] }',
      'fixed:',
      '  -1,0: { type: in, out: [E], stream: A }',
      '  1,0: { type: out, in: [W], stream: X }',
      'tiles:',
      '  $0',
    ],
  },
  {
    name: 'new solution',
    description: 'A solution to a puzzle in another file.',
    place: 'file',
    body: [`format: ${FIRST_FORMAT}`, 'puzzle: ${1:puzzle.hexpuzzle}', 'tiles:', '  $0'],
  },
  {
    name: 'new part',
    description: 'A board for use inside custom tiles.',
    place: 'file',
    body: [
      `format: ${FIRST_FORMAT}`,
      'title: ${1:My part}',
      'tiles:',
      '  -1,0: { type: in, out: [E], stream: ${2:A} }',
      `  0,0: { type: ${choice(3, TILE_TYPES, 'equal')}, in: [W], out: [E] }`,
      '  1,0: { type: out, in: [W], stream: ${4:X} }',
    ],
  },
  {
    name: 'generated tests',
    description: 'Random inputs, and a formula for the output.',
    place: 'section',
    body: [
      'generate:',
      `  count: \${1:${GENERATE_DEFAULTS.count}}`,
      `  length: \${2:${GENERATE_DEFAULTS.length}}`,
      '  inputs: { ${3:A}: { min: ${4:0}, max: ${5:99} } }',
      '  outputs: { ${6:X}: "${7:A[i]}" }',
    ],
  },
  {
    name: 'test',
    description: 'A test with an input and an output.',
    place: 'test',
    body: ['name: ${1:small}', '  inputs: { ${2:A}: [${3:1, 2, 3}] }', '  outputs: { ${4:X}: [${5:1, 2, 3}] }'],
  },
  {
    name: 'tile',
    description: 'A tile with one port in and one out.',
    body: [
      `\${1:0,0}: { type: ${choice(2, TILE_TYPES, 'equal')}, in: [${choice(3, PORT_NAMES, 'W')}], out: [${choice(4, PORT_NAMES, 'E')}] }`,
    ],
  },
];
