import { tilesText } from './load';

// Boards that tests use both in VS Code and on a bare page.

export const LOOKS = `title: Looks
hints: [A hint.]
board: { radius: 2 }
par: { tiles: 3 }
tests: [{ inputs: { A: [1, 2] }, outputs: { X: [1, 5] } }]
${tilesText('-1,0: { type: random, out: [E] }', '0,0: { type: plus, in: [W], keep: true }', '1,0: { type: out, stream: X }')}`;

export const COUNTER = `limits: { cycles: 1000000000 }\n${tilesText('0,0: { type: constant, out: [E], value: 1 }', '1,0: { type: plus, in: [W], out: [E], keep: true }', '2,0: { type: out, in: [W], stream: X }')}`;

const SUMS_HEAD = 'board: { radius: 2 }\ntests: [{ name: sums, inputs: { A: [1, 2] }, outputs: { X: [1, 3] } }]\n';
export const SUMS =
  SUMS_HEAD +
  tilesText(
    '-1,0: { type: in, out: [E], stream: A }',
    '0,0: { type: plus, in: [W], out: [E], keep: true }',
    '1,0: { type: out, in: [W], stream: X }',
  );

export const RUNNING_TOTAL = `title: Running total
tests:
  - { name: rising, inputs: { A: [1, 1, 3, 4, 5], B: [1, 1, 9, 1, 1] }, outputs: { X: [2, 4, 8, 13, 19] } }
tiles:
  0,0: { type: in, out: [E], stream: A }
  1,0: { type: plus, in: [NE, W], out: [E], keep: true }
  2,0: { type: out, in: [W], stream: X }
  2,-1: { type: in, out: [SW], stream: B }
`;

/** Two lanes, of 2 and 3 cycles. The Plus tile has one operand, and so only passes it on. */
export const BRIDGE = tilesText(
  '0,0: { type: in, out: [E], stream: A }',
  '1,0: { type: out, in: [W], stream: X }',
  '0,2: { type: in, out: [E], stream: B }',
  '1,2: { type: plus, in: [W], out: [E] }',
  '2,2: { type: out, in: [W], stream: Y }',
);

/** A wire that forks, and runs over `part.hexpuzzle` twice: once on each lane. */
export const KNOT = `tests: [{ inputs: { A: [7] } }]\n${tilesText(
  '-2,0: { type: in, out: [E], stream: A }',
  '-1,0: { type: equal, in: [W], out: [E, SW] }',
  '-2,1: { type: out, in: [NE], stream: Y }',
  '0,0: { type: custom, in: { W: A, NE: B }, out: { E: X, SW: Y }, file: part.hexpuzzle }',
  '1,0: { type: equal, in: [W], out: [NW] }',
  '1,-1: { type: equal, in: [SE], out: [SW] }',
  '-1,1: { type: out, in: [NE], stream: X }',
)}`;
