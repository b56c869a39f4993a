import type { Game } from '../game';
import {
  NETWORK_FIELDS,
  NETWORK_SUFFIXES,
  networkParams,
  readNetwork,
  writeNetwork,
  writeNetworkParams,
  type Network,
} from '../network/network';
import { checkSize, readParams, sizePresets } from '../notation';
import { readShuffles, SHUFFLE_FIELD, SHUFFLE_SUFFIX, writeShuffles } from '../sliding/slide';
import { generate, type NetslideParams } from './generator';
import { isFinished, play } from './rules';
import { solve } from './solver';

const LEVELS = Object.entries({ easy: 'b1', medium: '', hard: 'w' });

export const netslide: Game<NetslideParams, Network> = {
  name: 'netslide',
  defaultParams: '3x3b1',
  presets: sizePresets('3x3', '4x4', '5x5').flatMap(([size, title]) =>
    LEVELS.map(([level, suffix]) => [size + suffix, `${title} ${level}`] as const),
  ),
  fields: [...NETWORK_FIELDS, SHUFFLE_FIELD],
  readParams(text) {
    const [size, wraps, share, shuffles] = readParams(text, NETWORK_SUFFIXES + SHUFFLE_SUFFIX, '4x4, 5x5w or 4x4b0.5m3');
    checkSize(size, 2, 900);
    return { ...networkParams(size, wraps, share), shuffles: readShuffles(shuffles) };
  },
  writeParams: (params, full) => writeNetworkParams(params, full) + writeShuffles(params.shuffles),
  generate,
  load: readNetwork,
  describe: writeNetwork,
  play,
  isSolved: ({ layout, tiles }) => isFinished(layout, tiles),
  solve,
};
