import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/run.mjs';
import { stemOf } from '../../src/model/board/file-names';
import { puzzlesIn, readPack } from '../../src/text/pack/read-pack';

export const SAMPLES = path.join(ROOT, 'samples');
export const sampleText = (name) => fs.readFileSync(path.join(SAMPLES, name), 'utf8');

/** The names of the campaign's puzzles, such as `03-fork`. */
export const [FIRST_ACT, SECOND_ACT] = readPack(sampleText('campaign.hexpack')).groups.map((act) =>
  puzzlesIn(act).map((listed) => stemOf(listed.path)),
);

export const puzzlePath = (name) => `puzzles/${name}.hexpuzzle`;
export const solutionsPath = (name) => `solutions/${name}`;
