// The path of a `vscode://` link that starts a game. Each part is in hex, which neither a shell nor a URI decoder alters.
import type { Launch } from './protocol';

const toHex = (text: string): string =>
  [...new TextEncoder().encode(text)].map((byte) => byte.toString(16).padStart(2, '0')).join('');

const fromHex = (hex: string): string =>
  new TextDecoder().decode(Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16)));

export const writeLinkPath = ({ game, id, puzzle15 }: Launch): string =>
  `/classic/${game}/${toHex(id)}${puzzle15 === undefined ? '' : `/${toHex(puzzle15)}`}`;

export function readLinkPath(path: string): Launch | undefined {
  const [, game, id = '', line] = /^\/classic\/(\w+)(?:\/([\da-f]*)(?:\/([\da-f]*))?)?$/.exec(path) ?? [];
  return game ? { game, id: fromHex(id), puzzle15: line && fromHex(line) } : undefined;
}
