import { GameError, type Game } from '../game';
import {
  NETWORK_FIELDS,
  NETWORK_SUFFIXES,
  networkParams,
  readNetwork,
  writeNetwork,
  writeNetworkParams,
} from '../network/network';
import { checkSize, readParams, sizePresets } from '../notation';
import { generate, type NetParams } from './generator';
import { isSolved, play, type NetState } from './rules';
import { solve } from './solver';

const SIZES = sizePresets('5x5', '7x7', '9x9', '11x11', '13x11');

export const net: Game<NetParams, NetState> = {
  name: 'net',
  defaultParams: '5x5',
  presets: [...SIZES, ...SIZES.map(([params, title]) => [`${params}w`, `${title} wrapping`] as const)],
  fields: NETWORK_FIELDS,
  readParams(text) {
    const [size, wraps, share, ambiguous] = readParams(text, `${NETWORK_SUFFIXES}(a)?`, '7x7, 9x5w or 5x5wb0.25');
    checkSize(size, 1, 10_000);
    if (size.width * size.height < 2) throw new GameError('The grid needs at least two tiles.');
    return { ...networkParams(size, wraps, share), mayBeAmbiguous: !!ambiguous };
  },
  writeParams: (params, full) => writeNetworkParams(params, full) + (full && params.mayBeAmbiguous ? 'a' : ''),
  generate,
  load: (params, description) => ({ ...readNetwork(params, description), locked: new Set() }),
  describe: writeNetwork,
  play,
  isSolved,
  solve,
  cost: (_state, move) => (/^(un)?lock/.test(move) ? 0 : 1),
};
