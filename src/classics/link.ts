// Links to a game: our own `vscode://` ones, and those to a web page that has the ID after its `#`.
import { GameError } from './game';
import { classicNamed } from './names';
import type { Launch } from './protocol';

const toHex = (text: string): string =>
  [...new TextEncoder().encode(text)].map((byte) => byte.toString(16).padStart(2, '0')).join('');

const fromHex = (hex: string): string =>
  new TextDecoder().decode(Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16)));

/** Each part is in hex, which neither a shell nor a URI decoder alters. */
export const writeLinkPath = ({ game, id, puzzle15 }: Launch): string =>
  `/classic/${game}/${toHex(id)}${puzzle15 === undefined ? '' : `/${toHex(puzzle15)}`}`;

export function readLinkPath(path: string): Launch | undefined {
  const [, game, id = '', line] = /^\/classic\/(\w+)(?:\/([\da-f]*)(?:\/([\da-f]*))?)?$/.exec(path) ?? [];
  return game ? { game, id: fromHex(id), puzzle15: line && fromHex(line) } : undefined;
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new GameError('The link is damaged or cut short: a % in it does not begin the code of a character.');
  }
}

const LINK = /^(?:[a-z][a-z\d+.-]*:\/\/|(?=[^#:]*\.html))[^/#]*([^?#]*)[^#]*(?:#(.*))?$/is;

/** Undefined if the text is not a link. One that does not name its game is taken to be for `usualGame`. */
export function readLink(text: string, usualGame: string): Launch | undefined {
  // Mail wraps a long link, and puts it in angle brackets.
  const unwrapped = text
    .split('\n')
    .map((line) => line.trim())
    .join('')
    .replace(/^<(.*)>$/, '$1');
  const match = LINK.exec(unwrapped);
  if (!match) return undefined;
  const [, path = '', fragment = ''] = match;
  const ours = readLinkPath(path);
  const id = percentDecoded(fragment);
  if (ours) return { ...ours, id: ours.id || id };
  if (!id) throw new GameError('This link has no game ID, which would follow a #.');
  const page = path.slice(path.lastIndexOf('/') + 1).replace(/\.html$/i, '');
  return { game: classicNamed(page)?.name ?? usualGame, id };
}
