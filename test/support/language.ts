import { TextDocument } from 'vscode-languageserver-textdocument';
import { NOT_FOUND } from '../../src/text/format/files';
import { Library } from '../../src/text/format/library';
import { completionsAt } from '../../src/text/language/completion';
import { linkSearch } from '../../src/text/language/link-search';
import { resolveUri } from '../../src/base/uris';
import { scripts } from './scripts';

const ROOT = 'file:///w/';
export const uriOf = (name) => ROOT + encodeURI(name);
export const nameAt = (uri) => decodeURI(uri.slice(ROOT.length));
const documentOf = (text) => TextDocument.create('', '', 0, text);
export const edited = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);

/** An editor on `main.hexpuzzle`, with its cursor at the `‸`, in a workspace of other files by path. */
export async function editorOn(marked, others = {}) {
  const [text, offset] = [marked.replace('‸', ''), marked.indexOf('‸')];
  const texts = { ...others, 'main.hexpuzzle': text };
  const files = {
    resolve: resolveUri,
    scripts,
    read: async (uri) => (Object.hasOwn(texts, nameAt(uri)) ? { text: texts[nameAt(uri)] } : NOT_FOUND),
    async list(uri) {
      const inside = Object.keys(texts).filter((name) => uriOf(name).startsWith(`${uri}/`));
      const steps = inside.map((name) => decodeURI(uriOf(name).slice(uri.length + 1)).split('/'));
      return [...new Map(steps.map(([name, deeper]) => [name, { name, isFolder: !!deeper }])).values()];
    },
  };
  const [id, library] = [uriOf('main.hexpuzzle'), new Library(files)];
  return {
    text,
    offset,
    files,
    searchLinks: linkSearch(files, async () => Object.keys(texts).map(uriOf)),
    loaded: await library.load(id, text),
    complete: (at = offset, hasSnippets = true) => completionsAt(text, at, { id, library, files, hasSnippets }),
    /** A location as `file:line text`. */
    show: ({ uri = id, range }) =>
      `${nameAt(uri).replace('.hexpuzzle', '')}:${range.start.line + 1} ${documentOf(texts[nameAt(uri)]).getText(range)}`,
    /** The files that a workspace edit changes, as they would be. */
    after: ({ changes }) =>
      Object.fromEntries(Object.entries(changes).map(([uri, edits]) => [nameAt(uri), edited(texts[nameAt(uri)], edits)])),
  };
}

export const PUZZLE = `title: Sum
board: { radius: 2, holes: ["0,1"] }
limits:
  tiles: { plus: 2, minus: 1, equal: unlimited }
  ports: { in: 2 }
  speed: 2
tests:
  - name: small
    inputs: { A: [1, NA, 3] }
    outputs: { X: [1, 4] }
generate:
  count: 2
  length: 3
  inputs: { A: { min: 0, max: 9 } }
  outputs: { X: "a[i] + (i > 0 ? X[i - 1] : 0)" }
fixed:
  -1,0: { type: in, out: [E], stream: A }
  1,0: { type: out, in: [W], stream: X }
`;

export const solution = (...lines) => `puzzle: puzzles/sum.hexpuzzle\ntiles:\n${lines.map((line) => `  ${line}\n`).join('')}`;

export const FILES = {
  'puzzles/sum.hexpuzzle': PUZZLE,
  'parts/wire.hexpuzzle': 'tiles:\n  0,0: { type: in, out: [E], stream: P }\n  1,0: { type: out, in: [W], stream: Q }\n',
};
