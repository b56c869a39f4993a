import { describe, expect, test } from 'vitest';
import { played, puzzleOf, solves } from '../../test/support/classics';
import { GameError } from './game';
import { completeId, writeGameId } from './game-id';
import { gameNamed, GAMES } from './games';
import { Random } from './random';

const PARAMS = {
  net: '1x2 1x6w 2x2 5x5 3x4w 2x4wa 13x11wb0.4',
  cube: 'c2x4 c3x3 t0x3 t2x2 o1x2 c17x16 t7x7 o7x7 i0x16',
  fifteen: '2x2 2x3 3x2 2x14',
  sixteen: '2x2m2 3x2 3x3m2 17x17',
  rectangles: '1x2 1x7 2x2 7x7 19x12 11x11e0.75',
  netslide: '2x2w 3x2 3x3b1 3x3wm2',
  pattern: '1x1 2x9 15x15 35x20',
  solo: '2x2 2x3r4db 3x2m4 3x3di 3x3adu 3x4db 5x6',
};

function randomMove(name, random) {
  const [cell, line] = [() => `${random.below(3)},${random.below(3)}`, random.below(3)];
  const way = random.pick(['left', 'right', 'up', 'down']);
  return {
    net: `${random.pick(['clockwise', 'lock'])} ${cell()}`,
    cube: way,
    fifteen: `slide ${random.below(6)}`,
    sixteen: `${way} ${line}`,
    rectangles: `draw ${cell()} ${cell()}`,
    netslide: `${way} ${line}`,
    pattern: `${random.pick(['black', 'white'])} ${cell()} ${cell()}`,
    solo: `set ${cell()} ${line + 1}`,
  }[name];
}

describe.each(GAMES)('$name', (game) => {
  const { name } = game;

  test.each(PARAMS[name].split(' '))('%s repeats from its seed, loads from its ID, and is solved after stray moves', (params) => {
    const id = writeGameId(puzzleOf(name, `${params}#seed`));
    expect(writeGameId(puzzleOf(name, `${params}#seed`))).toBe(id);
    const midEnd = played(name, id);
    expect([writeGameId(midEnd.puzzle), midEnd.isSolved]).toEqual([id, false]);
    const random = new Random(params);
    for (let count = 0; count < 12; count++) midEnd.play(randomMove(name, random));
    expect(solves(midEnd)).toBe(true);
  });

  test('its presets, the default among them, are written as they are read', () => {
    const presets = game.presets.map(([params]) => params);
    expect(presets).toContain(game.defaultParams);
    expect(presets.map((params) => game.writeParams(game.readParams(params), true))).toEqual(presets);
  });

  test('a damaged ID is solved or refused, with a message for the player', () => {
    const random = new Random(name);
    const id = writeGameId(
      puzzleOf(name, `${{ cube: 't1x2', fifteen: '2x3', solo: '2x2', netslide: '3x2' }[name] ?? '2x3'}#damage`),
    );
    let refused = 0;
    for (let round = 0; round < 60; round++) {
      const place = id.indexOf(':') + 1 + random.below(id.length - id.indexOf(':'));
      try {
        expect(solves(played(name, id.slice(0, place) + random.pick([...'01238afvz_,./-', '']) + id.slice(place + 1)))).toBe(
          true,
        );
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(0);
  });
});

test.each([
  ['cube', 'c4x4:4F01,0'],
  ['cube', 'o2x2:911A81,10'],
  ['rectangles', '11x11e0.75:g11c6e5e4a2_4e9c3b3d3b5g2b6c4k4g30a8n3j1g6a2'],
  ['rectangles', '2x2:2b2'],
  ['net', '2x2:3333'],
  ['net', '3x3:9dc3f6174'],
  ['pattern', '2x2:1/1/1/1,Bc'],
  ['solo', '2x2:p'],
  ['fifteen', '4x4:15,14,13,12,11,10,9,8,7,6,5,4,3,1,2,0'],
])('%s %s prints back and is solved', (name, id) => {
  const midEnd = played(name, id);
  expect([writeGameId(midEnd.puzzle, true), solves(midEnd)]).toEqual([id, true]);
});

test('a Netslide that is too large to search is solved by way of a network that its tiles can make', () =>
  expect(solves(played('netslide', '6x5b0.5#large'))).toBe(true));

test.each([
  ['net', '5x5:12345', 'has 5 tiles, but this grid needs 25'],
  ['net', '2x1:1g', '"g" does not belong at place 2'],
  ['net', '1x1', 'at least two tiles'],
  ['net', '5x5b1.5', 'from 0 to 1'],
  ['net', '2x5w', 'never has exactly one solution'],
  ['net', '99999999999x2', 'too large'],
  ['cube', 'c2x3', "more cells than the cube's 6 faces"],
  ['cube', 't1x1', 'too small for every face'],
  ['cube', 'c4x4:4F01', 'a comma'],
  ['fifteen', '2x2:1,1,2,0', '1 is in the description twice'],
  ['sixteen', '2x2:0,1,2,3', '0 is out of range'],
  ['rectangles', '3x3:2_2', 'has 2 squares, but this grid needs 9'],
  ['pattern', '2x2:1.1/1/1/1', 'do not fit in column 1'],
  ['pattern', '3x2:1/1//1.0/1', 'run of 0 in row 1'],
  ['solo', '3x3x', 'diagonal'],
  ['solo', '9jdb', 'jigsaw'],
  ['solo', '9x1', 'jigsaw'],
  ['solo', '3x3kadu:abc', 'killer'],
  ['solo', '6x6', '31 digits'],
  ['solo', '2x2:5o', 'from 1 to 4'],
  ['chess', '', 'There is no game called "chess"'],
])('%s %s is refused on loading', (name, id, message) => expect(() => puzzleOf(name, id)).toThrow(message));

test.each([
  ['net', '2x2:1111'],
  ['net', '3x1:131'],
  ['net', '2x2:ffff'],
  ['netslide', '2x2:ffff'],
  ['cube', 'c4x4:0F00,0'],
  ['cube', 't1x2:F000,5'],
  ['fifteen', '2x2:2,1,3,0'],
  ['sixteen', '3x3:2,1,3,4,5,6,7,8,9'],
  ['rectangles', '2x2:3c'],
  ['rectangles', '2x2:3b1'],
  ['netslide', '2x2:1111'],
  ['pattern', '2x2:2/2/1/1'],
  ['pattern', '3x2:1//1/2/'],
  ['solo', '2x2:1_1n'],
  ['solo', '2x2:1_2d3g4a'],
])('%s %s loads, and has no solution', (name, id) => {
  const midEnd = played(name, id);
  expect(() => solves(midEnd)).toThrow('This puzzle has no solution: ');
});

test.each([
  ['#abc', '3x3da#abc'],
  ['20270101', '3x3da#20270101'],
  [' 3x3:zzzc ', '3x3da:zzzc'],
  ['zzzc', '3x3da:zzzc'],
  ['2x2:p', '2x2:p'],
  ['4', '4'],
])('%j typed over the ID of a 3x3da Solo means %s', (typed, id) =>
  expect(completeId(gameNamed('solo'), typed, '3x3da')).toBe(id),
);
