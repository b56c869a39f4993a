import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { extensionPage, manualPage } from '../scripts/pages.mjs';
import { ROOT } from '../scripts/run.mjs';
import { PROPERTY_NAMES } from '../src/model/board/properties';
import { TILE_TYPES } from '../src/model/board/tile-types';
import { PROBLEM_CODES } from '../src/text/format/problem';
import { problemsIn, runAll } from './support/load';

const page = (name) => fs.readFileSync(path.join(ROOT, name), 'utf8');
const missingFrom = (name, words) => words.filter((word) => !page(name).includes(`\`${word}\``));

test('the rules name every tile and property', () =>
  expect(missingFrom('docs/rules.md', [...TILE_TYPES, ...PROPERTY_NAMES])).toEqual([]));

test('the format explains every problem code', () =>
  expect(missingFrom('docs/format.md', [...PROBLEM_CODES, 'timing-skew'])).toEqual([]));

test.each(['docs/rules.md', 'docs/format.md', 'docs/scripts.md'])('the first example in %s is clean and passes', async (name) => {
  const [, example] = /```yaml\n([^]*?)```/.exec(page(name));
  expect([await problemsIn(example, {}, 'warning'), (await runAll(example)).status]).toEqual([[], 'pass']);
});

test('the extension’s page has no picture or link that needs a clone, and says how to open the manual', () => {
  const text = extensionPage(page('README.md'));
  expect(text).not.toMatch(/]\((?!https?:)|npm |dist\/cli/);
  expect(text).toMatch(/^# Hexpuzzle\n[^]*Hexpuzzle: Open the Manual/);
});

test('the manual’s first page links to pages that exist', () => {
  const targets = [...manualPage(page('README.md')).matchAll(/]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets).toContain('../docs/rules.md');
  expect(targets.filter((target) => !fs.existsSync(path.join(ROOT, 'dist', target)))).toEqual([]);
});
