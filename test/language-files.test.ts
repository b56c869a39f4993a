import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { format } from 'oxfmt';
import formatting from '../.oxfmtrc.json';
import { describe, expect, test } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { parse } from 'yaml';
import { ROOT } from '../scripts/run.mjs';
import { readFile } from '../src/text/format/read/file';
import { tidy } from '../src/text/format/tidy/tidy';
import { grammar, packGrammar } from '../src/text/language/media/grammar';
import { jsonSchema, packSchema } from '../src/text/language/media/schema';
import { snippetFile } from '../src/text/language/media/snippet-file';
import { readPack } from '../src/text/pack/read-pack';
import { PUZZLE } from './support/language';
import { sampleText } from './support/samples';

const samples = fs
  .readdirSync(path.join(ROOT, 'samples'), { recursive: true })
  .filter((name) => name.endsWith('.hexpuzzle'))
  .map((name) => fs.readFileSync(path.join(ROOT, 'samples', name), 'utf8'));

test.each([
  ['hexpuzzle.schema.json', jsonSchema],
  ['hexpuzzle.tmLanguage.json', grammar],
  ['hexpack.schema.json', packSchema],
  ['hexpack.tmLanguage.json', packGrammar],
  ['snippets.json', snippetFile],
])('media/%s is up to date (run `npx vitest run language-files -u`)', async (name, make) => {
  const filepath = path.join(ROOT, 'media', name);
  const { code } = await format(filepath, JSON.stringify(make()), formatting);
  await expect(code).toMatchFileSnapshot(filepath);
});

describe('the schema', () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(jsonSchema())));

  test('accepts the clean form of every sample', () => {
    for (const text of [PUZZLE, ...samples])
      expect(validate(parse(tidy(readFile(text)).text)) || validate.errors, text).toBe(true);
  });

  test.each([
    'format: 3',
    'limts: {}',
    'puzzle: a.hexpuzzle\npar: {}',
    'limits: { tiles: { pluss: 1 } }',
    'tiles: { "0,0": { type: minus, keep: true } }',
    'tiles: { "0,0": { type: in } }',
    'tiles: { "0,0": { type: min, in: [N] } }',
    'tiles: { "0,0": { type: min, speed: 10 } }',
    'format: 2\nviews: { X: { as: picture } }',
    'format: 2\nviews: { X: { as: plot, width: 2 } }',
    'format: 2\nviews: { X: { as: graph } }',
    'tiles: { zero: { type: min } }',
  ])('rejects %j, as the reader does', (text) =>
    expect([validate(parse(text)), readFile(text).problems.length]).toEqual([false, 1]),
  );
});

test.each(Object.entries(snippetFile()))('the snippet %s has no errors as it comes', (name, { body }) => {
  const filled = body.join('\n').replace(/\$\{\d:([^}]*)\}|\$\{\d\|([^,]*)[^}]*\}|\$0/g, '$1$2');
  const lead = { test: 'tests:\n', tile: 'tiles:\n  ' }[name] ?? '';
  expect(readFile(lead + filled).problems).toEqual([]);
});

/** Enough of JavaScript to see where it is used. */
const JAVASCRIPT = {
  scopeName: 'source.js',
  patterns: [
    { name: 'keyword.js', match: 'return|throw|const' },
    { name: 'string.js', begin: '`', end: '`' },
  ],
};

/** The innermost scope of each piece of a text. */
async function scopesIn(text, scopeName = 'source.hexpuzzle') {
  await oniguruma.loadWASM(fs.readFileSync(path.join(ROOT, 'node_modules/vscode-oniguruma/release/onig.wasm')));
  const loadGrammar = async (name) => [JAVASCRIPT, grammar(), packGrammar()].find((known) => known.scopeName === name);
  const registry = new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar });
  const tokenizer = await registry.loadGrammar(scopeName);
  const scopes = {};
  let state = textmate.INITIAL;
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = tokenizer.tokenizeLine(line, state);
    state = ruleStack;
    for (const token of tokens)
      scopes[line.slice(token.startIndex, token.endIndex).trim()] = token.scopes.at(-1).replace('.hexpuzzle', '');
  }
  return scopes;
}

test.each(['|\n    const a = `;\n\n    a', '"const a = `"', "'const a = `'", 'const a = `'])(
  'the grammar colours the script %j as JavaScript, and nothing after it',
  async (script) =>
    expect(await scopesIn(`generate:\n  script: ${script}\n  count: 7\ntiles:`)).toMatchObject({
      const: 'keyword.js',
      7: 'constant.numeric',
      tiles: 'entity.name.tag',
    }),
);

test('the grammar tells the parts of a file apart', async () => {
  const text = `description: |\n  type: max\nhints:\n  - It's 1, or 2: see # why\n${PUZZLE}  2,0: { type: less than, in: [NE\n  3,0: *a`;
  expect(await scopesIn(text)).toMatchObject({
    'type: max': 'string.unquoted',
    "It's 1, or 2: see": 'string.unquoted',
    '# why': 'comment.line.number-sign',
    radius: 'entity.name.tag',
    unlimited: 'constant.language',
    NA: 'constant.language',
    9: 'constant.numeric',
    a: 'variable.other.stream',
    X: 'variable.other.stream',
    '?': 'keyword.operator',
    '-1,0': 'entity.name.function.cell',
    'less than': 'support.class.tile',
    NE: 'variable.other.constant.port',
    '3,0': 'entity.name.function.cell',
    '*a': 'keyword.control.anchor',
  });
});

describe('a pack', () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(packSchema())));

  test.each([
    [sampleText('campaign.hexpack'), true],
    ['title: a\nforbid: [hint, tidy]\npuzzles: [a.hexpuzzle]', true],
    ['puzzles: [a.hexpuzzle]', false],
    ['title: a\nformat: 2', false],
    ['title: a\nforbid: [route]', false],
    ['title: a\npuzzles: [a.txt]', false],
    ['title: a\nchapters: [{ puzzles: [] }]', false],
    ['title: a\nacts: [{ title: b, puzzles: [] }]', false],
  ])('is judged alike by its schema and its reader, case %#', (text, isSound) =>
    expect([validate(parse(text)), readPack(text).problems.length === 0]).toEqual([isSound, isSound]),
  );

  test('is coloured', async () => {
    const text = 'forbid: [hint] # why\nchapters:\n  - title: One, two\n    puzzles:\n      - 01-a.hexpuzzle';
    expect(await scopesIn(text, 'source.hexpack')).toMatchObject({
      forbid: 'entity.name.tag',
      hint: 'constant.language',
      '# why': 'comment.line.number-sign',
      title: 'entity.name.tag',
      'One, two': 'string.unquoted',
      '01-a.hexpuzzle': 'string.unquoted',
    });
  });
});
