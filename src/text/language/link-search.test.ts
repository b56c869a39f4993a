import { expect, test } from 'vitest';
import { filesOf } from '../../../test/support/load';
import { linkSearch } from './link-search';

const id = (name) => `file:///${encodeURI(name)}.hexpuzzle`;
const holding = (path) => `tiles:\n  0,0: { type: custom, file: ${path} }\n`;

test('a search parses the files that may lead to its target, however their paths are written, and no others', async () => {
  const named = {
    plain: "puzzle: Ann's sum (1).hexpuzzle",
    quoted: "puzzle: 'Ann''s sum (1).hexpuzzle'",
    folded: "puzzle: Ann's sum\n  (1).hexpuzzle",
    escaped: 'puzzle: "Ann\'s sum (\\x31).hexpuzzle"',
    holder: holding('folded.hexpuzzle'),
  };
  const others = { other: 'puzzle: product.hexpuzzle', far: holding('holder.hexpuzzle') };
  const texts = Object.fromEntries(Object.entries({ ...named, ...others }).map(([name, text]) => [id(name), text]));
  const found = await linkSearch(filesOf(texts), async () => Object.keys(texts))(['file:///Ann%27s%20sum%20%281%29.hexpuzzle']);
  expect([...found.keys()]).toEqual(Object.keys(named).map(id));
});
