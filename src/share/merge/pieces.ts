import { Notation } from '../../format/edit/notation';
import { lineEnd, lineStart } from '../../format/edit/lines';
import type { Span } from '../../format/problem';
import type { PuzzleFile } from '../../format/read/file';
import { folded, keyIdentity } from '../../format/read/spelling';
import { isNull, type Node } from '../../format/yaml/tree';

/** An entry or an item that has its lines to itself. Together, a file's pieces and its tail are its text. */
export interface Piece {
  /** The comments and blank lines above it. */
  readonly lead: readonly string[];
  /** Its lines, up to the comment that ends the last. */
  readonly code: string;
  readonly remark: string;
  /** Equal for two ways of writing one thing. */
  readonly meaning: string;
  /** On an item that has one, as a test may. */
  readonly name?: string;
  /** Where it is a key whose value is a block, or empty. Its `code` is then the key alone. */
  readonly block?: Block;
  /** Where its value is a mapping in braces: each entry by key, and the text before them. */
  readonly braced?: { readonly key: string; readonly entries: ReadonlyMap<string, Pick<Piece, 'code' | 'meaning'>> };
}

export interface Block {
  readonly pieces: ReadonlyMap<string, Piece>;
  /** The indent, and the dash of a list. Nothing for an empty block, which fits any. */
  readonly style?: string;
}

const YAML = new Notation(false);

class Unusual extends Error {}

const linesIn = (text: string): string[] => text.split('\n').slice(0, -1);

function unique<Value>(pairs: readonly (readonly [string, Value])[]): Map<string, Value> {
  const map = new Map(pairs);
  if (map.size < pairs.length) throw new Unusual();
  return map;
}

const keyOf = (key: Node): string => (key.kind === 'scalar' ? keyIdentity(key.text) : YAML.node(key));

function nameOf(item: Node): string | undefined {
  const name = item.kind === 'mapping' && item.entries.find(({ key }) => key.kind === 'scalar' && folded(key.text) === 'name');
  return name ? YAML.node(name.value) : undefined;
}

/** Cuts a text with LF line ends, the last line's too. Nothing if it is not in block style down to each tile. */
export function piecesOf(file: PuzzleFile): { block: Block; tail: string[] } | undefined {
  const { text, tree, sections } = file;
  const tiles = new Map([...file.fixed, ...file.tiles].map(({ entry, tile }) => [entry.value, tile]));
  const tileSections = new Set([sections.fixed?.value, sections.tiles?.value]);
  let offset = 0;

  function cut(span: Span, value: Node, key?: Node): Piece {
    const start = lineStart(text, span.start);
    if (start < offset) throw new Unusual();
    const lead = linesIn(text.slice(offset, start));
    const isBlock = value.kind === 'list' ? text[value.start] !== '[' : value.kind === 'mapping' && !value.flow;
    const opens = !!key && !tiles.has(value) && (isBlock || (isNull(value) && value.start === value.end));
    if (tileSections.has(value) && !opens) throw new Unusual();
    const end = opens ? text.indexOf(':', key.end) + 1 : span.end;
    offset = lineEnd(text, end) + 1;
    const [code, remark] = [text.slice(start, end), text.slice(end, offset - 1)];
    if (!/^\s*(#.*)?$/.test(remark)) throw new Unusual();
    if (opens) return { lead, code, remark, meaning: '', block: blockOf(value) };

    const tile = file.problems.length === 0 && tiles.get(value);
    const meaning = tile ? YAML.tile(tile) : YAML.node(value);
    if (tiles.has(value) || value.kind !== 'mapping' || !value.flow || code.includes('\n'))
      return { lead, code, remark, meaning };
    const entries = value.entries.map(
      (entry) => [keyOf(entry.key), { code: text.slice(entry.start, entry.end), meaning: YAML.node(entry.value) }] as const,
    );
    return { lead, code, remark, meaning, braced: { key: text.slice(start, value.start), entries: unique(entries) } };
  }

  function blockOf(node: Node | undefined): Block {
    if (!node || node.kind === 'scalar') return { pieces: new Map() };
    const pieces =
      node.kind === 'mapping'
        ? node.entries.map((entry) => [keyOf(entry.key), cut(entry, entry.value, entry.key)] as const)
        : node.items.map((item, index) => [String(index + 1), { ...cut(item, item), name: nameOf(item) }] as const);
    return {
      pieces: unique(pieces),
      style: text.slice(lineStart(text, node.start), node.start) + (node.kind === 'list' ? '-' : ''),
    };
  }

  if (!file.intact || tree.anchors.length > 0 || (tree.root?.kind === 'mapping' && tree.root.flow)) return undefined;
  try {
    return { block: blockOf(tree.root), tail: linesIn(text.slice(offset)) };
  } catch (error) {
    if (error instanceof Unusual) return undefined;
    throw error;
  }
}
