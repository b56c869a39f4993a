import { expect, test } from 'vitest';
import manifest from '../package.json';
import { contributions } from '../scripts/contributions';
import { COMMANDS } from '../src/protocol/actions';

test('package.json is up to date with the table of actions (run `npm run manifest`)', () =>
  expect(manifest.contributes).toMatchObject(contributions()));

test('no key has two actions', () => {
  const keys = COMMANDS.flatMap((command) => command.keys);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('opening a workspace starts no search, and only a file that Hexpuzzle has written activates it', () => {
  const paths = manifest.activationEvents.flatMap((event) => /^workspaceContains:(.*)/.exec(event)?.[1] ?? []);
  expect(paths).toEqual(['puzzles/01-first-wire.hexpuzzle', '.github/workflows/hexpuzzle.yml']);
  expect(manifest.activationEvents.filter((event) => /[*?]|onStartupFinished/.test(event))).toEqual([]);
});

const { commands, menus, keybindings } = manifest.contributes;
const hidden = menus.commandPalette.filter(({ when }) => when.startsWith('false')).map(({ command }) => command);

test('the Command Palette offers only what a person would look for there', () => {
  const offered = commands.filter(({ command }) => !hidden.includes(command));
  const expected = `
    getStarted openManual openSample startPuzzle nextPuzzle startAnotherSolution refreshPuzzles setPlayer
    newPuzzle newPack newRandomPuzzle specificPuzzle restart copyGameId
    openAsText openAsBoard debug solve optimise hint route balance tidy extractPart openPart removeNote
    askCycle toFailure showResult toggleWaves resetLayout showKeys toggleAuthoring addTest recordOutputs
    exportPicture exportGif exportCsv exportVcd
    newSolution showScores showStandings compareWithHead compareWithFile showTextChanges initRepository
    playClassic puzzle15 classic.new classic.restart classic.hint classic.solve classic.custom classic.specific
    classic.copyId classic.save classic.saveAs classic.controls`;
  expect(offered.map(({ command }) => command.replace('hexpuzzle.', '')).sort()).toEqual(expected.trim().split(/\s+/).sort());
});

test('a command that is not in the Command Palette has a key or is in a menu', () => {
  const inMenus = Object.entries(menus).flatMap(([name, items]) => (name === 'commandPalette' ? [] : items));
  const reachable = [...keybindings, ...inMenus].map(({ command }) => command);
  expect(hidden.filter((command) => !reachable.includes(command))).toEqual([]);
});
