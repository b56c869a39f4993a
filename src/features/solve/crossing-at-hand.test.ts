import { expect, test } from 'vitest';
import { CROSSING } from '../../../test/support/layouts';
import { resolveUri } from '../../base/uris';
import { crossingAtHand } from './crossing-at-hand';

test('the Crossing at hand is known by what it does, and named by its path from the board', async () => {
  const texts = {
    'a-broken.hexpuzzle': `${CROSSING}  5,5: { type: plux }\n`,
    'bridge.hexpuzzle': CROSSING,
    'crossing.hexpuzzle': CROSSING.replace('type: in,', 'type: in, speed: 2,'),
  };
  const files = {
    resolve: resolveUri,
    read: async (uri) => ({ text: texts[uri.split('/').at(-1)] }),
    list: async (folder) => (folder === 'file:///club/parts' ? Object.keys(texts).map((name) => ({ name })) : []),
  };
  const near = (folder) => crossingAtHand(files, 'file:///club/solutions/one/mine.hexpuzzle', [folder]);
  expect((await near('file:///club/parts')).file).toBe('../../parts/bridge.hexpuzzle');
  expect(await near('file:///club/solutions/parts')).toBeUndefined();
});
