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
