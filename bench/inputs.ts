// What players make, at a usual size and at multiples of it. All of it is the campaign's own work, repeated.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { sample } from './measure';

export const SCALES = [1, 10];

const textOf = (...names) => fs.readFileSync(sample(...names), 'utf8');
const isPuzzle = (name) => name.endsWith('.hexpuzzle');
const copySamples = (root, ...folders) =>
  folders.forEach((folder) => fs.cpSync(sample(folder), path.join(root, folder), { recursive: true }));

/** By path, the files that `realBoard` links to. */
export const PARTS = { 'parts/crossing.hexpuzzle': textOf('parts', 'crossing.hexpuzzle') };

/**
 * The campaign's largest solution, of 138 tiles, with its puzzle's script and a first test of about so many thousand cycles.
 * Further copies stand beside it, with labels and outputs of their own.
 */
export function realBoard(copies, thousands = 1) {
  const [, script] = /^(generate:[^]*)^tiles:/m.exec(textOf('puzzles', '71-prime-suspects.hexpuzzle'));
  const [, tiles] = textOf('solutions', '71-prime-suspects', 'quick.hexpuzzle').replaceAll('../../', '').split('tiles:\n');
  const copyOf = (copy) =>
    tiles
      .replace(/^ {2}(-?\d+),(-?\d+):/gm, (_, q, r) => `  ${Number(q) + 26 * (copy % 4)},${Number(r) + 26 * (copy >> 2)}:`)
      .replace(/(stream: X|label: "?)/g, copy > 0 ? `$1${copy}` : '$1');
  const repeated = (values) =>
    Array(13 * thousands)
      .fill(values)
      .join(', ');
  const all = Array.from({ length: copies }, (_, copy) => copy);
  return `format: 2
title: Primes
limits: { cycles: 50000, strict: true }
tests:
  - name: long
    inputs: { A: [${repeated('12, 13, 35')}] }
    outputs: { X: [${repeated('2, 2, 3, 13, 5, 7')}] }
  - { name: short, inputs: { A: [7] }, outputs: { ${all.map((copy) => `X${copy || ''}: [7]`).join(', ')} } }
${script}tiles:
${all.map(copyOf).join('')}`;
}

/** Gives the path of such a board, which is written with its parts. */
export function writeBoard(write, name, text) {
  for (const [part, partText] of Object.entries(PARTS)) write(part, partText);
  return write(`${name}.hexpuzzle`, text);
}

export const git = (root, ...words) =>
  execFileSync('git', ['-c', 'user.name=Club', '-c', 'user.email=club@example.com', ...words], { cwd: root, stdio: 'pipe' });

/** A repository in which each player has solved 20 of the campaign's puzzles. There is a commit for every ten players. */
export function fillClub(root, players) {
  copySamples(root, 'puzzles', 'parts');
  const puzzles = fs.readdirSync(sample('solutions')).sort();
  git(root, 'init');
  for (let player = 0; player < players; player++) {
    for (let index = 0; index < 20; index++) {
      const puzzle = puzzles[(player + 7 * index) % puzzles.length];
      const folder = path.join(root, 'solutions', puzzle);
      if (!fs.existsSync(folder)) fs.cpSync(sample('solutions', puzzle), folder, { recursive: true });
      const designs = fs.readdirSync(sample('solutions', puzzle)).filter(isPuzzle);
      const text = textOf('solutions', puzzle, designs[player % designs.length]);
      fs.writeFileSync(path.join(folder, `player-${player}.hexpuzzle`), `author: Player ${player}\n${text}`);
    }
    if (player % 10 < 9) continue;
    git(root, 'add', '.');
    git(root, 'commit', '-m', 'Add solutions');
  }
  return root;
}

/** Gives the path of a pack of so many puzzles, each in a file of its own. */
export function fillPack(root, count) {
  copySamples(root, 'parts');
  fs.mkdirSync(path.join(root, 'course'));
  const puzzles = fs.readdirSync(sample('puzzles')).filter(isPuzzle);
  const lines = Array.from({ length: count }, (_, index) => {
    const name = `course/task-${index}.hexpuzzle`;
    fs.writeFileSync(path.join(root, name), textOf('puzzles', puzzles[index % puzzles.length]));
    return `  - ${name}\n`;
  });
  const pack = path.join(root, 'course.hexpack');
  fs.writeFileSync(pack, `title: Course\npuzzles:\n${lines.join('')}`);
  return pack;
}
